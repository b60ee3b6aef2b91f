//! Attributes of windows, with the predefined ones.

use crate::capi::base::attributes::report;
use crate::capi::prelude::*;
use rmpi_core::rma::Flavour;
use std::ptr;

/// The program is given the base, and pointers to the others.
pub struct Predefined {
    base: *mut c_void,
    size: MPI_Aint,
    disp_unit: c_int,
    flavor: c_int,
    model: c_int,
}

impl Predefined {
    pub fn new(flavour: Flavour, base: *mut c_void, size: usize, unit: usize) -> Self {
        let flavor = match flavour {
            Flavour::Created => MPI_WIN_FLAVOR_CREATE,
            Flavour::Allocated => MPI_WIN_FLAVOR_ALLOCATE,
            Flavour::Shared => MPI_WIN_FLAVOR_SHARED,
            Flavour::Dynamic => MPI_WIN_FLAVOR_DYNAMIC,
        };
        let disp_unit = unit.try_into().unwrap_or(MPI_UNDEFINED);
        Self { base, size: size as MPI_Aint, disp_unit, flavor, model: MPI_WIN_UNIFIED }
    }

    fn get(&self, keyval: c_int) -> Option<*mut c_void> {
        let integer = |value: &c_int| ptr::from_ref(value).cast_mut().cast();
        let all = [
            (MPI_WIN_BASE, self.base),
            (MPI_WIN_SIZE, ptr::from_ref(&self.size).cast_mut().cast()),
            (MPI_WIN_DISP_UNIT, integer(&self.disp_unit)),
            (MPI_WIN_CREATE_FLAVOR, integer(&self.flavor)),
            (MPI_WIN_MODEL, integer(&self.model)),
        ];
        all.into_iter().find(|&(key, _)| key == keyval).map(|(_, value)| value)
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_create_keyval(
    win_copy_attr_fn: MPI_Win_copy_attr_function,
    win_delete_attr_fn: MPI_Win_delete_attr_function,
    win_keyval: Out<c_int>,
    extra_state: *mut c_void,
) -> c_int {
    enter(NoObject, |mpi| mpi.keyvals.create(win_copy_attr_fn, win_delete_attr_fn, win_keyval, extra_state))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_free_keyval(win_keyval: InOut<c_int>) -> c_int {
    enter(NoObject, |mpi| mpi.keyvals.free::<MPI_Win>(win_keyval))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_set_attr(win: MPI_Win, win_keyval: c_int, attribute_val: *mut c_void) -> c_int {
    enter(win, |mpi| mpi.windows.share("win", win)?.attributes.set(&mpi.keyvals, win, win_keyval, attribute_val))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_get_attr(win: MPI_Win, win_keyval: c_int, attribute_val: PointerOut, flag: Flag) -> c_int {
    enter(win, |mpi| {
        let window = mpi.window_object(win)?;
        let found = match window.predefined.get(win_keyval) {
            None => window.attributes.get(&mpi.keyvals, win_keyval)?,
            predefined => predefined,
        };
        report(found, attribute_val, flag)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_delete_attr(win: MPI_Win, win_keyval: c_int) -> c_int {
    enter(win, |mpi| mpi.windows.share("win", win)?.attributes.delete(&mpi.keyvals, win, win_keyval))
}
