//! The datatypes for Fortran's `selected_int_kind` and `selected_real_kind`, as gfortran chooses them.

use super::recipe::Recipe;
use crate::capi::prelude::*;
use std::cell::RefCell;
use std::collections::BTreeMap;

/// Decimal range, by size.
const INTEGERS: [(c_int, MPI_Datatype); 5] =
    [(2, MPI_INTEGER1), (4, MPI_INTEGER2), (9, MPI_INTEGER4), (18, MPI_INTEGER8), (38, MPI_INTEGER16)];

/// Decimal precision and range, and the real and complex types that have them. The third is x87's format, if any.
const REALS: [(c_int, c_int, [MPI_Datatype; 2]); 4] = [
    (6, 37, [MPI_REAL4, MPI_COMPLEX8]),
    (15, 307, [MPI_REAL8, MPI_COMPLEX16]),
    (18, 4931, [MPI_LONG_DOUBLE, MPI_C_LONG_DOUBLE_COMPLEX]),
    (33, 4931, [MPI_REAL16, MPI_COMPLEX32]),
];

/// These types count as predefined: equal calls give one handle, which is never freed.
#[derive(Default)]
pub struct FortranKinds(RefCell<BTreeMap<(c_int, Vec<c_int>), MPI_Datatype>>);

impl FortranKinds {
    pub fn find(&self, recipe: &Recipe) -> Option<MPI_Datatype> {
        let is_kind = [MPI_COMBINER_F90_INTEGER, MPI_COMBINER_F90_REAL, MPI_COMBINER_F90_COMPLEX];
        let key = is_kind.contains(&recipe.combiner).then(|| (recipe.combiner, recipe.integers.clone()))?;
        self.0.borrow().get(&key).copied()
    }
}

impl Mpi {
    fn kind(&self, combiner: c_int, given: &[c_int], like: MPI_Datatype, newtype: Out<MPI_Datatype>) -> Result<()> {
        let (kinds, recipe) = (&self.datatypes.fortran_kinds, Recipe::new(combiner, false).integers(given));
        if let Some(known) = kinds.find(&recipe) {
            return newtype.set("newtype", known);
        }
        self.define(self.committed("datatype", like)?.clone(), recipe, &[], newtype)?;
        let made = newtype.cell("newtype")?.get();
        self.type_object("newtype", made)?.committed.set(true);
        kinds.0.borrow_mut().insert((combiner, given.into()), made);
        Ok(())
    }
}

/// `MPI_UNDEFINED`, being negative, asks for nothing.
fn real_and_complex(p: c_int, r: c_int) -> Result<[MPI_Datatype; 2]> {
    if p == MPI_UNDEFINED && r == MPI_UNDEFINED {
        return Err(Error::new(Class::Arg, "p and r are both MPI_UNDEFINED"));
    }
    let found = REALS.iter().find(|&&(precision, range, _)| p <= precision && r <= range);
    Ok(found.ok_or_else(|| invalid(Class::Arg, "(p, r)", (p, r), "is beyond every real kind"))?.2)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_create_f90_integer(r: c_int, newtype: Out<MPI_Datatype>) -> c_int {
    enter(NoObject, |mpi| {
        let found = INTEGERS.iter().find(|&&(range, _)| r <= range);
        let like = found.ok_or_else(|| invalid(Class::Arg, "r", r, "is beyond every integer kind"))?.1;
        mpi.kind(MPI_COMBINER_F90_INTEGER, &[r], like, newtype)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_create_f90_real(p: c_int, r: c_int, newtype: Out<MPI_Datatype>) -> c_int {
    enter(NoObject, |mpi| mpi.kind(MPI_COMBINER_F90_REAL, &[p, r], real_and_complex(p, r)?[0], newtype))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_create_f90_complex(p: c_int, r: c_int, newtype: Out<MPI_Datatype>) -> c_int {
    enter(NoObject, |mpi| mpi.kind(MPI_COMBINER_F90_COMPLEX, &[p, r], real_and_complex(p, r)?[1], newtype))
}
