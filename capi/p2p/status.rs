//! Statuses.

use crate::capi::errors::code_of;
use crate::capi::prelude::*;
use rmpi_core::engine::Status;
use std::ptr::NonNull;

/// Room for a status, or `MPI_STATUS_IGNORE`. The contract is that of the types in `base/pointers.rs`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct StatusOut(*mut MPI_Status);

/// Room for a status per request, or `MPI_STATUSES_IGNORE`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct StatusesOut(*mut MPI_Status);

/// A checked [`StatusOut`]. Only the calls that complete several requests may set `MPI_ERROR`.
#[derive(Clone, Copy)]
pub struct Report(Option<NonNull<MPI_Status>>);

/// A checked [`StatusesOut`].
#[derive(Clone, Copy)]
pub struct Reports {
    first: Report,
    len: usize,
}

impl StatusOut {
    #[inline]
    pub fn check(self) -> Result<Report> {
        if self.0 == MPI_STATUS_IGNORE {
            return Ok(Report(None));
        }
        Ok(Report(Some(NonNull::new(self.0).ok_or_else(|| null_pointer("status"))?)))
    }
}

impl StatusesOut {
    #[inline]
    pub fn check(self, len: usize) -> Result<Reports> {
        if self.0 == MPI_STATUSES_IGNORE || len == 0 {
            return Ok(Reports { first: Report(None), len });
        }
        Ok(Reports { first: Report(Some(NonNull::new(self.0).ok_or_else(|| null_pointer("array_of_statuses"))?)), len })
    }
}

impl Reports {
    #[inline]
    pub fn at(self, index: usize) -> Report {
        assert!(index < self.len);
        // SAFETY: the caller's array is this long.
        Report(self.first.0.map(|first| unsafe { first.add(index) }))
    }
}

impl Report {
    #[inline]
    fn edit(self, editor: impl FnOnce(&mut MPI_Status)) {
        if let Some(mut status) = self.0 {
            // SAFETY: the caller gave room for a status, and the reference ends here.
            editor(unsafe { status.as_mut() });
        }
    }

    #[inline]
    fn fill(self, source: c_int, tag: c_int, bytes: usize, cancelled: bool) {
        self.edit(|status| {
            (status.MPI_SOURCE, status.MPI_TAG) = (source, tag);
            status.set_hidden(bytes, cancelled);
        });
    }

    #[inline]
    pub fn set(self, status: &Status) {
        match status.source {
            Some(source) => self.fill(source.0 as c_int, status.tag, status.bytes, status.cancelled),
            None => self.fill(MPI_ANY_SOURCE, MPI_ANY_TAG, status.bytes, status.cancelled),
        }
    }

    /// After a receive from `MPI_PROC_NULL`.
    pub fn set_from_nobody(self) {
        self.fill(MPI_PROC_NULL, MPI_ANY_TAG, 0, false);
    }

    /// For a request that is null or inactive.
    pub fn set_empty(self) {
        self.fill(MPI_ANY_SOURCE, MPI_ANY_TAG, 0, false);
        self.set_error(MPI_SUCCESS);
    }

    pub fn set_outcome(self, outcome: &Result<()>) {
        self.set_error(outcome.as_ref().map_or_else(|error| code_of(error.class()), |()| MPI_SUCCESS));
    }

    pub fn set_error(self, code: c_int) {
        self.edit(|status| status.MPI_ERROR = code);
    }
}

fn ignored(name: &str) -> Error {
    Error::new(Class::Arg, format_args!("{name} = MPI_STATUS_IGNORE is not allowed"))
}

impl In<MPI_Status> {
    pub fn status(self, name: &str) -> Result<MPI_Status> {
        if self.address() == MPI_STATUS_IGNORE { Err(ignored(name)) } else { self.get(name) }
    }
}

impl InOut<MPI_Status> {
    pub fn edit(self, name: &str, editor: impl FnOnce(&mut MPI_Status)) -> Result<()> {
        if self.address() == MPI_STATUS_IGNORE {
            return Err(ignored(name));
        }
        self.cell(name).map(|cell| Report(NonNull::new(cell.as_ptr())).edit(editor))
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Test_cancelled(status: In<MPI_Status>, flag: Flag) -> c_int {
    enter(NoObject, |_| flag.set("flag", status.status("status")?.cancelled().into()))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Status_set_cancelled(status: InOut<MPI_Status>, flag: c_int) -> c_int {
    enter(NoObject, |_| status.edit("status", |status| status.set_hidden(status.bytes(), flag != 0)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Status_get_source(status: In<MPI_Status>, source: Out<c_int>) -> c_int {
    enter(NoObject, |_| source.set("source", status.status("status")?.MPI_SOURCE))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Status_set_source(status: InOut<MPI_Status>, source: c_int) -> c_int {
    enter(NoObject, |_| status.edit("status", |status| status.MPI_SOURCE = source))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Status_get_tag(status: In<MPI_Status>, tag: Out<c_int>) -> c_int {
    enter(NoObject, |_| tag.set("tag", status.status("status")?.MPI_TAG))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Status_set_tag(status: InOut<MPI_Status>, tag: c_int) -> c_int {
    enter(NoObject, |_| status.edit("status", |status| status.MPI_TAG = tag))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Status_get_error(status: In<MPI_Status>, error: Out<c_int>) -> c_int {
    enter(NoObject, |_| error.set("error", status.status("status")?.MPI_ERROR))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Status_set_error(status: InOut<MPI_Status>, error: c_int) -> c_int {
    enter(NoObject, |_| status.edit("status", |status| status.MPI_ERROR = error))
}
