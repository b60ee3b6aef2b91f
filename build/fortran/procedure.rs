//! Reads a C signature as a Fortran procedure. What a type does not tell, the standard's parameter names do.

use cbindgen::Bindings;
use cbindgen::ir::{FunctionArgument, Type};
use std::collections::HashMap;

pub const HANDLES: [&str; 11] =
    ["Comm", "Datatype", "Errhandler", "File", "Group", "Info", "Message", "Op", "Request", "Session", "Win"];
const LOGICALS: [&str; 8] = ["commute", "flag", "high", "is_set", "periods", "remain_dims", "reorder", "weighted"];
/// The functions of MPI-1 that hold addresses in a plain `INTEGER`. `mpi_f08` has none of them.
const LEGACY: &str = "Address Attr_delete Attr_get Attr_put Errhandler_create Errhandler_get Errhandler_set \
                      Keyval_create Keyval_free Type_extent Type_hindexed Type_hvector Type_lb Type_struct Type_ub";

#[derive(Clone, Copy, PartialEq)]
pub enum Width {
    Integer,
    Address,
    Offset,
    Count,
}

#[derive(Clone, PartialEq)]
pub enum Kind {
    Number(Width),
    Logical,
    /// The name has no `MPI_` prefix.
    Handle(String),
    Status,
    /// A buffer of any type.
    Choice,
    Text,
    /// The C name of the function type.
    Callback(String),
    /// Counts from 1.
    Index,
    /// The length of a string, which in C includes the terminator.
    TextLength,
    Keyval,
    Attribute(Width),
    ExtraState(Width),
    /// An `MPI_Aint` that Fortran holds in an `INTEGER`.
    NarrowAddress,
    /// Memory that MPI hands out.
    BasePointer,
    /// A detached buffer's address, which only `mpi_f08` receives.
    Detached,
    Ranges,
    Weights,
    ErrorCodes,
    Commands,
    Arguments,
    ArgumentLists,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Intent {
    In,
    Out,
    InOut,
}

#[derive(Clone, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub kind: Kind,
    pub intent: Intent,
    pub is_array: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Returns {
    /// Through a last argument, `ierror`.
    Code,
    Nothing,
    Seconds,
    Address,
}

#[derive(Clone)]
pub struct Procedure {
    /// Without the `MPI_` prefix.
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub returns: Returns,
    /// Whether C takes `argc` and `argv` first.
    pub omits_command_line: bool,
}

/// Whether the standard gives the C function of this name a Fortran form that follows from it.
pub fn has_binding(name: &str) -> bool {
    let converts = ["2c", "2f", "2f08", "_toint", "_fromint"].iter().any(|ending| name.ends_with(ending));
    !converts && !name.starts_with("T_")
}

impl Procedure {
    pub fn find(&self, name: &str) -> Option<&Parameter> {
        self.parameters.iter().find(|parameter| parameter.name == name)
    }

    pub fn has(&self, kind: &Kind) -> bool {
        self.parameters.iter().any(|parameter| parameter.kind == *kind)
    }

    /// The first single handle of a kind.
    pub fn handle(&self, kind: &str) -> Option<&Parameter> {
        self.parameters.iter().find(|parameter| parameter.kind == Kind::Handle(kind.into()) && !parameter.is_array)
    }

    /// Whether MPI may use the buffers after the call returns.
    pub fn keeps_buffers(&self) -> bool {
        let is_named_so =
            ["attach", "_begin", "_end", "Get_address", "Free_mem"].iter().any(|it| self.name.contains(it));
        is_named_so || self.handle("Request").or(self.handle("Win")).is_some()
    }

    /// In `mpi_f08`, these have C names, which tells rmpi's programs from MPICH's at their first call.
    pub fn starts_mpi(&self) -> bool {
        ["Init", "Init_thread", "Session_init"].contains(&&*self.name)
    }

    pub fn is_legacy(&self) -> bool {
        LEGACY.split(' ').any(|name| name == self.name)
    }

    /// Only `mpi_f08` has these.
    pub fn has_large_counts(&self) -> bool {
        self.name.ends_with("_c")
    }
}

/// For each function, the names of its parameters' types before `Out<c_int>` and its relatives become pointers.
pub struct Wrappers(HashMap<String, Vec<String>>);

impl Wrappers {
    pub fn of(bindings: &Bindings) -> Self {
        let name = |argument: &FunctionArgument| match &argument.ty {
            Type::Path(path) => path.export_name().into(),
            _ => String::new(),
        };
        Self(bindings.functions.iter().map(|it| (it.path.to_string(), it.args.iter().map(name).collect())).collect())
    }

    /// A derived large-count function has those of its original.
    fn at(&self, function: &str, position: usize) -> &str {
        let names = self.0.get(function).or_else(|| self.0.get(function.strip_suffix("_c")?));
        names.map_or("", |names| &names[position])
    }
}

#[derive(Default)]
struct Plain<'a> {
    base: &'a str,
    pointers: usize,
    is_const: bool,
    wrapper: &'a str,
}

