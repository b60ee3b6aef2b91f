//! `mpif.h` and the source of the modules: the templates in this folder, with each `@name@` filled in.

use super::constants::{self, Constant};
use super::interfaces;
use super::procedure::{HANDLES, Procedure};
use super::symbols::SIZEOF_KINDS;
use cbindgen::Bindings;

/// The text of `mpif.h`, and that of `mpi.F90`.
pub fn files(bindings: &Bindings, procedures: &[Procedure]) -> [String; 2] {
    let (handles, others): (Vec<_>, Vec<_>) = constants::all(bindings).into_iter().partition(Constant::is_handle);
    let listed = |constants: &[Constant], declare: fn(&Constant) -> String| {
        constants.iter().map(|constant| format!("      {}\n", declare(constant))).collect()
    };
    let small = |large: &Procedure| procedures.iter().find(|it| large.name.strip_suffix("_c") == Some(&it.name));
    let integer_interfaces = procedures.iter().filter(|it| !it.has_large_counts()).map(interfaces::with_integers);
    let typed_interfaces =
        procedures.iter().filter(|it| !it.is_legacy()).map(|it| interfaces::with_types(it, small(it)));
    let parts: [(&str, String); _] = [
        ("constants", listed(&others, Constant::as_integer)),
        ("integer_handles", listed(&handles, Constant::as_integer)),
        ("typed_handles", listed(&handles, Constant::as_handle)),
        ("external_names", include_str!("external_names.in").into()),
        ("sentinels", include_str!("sentinels.in").into()),
        ("handle_types", HANDLES.map(handle_type).concat()),
        ("sizes", SIZEOF_KINDS.map(|(name, declared, _)| size_query(name, declared)).concat()),
        ("callbacks", callbacks()),
        ("integer_interfaces", integer_interfaces.collect()),
        ("typed_interfaces", typed_interfaces.collect()),
    ];
    [include_str!("mpif.h.in"), include_str!("mpi.F90.in")].map(|template| {
        parts.iter().fold(template.into(), |text: String, (name, part)| text.replace(&format!("@{name}@\n"), part))
    })
}

fn handle_type(kind: &str) -> String {
    let operator = |(sign, name)| {
        format!(
            "interface operator({sign})\n  elemental logical function rmpi_{kind}_{name}(a, b)\n    import\n    \
             type(MPI_{kind}), intent(in) :: a, b\n  end function\nend interface\n"
        )
    };
    let operators = [("==", "eq"), ("/=", "ne")].map(operator).concat();
    format!("type, bind(C) :: MPI_{kind}\n  integer :: MPI_VAL\nend type\n{operators}")
}

fn size_query(name: &str, declared: &str) -> String {
    let query = format!(
        "  subroutine MPI_Sizeof_{name}_scalar(x, size, ierror)\n    {declared} :: x(..)\n    \
         integer, intent(out) :: size\n    integer, optional, intent(out) :: ierror\n  end subroutine\n"
    );
    // Not every compiler has quadruple precision.
    if name.ends_with("128") { format!("#ifdef __GFC_REAL_16__\n{query}#endif\n") } else { query }
}

/// The abstract interfaces of `mpi_f08`. The C types of callbacks name no parameters, so these are written out.
fn callbacks() -> String {
    const ADDRESS: &str = "integer(MPI_ADDRESS_KIND)";
    const BUFFER: &str = "type(c_ptr), value";
    let (state, code) = ((ADDRESS, "extra_state"), ("integer", "ierror"));
    let (datatype, status) = (("type(MPI_Datatype)", "datatype"), ("type(MPI_Status)", "status"));
    let mut text = String::new();
    let mut declare = |name: &str, dummies: &[(&str, &str)]| {
        let names = dummies.iter().map(|(_, name)| *name).collect::<Vec<_>>().join(", ");
        let lines: String = dummies.iter().map(|(declared, name)| format!("    {declared} :: {name}\n")).collect();
        text += &format!("  subroutine MPI_{name}( &\n      {names})\n    import\n{lines}  end subroutine\n");
    };
    for (suffix, count) in [("", "integer"), ("_c", "integer(MPI_COUNT_KIND)")] {
        declare(
            &format!("User_function{suffix}"),
            &[(BUFFER, "invec"), (BUFFER, "inoutvec"), (count, "len"), datatype],
        );
        let position = ("integer(MPI_OFFSET_KIND)", "position");
        let dummies = [(BUFFER, "userbuf"), datatype, (count, "count"), (BUFFER, "filebuf"), position, state, code];
        declare(&format!("Datarep_conversion_function{suffix}"), &dummies);
    }
    for (prefix, kind) in [("Comm", "Comm"), ("Type", "Datatype"), ("Win", "Win")] {
        let (object, key) = ((&*format!("type(MPI_{kind})"), "object"), ("integer", "keyval"));
        let (value, copy) = ((ADDRESS, "attribute_val_in"), (ADDRESS, "attribute_val_out"));
        declare(&format!("{prefix}_copy_attr_function"), &[object, key, state, value, copy, ("logical", "flag"), code]);
        declare(&format!("{prefix}_delete_attr_function"), &[object, key, (ADDRESS, "attribute_val"), state, code]);
    }
    for kind in ["Comm", "File", "Session", "Win"] {
        let object = (&*format!("type(MPI_{kind})"), "object");
        declare(&format!("{kind}_errhandler_function"), &[object, ("integer", "error_code")]);
    }
    declare("Grequest_query_function", &[state, status, code]);
    declare("Grequest_free_function", &[state, code]);
    declare("Grequest_cancel_function", &[state, ("logical", "complete"), code]);
    declare("Datarep_extent_function", &[datatype, (ADDRESS, "extent"), state, code]);
    text
}
