//! The declarations of the functions that `#[large_count]` derives, which cbindgen cannot see.

#[path = "../abi/large-count/src/parameters.rs"]
mod parameters;

use cbindgen::Bindings;
use cbindgen::ir::{Function, GenericPath, IntKind, Path, PrimitiveType, Type};
use std::collections::HashSet;
use std::{fs, io};

/// The names of the functions under `folder` that carry the attribute.
pub fn marked(folder: &std::path::Path) -> io::Result<HashSet<String>> {
    let mut names = HashSet::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            names.extend(marked(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let name = |item: &str| Some(item.split_once(" fn ")?.1.split_once('(')?.0.to_owned());
            names.extend(fs::read_to_string(path)?.split("\n#[large_count]").skip(1).filter_map(name));
        }
    }
    Ok(names)
}

/// Arguments must be plain C types by now.
pub fn declare(bindings: &mut Bindings, marked: &HashSet<String>) {
    let narrow = bindings.functions.iter().filter(|function| marked.contains(function.path.name()));
    let wide: Vec<_> = narrow.map(variant).collect();
    bindings.functions.extend(wide);
}

fn variant(narrow: &Function) -> Function {
    let mut wide = Function { path: Path::new(format!("{}_c", narrow.path)), ..narrow.clone() };
    for argument in &mut wide.args {
        let ty = match &mut argument.ty {
            Type::Ptr { ty, .. } => ty,
            ty => ty,
        };
        let integer = match ty {
            Type::Primitive(PrimitiveType::Integer { kind: IntKind::Int, .. }) => "c_int",
            Type::Path(path) if path.name() == "MPI_Aint" => "MPI_Aint",
            _ => continue,
        };
        let parameter = argument.name.as_deref().unwrap_or_default();
        if let Some(name) = parameters::widened(narrow.path.name(), parameter, integer) {
            *ty = Type::Path(GenericPath::new(Path::new(name), Vec::new()));
        }
    }
    wide
}