impl Procedure {
    pub fn read(name: &str, bindings: &Bindings, wrappers: &Wrappers) -> Result<Self, String> {
        let symbol = format!("PMPI_{name}");
        let function = bindings.functions.iter().find(|it| it.path.name() == symbol).ok_or("it has no signature")?;
        let returns = match plain(&function.ret).base {
            _ if name == "Pcontrol" => Returns::Nothing,
            "double" => Returns::Seconds,
            "MPI_Aint" => Returns::Address,
            _ => Returns::Code,
        };
        let arguments: Vec<_> = (function.args.iter().enumerate())
            .map(|(at, argument)| {
                let name = argument.name.as_deref().unwrap_or("").trim_matches('_');
                (name, Plain { wrapper: wrappers.at(&symbol, at), ..plain(&argument.ty) })
            })
            .collect();
        let omits_command_line = arguments.first().is_some_and(|(name, _)| *name == "argc");
        let mut procedure = Procedure { name: name.into(), parameters: Vec::new(), returns, omits_command_line };
        for (name, plain) in arguments.iter().skip(if omits_command_line { 2 } else { 0 }) {
            // C avoids `index`, which is a function there.
            let name = if *name == "indx" { "index" } else { name };
            let is_array = is_array(name, plain);
            let kind = kind(name, plain, is_array, procedure.is_legacy())
                .ok_or_else(|| format!("the type of `{name}` is unknown"))?;
            let intent = match plain.pointers {
                _ if matches!(kind, Kind::Attribute(_)) && procedure.name.contains("get") => Intent::Out,
                _ if matches!(kind, Kind::Attribute(_) | Kind::ExtraState(_) | Kind::Ranges) => Intent::In,
                _ if plain.pointers == 0 || plain.is_const => Intent::In,
                2.. => Intent::In,
                _ if plain.wrapper.contains("InOut") => Intent::InOut,
                _ => Intent::Out,
            };
            procedure.parameters.push(Parameter { name: name.into(), kind, intent, is_array });
        }
        Ok(procedure)
    }
}

fn plain(ty: &Type) -> Plain<'_> {
    let base = match ty {
        Type::Ptr { ty, is_const, .. } => {
            let target = plain(ty);
            return Plain { pointers: target.pointers + 1, is_const: *is_const, ..target };
        }
        Type::Path(path) => path.export_name(),
        Type::Primitive(primitive) => primitive.to_repr_c(&cbindgen::Config::default()),
        Type::Array(..) => "[]",
        Type::FuncPtr { .. } => "()",
    };
    Plain { base, ..Plain::default() }
}

fn is_array(name: &str, plain: &Plain) -> bool {
    // C passes a lone input by value, unless it is a status.
    let reads_several = plain.is_const && plain.base != "MPI_Status";
    reads_several || plain.wrapper.contains("Array") || name.starts_with("array_of_") || name.ends_with("weights")
}

fn kind(name: &str, plain: &Plain, is_array: bool, is_legacy: bool) -> Option<Kind> {
    let address = if is_legacy { Width::Integer } else { Width::Address };
    Some(match (plain.base, plain.pointers) {
        ("void", 1) if name == "attribute_val" => Kind::Attribute(address),
        ("void", 1) if name == "extra_state" => Kind::ExtraState(address),
        ("void", 1) if name == "baseptr" => Kind::BasePointer,
        ("void", 1) if name == "buffer_addr" => Kind::Detached,
        ("void", 1) => Kind::Choice,
        ("char", 1) => Kind::Text,
        ("char", 2) if name == "array_of_commands" => Kind::Commands,
        ("char", 2) => Kind::Arguments,
        ("char", 3) => Kind::ArgumentLists,
        ("[]", 1) => Kind::Ranges,
        (_, 2..) => return None,
        ("int", _) if LOGICALS.contains(&name) => Kind::Logical,
        ("int", 0) if name.ends_with("keyval") => Kind::Keyval,
        ("int", 1) if name == "array_of_indices" || name == "index" && !is_array => Kind::Index,
        ("int", 1) if name == "buflen" || name == "pset_len" => Kind::TextLength,
        ("int", 1) if name.ends_with("weights") => Kind::Weights,
        ("int", 1) if name == "array_of_errcodes" => Kind::ErrorCodes,
        ("int", _) => Kind::Number(Width::Integer),
        ("MPI_Aint", _) if is_legacy => Kind::NarrowAddress,
        ("MPI_Aint", _) => Kind::Number(Width::Address),
        ("MPI_Offset", _) => Kind::Number(Width::Offset),
        ("MPI_Count", _) => Kind::Number(Width::Count),
        ("MPI_Status", 1) => Kind::Status,
        (base, 0) if base.contains("_function") => Kind::Callback(base.into()),
        (base, _) => Kind::Handle(base.strip_prefix("MPI_").filter(|kind| HANDLES.contains(kind))?.into()),
    })
}
