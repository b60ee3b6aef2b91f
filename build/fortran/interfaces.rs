//! The interface blocks of the modules.

use super::procedure::{Intent, Kind, Parameter, Procedure, Returns, Width};

/// Their callbacks alone differ from the small-count forms', which cannot tell the two apart.
const NOT_OVERLOADED: [&str; 2] = ["Op_create_c", "Register_datarep_c"];

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// The `mpi` module.
    Integers,
    /// Its second form of the procedures that hand out memory.
    CPointers,
    F08,
    /// Buffers and strings come as C descriptors.
    F08Descriptors,
}

/// A procedure of the `mpi` module, under both its names.
pub fn with_integers(procedure: &Procedure) -> String {
    let name = format!("MPI_{}", procedure.name);
    if !procedure.has(&Kind::BasePointer) {
        return format!(
            "interface\n{}end interface\nprocedure({name}) :: P{name}\n",
            body(procedure, &name, Style::Integers)
        );
    }
    let generic = |name: &str| {
        let forms =
            body(procedure, name, Style::Integers) + &body(procedure, &format!("{name}_cptr"), Style::CPointers);
        format!("interface {name}\n{forms}end interface\n")
    };
    generic(&name) + &generic(&format!("P{name}"))
}

/// A procedure of `mpi_f08`, under both its names. `small` is the form that a large-count procedure overloads.
pub fn with_types(procedure: &Procedure, small: Option<&Procedure>) -> String {
    let generic = match small {
        Some(_) if NOT_OVERLOADED.contains(&&*procedure.name) => &procedure.name,
        Some(small) if has_same_types(small, procedure) => return String::new(),
        Some(small) => &small.name,
        None => &procedure.name,
    };
    let form = |suffix, style| {
        let name = format!("MPI_{}_{suffix}", procedure.name);
        let binding = binding(procedure, &format!("P{name}"), style).map_or("".into(), |it| format!(", {it} &\n "));
        format!(
            "interface MPI_{generic}\n{}end interface\n\
             procedure({name}){binding} :: P{name}\ninterface PMPI_{generic}\n  procedure P{name}\nend interface\n",
            body(procedure, &name, style)
        )
    };
    if !procedure.has(&Kind::Choice) {
        return form("f08", Style::F08);
    }
    format!("#if RMPI_DESCRIPTORS\n{}#else\n{}#endif\n", form("f08ts", Style::F08Descriptors), form("f08", Style::F08))
}

/// Addresses, offsets and counts are all one kind of integer.
fn has_same_types(a: &Procedure, b: &Procedure) -> bool {
    let narrow =
        |it: &Procedure| it.parameters.iter().map(|it| it.kind == Kind::Number(Width::Integer)).collect::<Vec<_>>();
    narrow(a) == narrow(b)
}

fn body(procedure: &Procedure, name: &str, style: Style) -> String {
    let mut dummies: Vec<_> = procedure.parameters.iter().map(|parameter| &*parameter.name).collect();
    let mut lines: Vec<_> = procedure.parameters.iter().map(|it| declaration(procedure, it, style)).collect();
    let unit = match procedure.returns {
        Returns::Code => {
            let optional = if matches!(style, Style::F08 | Style::F08Descriptors) { ", optional" } else { "" };
            dummies.push("ierror");
            lines.push(format!("integer{optional}, intent(out) :: ierror"));
            "subroutine"
        }
        Returns::Nothing => "subroutine",
        Returns::Seconds | Returns::Address => {
            let result =
                if procedure.returns == Returns::Seconds { "double precision" } else { integer(Width::Address) };
            lines.push(format!("{result} :: {name}"));
            "function"
        }
    };
    // A line has at most 132 characters.
    let dummies = dummies.chunks(4).map(|few| few.join(", ")).collect::<Vec<_>>().join(", &\n      ");
    let binding = binding(procedure, name, style).map_or("".into(), |it| format!(" &\n      {it}"));
    let lines: String = lines.iter().flat_map(|text| text.lines()).map(|line| format!("    {line}\n")).collect();
    format!("  {unit} {name}({dummies}){binding}\n    import\n{lines}  end {unit}\n")
}

fn binding(procedure: &Procedure, name: &str, style: Style) -> Option<String> {
    let has_c_name = style == Style::F08Descriptors || style == Style::F08 && procedure.starts_mpi();
    has_c_name.then(|| format!("bind(C, name=\"{name}\")"))
}

fn integer(width: Width) -> &'static str {
    match width {
        Width::Integer => "integer",
        Width::Address => "integer(MPI_ADDRESS_KIND)",
        Width::Offset => "integer(MPI_OFFSET_KIND)",
        Width::Count => "integer(MPI_COUNT_KIND)",
    }
}

fn declaration(procedure: &Procedure, parameter: &Parameter, style: Style) -> String {
    let Parameter { name, kind, intent, is_array } = parameter;
    let is_f08 = matches!(style, Style::F08 | Style::F08Descriptors);
    let mut shape = if *is_array { "(*)" } else { "" };
    let mut attributes = match intent {
        Intent::In => ", intent(in)",
        // With `intent(out)`, a compiler discards the old value, which another argument may still need.
        Intent::Out if !matches!(kind, Kind::Status | Kind::Choice | Kind::Weights) => ", intent(inout)",
        _ => "",
    }
    .to_owned();
    let declared: String = match kind {
        Kind::Callback(function) if is_f08 => return format!("procedure({function}) :: {name}"),
        Kind::Callback(_) => return format!("external :: {name}"),
        Kind::BasePointer if style == Style::Integers => integer(Width::Address).into(),
        Kind::BasePointer | Kind::Detached if style != Style::Integers => "type(c_ptr)".into(),
        Kind::Choice | Kind::BasePointer | Kind::Detached => {
            if is_f08 && procedure.keeps_buffers() {
                attributes += ", asynchronous";
            }
            return match style {
                Style::F08Descriptors => format!("type(*){attributes} :: {name}(..)"),
                _ => format!(
                    "!GCC$ ATTRIBUTES NO_ARG_CHECK :: {name}\n!DEC$ ATTRIBUTES NO_ARG_CHECK :: {name}\n\
                     !DIR$ IGNORE_TKR {name}\ninteger{attributes} :: {name}(*)"
                ),
            };
        }
        Kind::Number(width) | Kind::Attribute(width) | Kind::ExtraState(width) => integer(*width).into(),
        Kind::Logical => "logical".into(),
        Kind::Handle(kind) if is_f08 => format!("type(MPI_{kind})"),
        Kind::Status if is_f08 => "type(MPI_Status)".into(),
        Kind::Status => {
            shape = if *is_array { "(MPI_STATUS_SIZE, *)" } else { "(MPI_STATUS_SIZE)" };
            "integer".into()
        }
        Kind::Ranges => {
            shape = "(3, *)";
            "integer".into()
        }
        Kind::Text | Kind::Commands | Kind::Arguments | Kind::ArgumentLists => {
            shape = match kind {
                Kind::Text => "",
                Kind::ArgumentLists => "(count, *)",
                _ => "(*)",
            };
            "character(len=*)".into()
        }
        _ => "integer".into(),
    };
    format!("{declared}{attributes} :: {name}{shape}")
}
