//! The entry points of `mpi_f08` that take descriptors. Each hands plain addresses on to the ordinary entry point.

use super::procedure::{Intent, Kind, Parameter, Procedure};

/// The Rust source of `PMPI_<name>_f08ts`, which calls `ordinary`.
pub fn source(procedure: &Procedure, ordinary: &str) -> String {
    let has_descriptor = |it: &&Parameter| it.kind == Kind::Choice || it.is_text();
    let listed = |each: &dyn Fn(&Parameter) -> String| procedure.parameters.iter().map(each).collect::<String>();
    let dummies =
        listed(&|it| format!("{}: {}, ", it.dummy(), if has_descriptor(&it) { "Described" } else { it.rust() }));
    let lengths = listed(&|it| if it.is_text() { format!("{}.element_bytes, ", it.dummy()) } else { String::new() });
    let bases = listed(&|it| it.dummy() + if has_descriptor(&it) { ".base.cast(), " } else { ", " });
    let passed = listed(&|it| it.dummy() + if it.is_text() { ".base.cast(), " } else { ", " });
    let names = listed(&|it| it.dummy() + ", ");

    let buffers = || procedure.parameters.iter().enumerate().filter(|(_, it)| it.kind == Kind::Choice);
    let contiguous: Vec<_> = buffers().map(|(_, it)| it.dummy() + ".is_dense()").collect();
    let contiguous = contiguous.join(" && ");
    let preparations: String = buffers().map(|(at, _)| preparation(procedure, at)).collect();
    let scope = ["Comm", "Win", "File"].into_iter().find_map(|kind| Some((kind, procedure.handle(kind)?)));
    let scope = match scope.filter(|(_, handle)| handle.intent == Intent::In) {
        Some((kind, handle)) => format!("MPI_{kind}::from_fortran(*{})", handle.dummy()),
        None => "NoObject".into(),
    };
    let request = procedure.handle("Request").map_or("None".into(), |it| format!("Some({})", it.dummy()));
    format!(
        "#[unsafe(no_mangle)]\n\
         unsafe extern \"C\" fn PMPI_{name}_f08ts({dummies}ierror: *mut c_int) {{ unsafe {{\n\
         #[cold] #[inline(never)]\n\
         unsafe extern \"C\" fn with_gaps({dummies}ierror: *mut c_int) {{ unsafe {{\n\
         let mut sections = Sections::default();\n{preparations}\
         let mut code = enter({scope}, |_| sections.verdict());\n\
         if code == MPI_SUCCESS {{ {ordinary}({passed}&mut code, {lengths}) }}\n\
         sections.finish(code, {request}, ierror)\n}} }}\n\
         if {contiguous} {{ {ordinary}({bases}ierror, {lengths}) }} else {{ with_gaps({names}ierror) }}\n}} }}\n",
        name = procedure.name,
    )
}

/// The statement that turns the descriptor at a position into an address.
fn preparation(procedure: &Procedure, at: usize) -> String {
    let buffer = &procedure.parameters[at];
    let (name, x) = (&buffer.name, buffer.dummy());
    // A collective's count and datatype may also describe another buffer, or only one rank's block.
    let is_collective = procedure.find("recvbuf").is_some() && procedure.find("dest").is_none()
        || procedure.name.starts_with("Reduce_local");
    let needs_first_element =
        ["Get_address", "Free_mem", "Fetch_and_op", "Compare_and_swap"].contains(&&*procedure.name);
    match &procedure.parameters[at + 1..] {
        _ if needs_first_element || procedure.name.ends_with("_end") => format!("let {x} = {x}.base;\n"),
        [count, datatype, ..]
            if !is_collective && datatype.kind == Kind::Handle("Datatype".into()) && count.name.ends_with("count") =>
        {
            let (count, datatype) = (count.dummy(), datatype.dummy());
            format!("let ({x}, {count}, {datatype}) = sections.describe(\"{name}\", {x}, {count}, {datatype});\n")
        }
        _ if is_collective || !procedure.keeps_buffers() => {
            format!("let {x} = sections.stage({x}, {}, {});\n", buffer.intent != Intent::In, procedure.keeps_buffers())
        }
        _ => format!("let {x} = sections.refuse_gaps(\"{name}\", {x});\n"),
    }
}
