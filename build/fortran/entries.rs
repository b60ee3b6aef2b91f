//! The entry points that take plain addresses. Each passes its arguments through `capi/fortran/` to the C function.

use super::procedure::{Intent, Kind, Parameter, Procedure, Returns, Width};

/// These are in `capi/fortran/extra_state.rs`: one argument serves several callbacks.
const WRITTEN_OUT: [&str; 2] = ["Grequest_start", "Register_datarep"];
/// These carry `#[inlined_for_fortran]`: a second call would be a large part of what a small message costs.
const INLINED: [&str; 4] = ["Send", "Recv", "Isend", "Irecv"];

/// The Rust source of `symbol`, which calls the C function `target`.
pub fn source(procedure: &Procedure, symbol: &str, target: &str) -> Result<String, String> {
    if let Some(name) = WRITTEN_OUT.iter().find(|&name| procedure.name.starts_with(name)) {
        return Ok(format!("alias!({symbol}, {});\n", name.to_lowercase()));
    }
    let mut arguments = vec!["0_usize".to_owned(); if procedure.omits_command_line { 2 } else { 0 }];
    for parameter in &procedure.parameters {
        let unknown = || format!("nothing gives the length of `{}`", parameter.name);
        arguments.push(conversion(procedure, parameter, symbol).ok_or_else(unknown)?);
    }
    let (returns, c_returns, ending) = match procedure.returns {
        Returns::Code => ("()", "c_int", "report(ierror, result)"),
        Returns::Nothing => ("()", "()", "result"),
        Returns::Seconds => ("f64", "f64", "result"),
        Returns::Address => ("MPI_Aint", "MPI_Aint", "result"),
    };
    let mut dummies: Vec<_> = procedure.parameters.iter().map(|it| format!("{}: {}", it.dummy(), it.rust())).collect();
    dummies.extend((procedure.returns == Returns::Code).then(|| "ierror: *mut c_int".into()));
    dummies.extend(procedure.parameters.iter().filter(|it| it.is_text()).map(|it| format!("{}_len: usize", it.name)));
    let (dummies, inferred, arguments) = (dummies.join(", "), "_, ".repeat(arguments.len()), arguments.join(", "));
    let function = |name: &str, prologue: &str, callee: &str| {
        format!(
            "unsafe extern \"C\" fn {name}({dummies}) -> {returns} {{ unsafe {{\n\
             unsafe extern \"C\" {{ fn {target}(); }}\n{prologue}\
             let call: unsafe extern \"C\" fn({inferred}) -> {c_returns} = std::mem::transmute({callee} as *const ());\n\
             let result = call({arguments});\n\
             {ending}\n}} }}\n"
        )
    };
    if !INLINED.contains(&&*procedure.name) {
        return Ok(format!("#[unsafe(no_mangle)]\n{}", function(symbol, "", target)));
    }
    let mut detour = String::new();
    if target.starts_with("MPI_") {
        let passed: String = procedure.parameters.iter().map(|it| it.dummy() + ", ").collect();
        detour = format!("#[cold] #[inline(never)]\n{}", function("through_tool", "", target));
        detour += &format!("if is_interposed({target}) {{ return through_tool({passed}ierror); }}\n");
    }
    Ok(format!("#[unsafe(no_mangle)]\n{}", function(symbol, &detour, &format!("Inlined::PMPI_{}", procedure.name))))
}

impl Parameter {
    /// A name that hides no Rust keyword or function.
    pub fn dummy(&self) -> String {
        format!("f_{}", self.name)
    }

    /// Whether the compiler passes its length after all other arguments.
    pub fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Text | Kind::Commands | Kind::Arguments | Kind::ArgumentLists)
    }

    pub fn rust(&self) -> &'static str {
        match self.kind {
            Kind::Number(width) | Kind::Attribute(width) | Kind::ExtraState(width) if width != Width::Integer => {
                "*mut i64"
            }
            Kind::Choice | Kind::Callback(_) | Kind::BasePointer | Kind::Detached => "*mut c_void",
            _ if self.is_text() => "*mut u8",
            _ => "*mut c_int",
        }
    }
}

