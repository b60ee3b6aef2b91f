//! Handles for the datatypes that stand for Fortran's array sections during a call.

use super::{Definition, TypeObject};
use crate::capi::prelude::*;
use rmpi_core::datatype::Section;

impl Mpi {
    /// A committed type for `count` of `datatype` in `section`. The caller frees it.
    pub fn type_in_section(&self, section: &Section, count: usize, datatype: MPI_Datatype) -> Result<MPI_Datatype> {
        let core = section.select(count, self.committed("datatype", datatype)?)?;
        let definition = Definition { core, ..self.type_object("datatype", datatype)?.definition.clone() };
        self.datatypes.made.insert(TypeObject::new(definition, "", true))
    }
}
