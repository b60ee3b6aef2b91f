//! Making and freeing windows, and finding their memory.

use super::attributes::Predefined;
use super::memory::minimum_alignment;
use super::{WindowObject, hints, target};
use crate::capi::base::heap::HEAP;
use crate::capi::info;
use crate::capi::prelude::*;
use rmpi_core::ids::Rank;
use rmpi_core::rma::{Flavour, Offer, Window};
use std::ptr;

/// The arguments that all the constructors have.
struct Request {
    info: MPI_Info,
    comm: MPI_Comm,
    win: Out<MPI_Win>,
}

impl Mpi {
    /// Returns this rank's base.
    fn make_window(
        &self,
        flavour: Flavour,
        base: *mut c_void,
        size: MPI_Aint,
        disp_unit: impl Count,
        Request { info, comm, win }: Request,
    ) -> Result<*mut c_void> {
        let (comm, given, win) = (self.intracomm(comm)?, info::hints(info)?, win.cell("win")?);
        let (size, unit) =
            (non_negative(Class::Size, "size", size)?, non_negative(Class::Disp, "disp_unit", disp_unit)?);
        if unit == 0 {
            return Err(invalid(Class::Disp, "disp_unit", unit, "is not positive"));
        }
        if flavour == Flavour::Created && base.is_null() && size > 0 {
            return Err(invalid(Class::Base, "base", base, format_args!("cannot have {size} bytes")));
        }
        let contiguous = flavour == Flavour::Shared && !hints::is_true(&given, "alloc_shared_noncontig");
        let offer = match flavour.allocates() {
            true => Offer::wanted(size, unit, minimum_alignment(&given)?, contiguous),
            false => Offer::existing(base.cast(), size, unit, HEAP.lock().locate(base.cast(), size)),
        };
        // SAFETY: by the standard, the program's memory outlives the window.
        let core = self.engine.block_on(unsafe { Window::create(comm, flavour, offer) })?;
        core.set_lockable(!hints::is_true(&given, "no_locks"));
        let base = core.mapping(comm.rank()).map_or(base, |(base, ..)| base.cast());
        win.set(self.windows.insert(WindowObject {
            core,
            attributes: Default::default(),
            predefined: Predefined::new(flavour, base, size, unit),
            errhandler: MPI_ERRORS_ARE_FATAL.into(),
            name: Default::default(),
            hints: hints::in_use(&given).into(),
        })?);
        Ok(base)
    }
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_create(
    base: *mut c_void,
    size: MPI_Aint,
    disp_unit: c_int,
    info: MPI_Info,
    comm: MPI_Comm,
    win: Out<MPI_Win>,
) -> c_int {
    enter(comm, |mpi| mpi.make_window(Flavour::Created, base, size, disp_unit, Request { info, comm, win }).map(drop))
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_allocate(
    size: MPI_Aint,
    disp_unit: c_int,
    info: MPI_Info,
    comm: MPI_Comm,
    baseptr: PointerOut,
    win: Out<MPI_Win>,
) -> c_int {
    enter(comm, |mpi| {
        let (baseptr, request) = (baseptr.cell("baseptr")?, Request { info, comm, win });
        mpi.make_window(Flavour::Allocated, ptr::null_mut(), size, disp_unit, request).map(|base| baseptr.set(base))
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_allocate_shared(
    size: MPI_Aint,
    disp_unit: c_int,
    info: MPI_Info,
    comm: MPI_Comm,
    baseptr: PointerOut,
    win: Out<MPI_Win>,
) -> c_int {
    enter(comm, |mpi| {
        let (baseptr, request) = (baseptr.cell("baseptr")?, Request { info, comm, win });
        mpi.make_window(Flavour::Shared, ptr::null_mut(), size, disp_unit, request).map(|base| baseptr.set(base))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_create_dynamic(info: MPI_Info, comm: MPI_Comm, win: Out<MPI_Win>) -> c_int {
    enter(comm, |mpi| mpi.make_window(Flavour::Dynamic, ptr::null_mut(), 0, 1, Request { info, comm, win }).map(drop))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_attach(win: MPI_Win, base: *mut c_void, size: MPI_Aint) -> c_int {
    enter(win, |mpi| {
        let (window, size) = (mpi.window(win)?, non_negative(Class::Size, "size", size)?);
        if base.is_null() && size > 0 {
            return Err(invalid(Class::Base, "base", base, format_args!("cannot have {size} bytes")));
        }
        // SAFETY: by the standard, the memory stays valid until it is detached.
        unsafe { window.attach(base.cast(), size) }
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_detach(win: MPI_Win, base: *const c_void) -> c_int {
    enter(win, |mpi| mpi.window(win)?.detach(base.cast()))
}

/// Memory that loads and stores do not reach has size 0.
#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_shared_query(
    win: MPI_Win,
    rank: c_int,
    size: Out<MPI_Aint>,
    disp_unit: Out<c_int>,
    baseptr: PointerOut,
) -> c_int {
    enter(win, |mpi| {
        let window = mpi.window(win)?;
        if window.flavour() == Flavour::Dynamic {
            return Err(Error::new(Class::RmaFlavor, "the window is dynamic"));
        }
        let mappings = || (0..window.comm().size() as u32).filter_map(|rank| window.mapping(Rank(rank)));
        let (base, bytes, unit) = match target(window, "rank", rank)? {
            Some(rank) => window.mapping(rank),
            None => mappings().find(|&(_, bytes, _)| bytes > 0).or_else(|| mappings().next()),
        }
        .unwrap_or((ptr::null_mut(), 0, 1));
        // Programs written for MPICH expect this.
        let is_apart = hints::is_true(&mpi.window_object(win)?.hints.borrow(), "alloc_shared_noncontig");
        let base = if bytes == 0 && is_apart { ptr::null_mut() } else { base };
        size.set("size", bytes as MPI_Aint)?;
        disp_unit.set("disp_unit", if_it_fits(Some(unit)))?;
        baseptr.cell("baseptr").map(|baseptr| baseptr.set(base.cast()))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Win_free(win: InOut<MPI_Win>) -> c_int {
    enter(win.cell("win").map_or(MPI_WIN_NULL, |win| win.get()), |mpi| {
        let win = win.cell("win")?;
        let window = mpi.windows.share("win", win.get())?;
        window.core.free()?;
        // Only now may a callback free the memory.
        window.attributes.clear(win.get())?;
        mpi.errhandlers.release(window.errhandler.get())?;
        // SAFETY: the standard lets no other call use the window.
        unsafe { mpi.windows.remove("win", win.replace(MPI_WIN_NULL)) }.map(drop)
    })
}