/// The expression for a C argument. Its temporaries live through the call, and write results back as they drop.
fn conversion(procedure: &Procedure, parameter: &Parameter, symbol: &str) -> Option<String> {
    let (x, reads) = (parameter.dummy(), parameter.intent == Intent::In);
    let (by_value, len) = (reads && !parameter.is_array, format!("{}_len", parameter.name));
    let length = || length(procedure, parameter);
    Some(match &parameter.kind {
        Kind::Number(_) | Kind::Logical if by_value => format!("*{x}"),
        Kind::Number(_) | Kind::Logical | Kind::Ranges | Kind::BasePointer => x,
        Kind::Handle(kind) if by_value => format!("MPI_{kind}::from_fortran(*{x})"),
        Kind::Handle(kind) if parameter.is_array => {
            format!("Handles::<MPI_{kind}, {}>::new({x}).for_c(|| {})", !reads, length()?)
        }
        Kind::Handle(kind) if parameter.intent == Intent::Out => format!("NewHandle::<MPI_{kind}>::new({x}).for_c()"),
        Kind::Handle(kind) => format!("ChangedHandle::<MPI_{kind}>::new({x}).for_c()"),
        Kind::Status if parameter.is_array => format!("statuses({x})"),
        Kind::Status => format!("status({x})"),
        Kind::Choice if parameter.name == "buffer" && procedure.name.contains("attach") => format!("attached({x})"),
        Kind::Choice => format!("choice({x})"),
        Kind::Text if reads && ["key", "value", "command"].contains(&&*parameter.name) => {
            format!("trimmed({x}, {len}).as_ptr()")
        }
        Kind::Text if reads => format!("terminated({x}, {len}).as_ptr()"),
        Kind::Text => format!("Padded::new({x}, {len}).for_c()"),
        Kind::Callback(_) if procedure.is_legacy() => format!("Language::LegacyFortran.adopt({x})"),
        Kind::Callback(_) => format!("Language::Fortran.adopt({x})"),
        Kind::Index if parameter.is_array => {
            format!("Indices::new({x}, {}).for_c()", procedure.find("outcount")?.dummy())
        }
        Kind::Index => format!("Index::new({x}).for_c()"),
        Kind::TextLength => format!("TextLength::new({x}).for_c()"),
        Kind::Keyval => format!("keyval(*{x})"),
        Kind::Attribute(_) if reads => format!("AttributeValue::integer((*{x}).into()).pointer()"),
        Kind::Attribute(_) => {
            let keyval = procedure.parameters.iter().find(|it| it.kind == Kind::Keyval)?.dummy();
            format!("FoundAttribute::new({x}, keyval(*{keyval}), {}).for_c()", procedure.find("flag")?.dummy())
        }
        Kind::ExtraState(_) => format!("*{x} as isize as *mut c_void"),
        Kind::NarrowAddress if by_value => format!("MPI_Aint::from(*{x})"),
        Kind::NarrowAddress if reads => format!("widened({x}, {}).as_ptr()", length()?),
        Kind::NarrowAddress => format!("Narrowed::new({x}).for_c()"),
        Kind::Detached if symbol.ends_with("_f08_") => x,
        Kind::Detached => "[0_usize].as_mut_ptr()".into(),
        Kind::Weights => format!("weights({x})"),
        Kind::ErrorCodes => format!("error_codes({x})"),
        Kind::Commands => format!("Words::commands({x}, {len}, {}).for_c()", length()?),
        Kind::Arguments => format!("Words::arguments({x}, {len}, 1, {}).for_c()", length()?),
        Kind::ArgumentLists => format!("WordLists::new({x}, {len}, {}).for_c()", length()?),
    })
}

/// The expression for the number of entries that the C function uses in an array.
fn length(procedure: &Procedure, array: &Parameter) -> Option<String> {
    let dummy = |name| procedure.find(name).map(Parameter::dummy);
    let count =
        ["count", "incount", "max_datatypes"].into_iter().find_map(dummy).map(|count| format!("*{count} as isize"));
    let comm = procedure.handle("Comm").map(Parameter::dummy);
    Some(match &*array.name {
        "sendtypes" if procedure.name.contains("eighbor") => format!("neighbours(*{}).destinations", comm?),
        "recvtypes" if procedure.name.contains("eighbor") => format!("neighbours(*{}).sources", comm?),
        "sendtypes" => format!("if choice({}) == MPI_IN_PLACE {{ 0 }} else {{ peers(*{}) }}", dummy("sendbuf")?, comm?),
        "recvtypes" => format!("peers(*{})", comm?),
        // Spawning reads its arrays only at the root.
        _ if procedure.find("root").is_some() => {
            format!("if is_root(*{}, *{}) {{ {} }} else {{ 0 }}", dummy("root")?, comm?, count.unwrap_or("1".into()))
        }
        _ => count?,
    })
}
