//! The constants of `mpi.h` that Fortran has too, with their Fortran values.

use super::procedure::HANDLES;
use cbindgen::Bindings;
use cbindgen::ir::{Literal, Type};

/// MPICH numbers these one higher in Fortran.
const PREDEFINED_KEYS: &str = "TAG_UB HOST IO WTIME_IS_GLOBAL UNIVERSE_SIZE LASTUSEDCODE APPNUM \
                               WIN_BASE WIN_SIZE WIN_DISP_UNIT WIN_CREATE_FLAVOR WIN_MODEL";

pub struct Constant {
    name: String,
    value: i64,
    /// The name of its C type, unless that is `int`.
    c_type: Option<String>,
}

impl Constant {
    pub fn is_handle(&self) -> bool {
        self.c_type.as_ref().is_some_and(|name| HANDLES.iter().any(|kind| name[4..] == **kind))
    }

    /// As `mpif.h` and the `mpi` module declare it.
    pub fn as_integer(&self) -> String {
        let is_wide = self.c_type.is_some() && !self.is_handle();
        format!("integer{}, parameter :: {} = {}", if is_wide { "(8)" } else { "" }, self.name, self.value)
    }

    /// As `mpi_f08` declares a handle.
    pub fn as_handle(&self) -> String {
        let c_type = self.c_type.as_deref().unwrap_or_default();
        format!("type({c_type}), parameter :: {} = {c_type}({})", self.name, self.value)
    }
}

pub fn all(bindings: &Bindings) -> Vec<Constant> {
    let plain = |name: &str, value| Constant { name: name.into(), value, c_type: None };
    let kinds = [("MPI_INTEGER_KIND", 4), ("MPI_ADDRESS_KIND", 8), ("MPI_OFFSET_KIND", 8), ("MPI_COUNT_KIND", 8)];
    let derived = bindings.constants.iter().filter_map(|constant| {
        let name = constant.path.name().strip_prefix("MPI_").filter(|name| !name.starts_with("T_"))?;
        let c_type = match &constant.ty {
            Type::Path(path) => Some(path.export_name().into()),
            Type::Primitive(_) => None,
            _ => return None,
        };
        let value = evaluate(bindings, &constant.value)?;
        let (name, value) = match name.strip_prefix("F_") {
            Some(size @ "STATUS_SIZE") => (size, value),
            Some(field) => (field, value + 1),
            // Strings have no terminator.
            None if name.starts_with("MAX_") => (name, value - 1),
            None => (name, value + i64::from(PREDEFINED_KEYS.split(' ').any(|key| key == name))),
        };
        Some(Constant { c_type, ..plain(&format!("MPI_{name}"), value) })
    });
    kinds.into_iter().map(|(name, value)| plain(name, value)).chain(derived).collect()
}

fn evaluate(bindings: &Bindings, literal: &Literal) -> Option<i64> {
    match literal {
        Literal::Expr(digits) => digits.trim_end_matches(char::is_alphabetic).parse().ok(),
        Literal::PostfixUnaryOp { op: "-", value } => Some(-evaluate(bindings, value)?),
        Literal::Cast { value, .. } => Some((evaluate(bindings, value)? as i32).into()),
        Literal::Struct { fields, .. } => evaluate(bindings, &fields.values().next()?.value),
        Literal::Path { name, .. } => {
            evaluate(bindings, &bindings.constants.iter().find(|other| other.path.name() == name)?.value)
        }
        _ => None,
    }
}
