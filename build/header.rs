//! `mpi.h`.

use cbindgen::ir::{Function, ItemContainer, Path, Type};
use cbindgen::{Bindings, Builder, Config, Language, Style};
use std::collections::HashMap;
use std::error::Error;

/// The declarations of the crate that is being built.
pub fn parse() -> Result<Bindings, Box<dyn Error>> {
    let mut config = Config::from_file("cbindgen.toml")?;
    config.language = Language::C;
    config.style = Style::Both;
    config.include_guard = Some("MPI_INCLUDED".into());
    config.cpp_compat = true;
    config.documentation = false;
    config.no_includes = true;
    config.sys_includes = vec!["stdint.h".into()];
    // cbindgen would leave out the types that no function mentions.
    for file in ["../shared/callbacks.rs", "../shared/tools.rs", "src/abi/tools.rs", "src/abi/types.rs"] {
        let source = std::fs::read_to_string(file)?;
        let aliases = source.lines().filter_map(|line| line.strip_prefix("pub type ")?.split(' ').next());
        config.export.include.extend(aliases.filter(|name| is_public(name)).map(String::from));
    }
    // One declaration a line.
    config.line_length = usize::MAX;
    Ok(Builder::new().with_config(config).with_src("src/lib.rs").generate()?)
}

pub fn text(mut bindings: Bindings) -> String {
    bindings.constants.retain(|constant| is_public(constant.path.name()));
    bindings.globals.retain(|global| is_public(global.path.name()));
    if bindings.constants.iter().any(|constant| constant.path.name() == "MPI_ABI_VERSION") {
        bindings.functions.retain(|function| is_in_standard_abi(function.path.name()));
    }
    bindings.functions.sort_by(|a, b| a.path.cmp(&b.path));
    bindings.functions.splice(..0, bindings.functions.iter().filter_map(twin).collect::<Vec<_>>());

    let mut bytes = Vec::new();
    bindings.write(&mut bytes);
    let text = String::from_utf8_lossy(&bytes);
    let lines: String = text.lines().filter(|line| !line.is_empty()).map(|line| amend(line) + "\n").collect();
    // C89 has no long long, but every compiler that MPI programs meet does.
    lines.replace("typedef long long", "__extension__ typedef long long")
}

fn is_public(name: &str) -> bool {
    name.starts_with("MPI")
}

/// A program that keeps to these runs on every library with the standard ABI.
fn is_in_standard_abi(function: &str) -> bool {
    const REMOVED: &str = "Address Errhandler_create Errhandler_get Errhandler_set Type_extent Type_hindexed \
        Type_hvector Type_lb Type_struct Type_ub";
    let is_for_fortran = |name: &str| ["c2f", "f2c", "f08"].iter().any(|part| name.contains(part));
    function.strip_prefix("PMPI_").is_some_and(|name| !is_for_fortran(name) && !REMOVED.split(' ').any(|it| it == name))
}

fn twin(function: &Function) -> Option<Function> {
    let name = function.path.name().strip_prefix('P').filter(|name| is_public(name))?;
    Some(Function { path: Path::new(name), ..function.clone() })
}

/// Says what Rust cannot.
fn amend(line: &str) -> String {
    // Callbacks are function types, not pointers to them.
    let line = line.replace("(*MPI_", "(MPI_").replace("MPI_Pcontrol(int level)", "MPI_Pcontrol(const int level, ...)");
    match (line.split_once("  // ").or(line.split_once(" // ")), line.strip_prefix("#define ")) {
        (Some((code, comment)), _) => format!("{code} /* {comment} */"),
        (_, Some(definition)) => match definition.split_once(' ') {
            Some((name, value)) if value.starts_with(['-', '(']) && !value.ends_with(')') => {
                format!("#define {name} ({value})")
            }
            _ => line,
        },
        _ => line,
    }
}

/// Replaces `Out<c_int>` and its relatives with the pointers that they wrap.
pub fn inline_private_types(bindings: &mut Bindings) {
    let mut private = HashMap::new();
    bindings.items.retain(|item| {
        let (name, meaning) = match item {
            ItemContainer::Struct(wrapper) if wrapper.is_transparent => (&wrapper.export_name, &wrapper.fields[0].ty),
            ItemContainer::Typedef(alias) => (&alias.export_name, &alias.aliased),
            _ => return true,
        };
        if !is_public(name) {
            private.insert(name.clone(), meaning.clone());
        }
        is_public(name)
    });
    for argument in bindings.functions.iter_mut().flat_map(|function| &mut function.args) {
        inline(&mut argument.ty, &private);
    }
}

fn inline(ty: &mut Type, private: &HashMap<String, Type>) {
    match ty {
        Type::Ptr { ty, .. } => inline(ty, private),
        Type::Path(path) => {
            if let Some(meaning) = private.get(path.export_name()) {
                *ty = meaning.clone();
                inline(ty, private);
            }
        }
        _ => {}
    }
}
