//! The waits and tests.

use super::status::{Report, Reports};
use super::{StatusOut, StatusesOut};
use crate::capi::errors::code_of;
use crate::capi::prelude::*;
use std::cell::Cell;

type Handles = [Cell<MPI_Request>];

const NEARBY: usize = 64;

/// Whether a call waits for what it looks for, or only makes one step of progress.
#[derive(Clone, Copy)]
pub enum Patience {
    Wait,
    Test,
}

#[inline(always)]
fn handles<'call>(count: c_int, requests: ArrayInOut<MPI_Request>) -> Result<&'call Handles> {
    requests.cells("array_of_requests", non_negative(Class::Count, "count", count)?)
}

/// What a search among requests found.
enum Found {
    NoneActive,
    Done(usize),
}

impl Mpi {
    pub(super) fn look_for<T>(&self, patience: Patience, mut look: impl FnMut() -> Option<T>) -> Result<Option<T>> {
        match patience {
            Patience::Wait => self.engine.wait_until(look).map(Some),
            Patience::Test => self.engine.progress().map(|()| look()),
        }
    }

    /// Completes the requests in turn. Their statuses get error codes only if one fails.
    #[inline(always)]
    fn complete_each<'call>(
        &self,
        requests: impl Iterator<Item = &'call Cell<MPI_Request>>,
        reports: Reports,
    ) -> Result<()> {
        let mut requests = requests.enumerate();
        while let Some((index, request)) = requests.next() {
            if let Err(error) = self.complete(request, reports.at(index))? {
                return Err(self.complete_after_failure(index, error, requests, reports));
            }
        }
        Ok(())
    }

    #[cold]
    #[inline(never)]
    fn complete_after_failure<'call>(
        &self,
        failed: usize,
        error: Error,
        rest: impl Iterator<Item = (usize, &'call Cell<MPI_Request>)>,
        reports: Reports,
    ) -> Error {
        (0..failed).for_each(|index| reports.at(index).set_error(MPI_SUCCESS));
        reports.at(failed).set_error(code_of(error.class()));
        self.keeping_blame(|| {
            for (index, request) in rest {
                reports.at(index).set_outcome(&self.complete(request, reports.at(index)).flatten());
            }
        });
        Error::new(Class::InStatus, format_args!("status {failed}: {error}"))
    }

    fn all_done(&self, requests: &Handles) -> Result<bool> {
        self.engine.progress()?;
        for request in requests {
            if self.active(request.get())?.is_some_and(|active| !self.is_done(active)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// `None` while some are active and none of those is done.
    fn first_done(&self, requests: &Handles, among: impl Iterator<Item = usize>) -> Result<Option<Found>> {
        let mut found = Some(Found::NoneActive);
        for index in among {
            match self.active(requests[index].get())? {
                Some(active) if self.is_done(active) => return Ok(Some(Found::Done(index))),
                Some(_) => found = None,
                None => {}
            }
        }
        Ok(found)
    }

    fn find_done(&self, patience: Patience, requests: &Handles) -> Result<Option<Found>> {
        self.look_for(patience, || self.first_done(requests, 0..requests.len()).transpose())?.transpose()
    }

    /// A long array is searched from the last find, and at first only nearby. So completing all takes linear time.
    fn find_any(&self, patience: Patience, requests: &Handles) -> Result<Option<Found>> {
        if requests.len() <= NEARBY {
            return self.find_done(patience, requests);
        }
        let start = self.requests.last_found.get() % requests.len();
        let circle = (start..requests.len()).chain(0..start);
        let mut found = self.first_done(requests, circle.clone().take(NEARBY))?;
        if !matches!(found, Some(Found::Done(_))) {
            self.engine.progress()?;
            found = self.look_for(patience, || self.first_done(requests, circle.clone()).transpose())?.transpose()?;
        }
        if let Some(Found::Done(index)) = found {
            self.requests.last_found.set(index);
        }
        Ok(found)
    }

    fn complete_any(
        &self,
        found: Option<Found>,
        requests: &Handles,
        index: &Cell<c_int>,
        report: Report,
    ) -> Result<()> {
        index.set(MPI_UNDEFINED);
        match found {
            Some(Found::Done(done)) => {
                index.set(done as c_int);
                self.complete(&requests[done], report)??;
            }
            Some(Found::NoneActive) => report.set_empty(),
            None => {}
        }
        Ok(())
    }

    fn complete_some(
        &self,
        patience: Patience,
        requests: &Handles,
        outcount: Out<c_int>,
        indices: ArrayOut<c_int>,
        statuses: StatusesOut,
    ) -> Result<()> {
        let (outcount, reports) = (outcount.cell("outcount")?, statuses.check(requests.len())?);
        let indices = indices.cells("array_of_indices", requests.len())?;
        let first = match self.find_done(patience, requests)? {
            Some(Found::Done(first)) => first,
            Some(Found::NoneActive) => {
                outcount.set(MPI_UNDEFINED);
                return Ok(());
            }
            None => requests.len(),
        };
        let mut done = 0;
        for (index, request) in requests.iter().enumerate().skip(first) {
            if self.active(request.get())?.is_some_and(|active| self.is_done(active)) {
                indices[done].set(index as c_int);
                done += 1;
            }
        }
        outcount.set(done as c_int);
        self.complete_each(indices[..done].iter().map(|index| &requests[index.get() as usize]), reports)
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Wait(request: InOut<MPI_Request>, status: StatusOut) -> c_int {
    enter(NoObject, |mpi| mpi.complete(request.cell("request")?, status.check()?)?)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Test(request: InOut<MPI_Request>, flag: Flag, status: StatusOut) -> c_int {
    enter(NoObject, |mpi| {
        let (request, report) = (request.cell("request")?, status.check()?);
        let done = mpi.all_done(std::slice::from_ref(request))?;
        flag.set("flag", done.into())?;
        if done { mpi.complete(request, report)? } else { Ok(()) }
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Waitall(
    count: c_int,
    array_of_requests: ArrayInOut<MPI_Request>,
    array_of_statuses: StatusesOut,
) -> c_int {
    enter(NoObject, |mpi| {
        let requests = handles(count, array_of_requests)?;
        mpi.complete_each(requests.iter(), array_of_statuses.check(requests.len())?)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Testall(
    count: c_int,
    array_of_requests: ArrayInOut<MPI_Request>,
    flag: Flag,
    array_of_statuses: StatusesOut,
) -> c_int {
    enter(NoObject, |mpi| {
        let requests = handles(count, array_of_requests)?;
        let (reports, done) = (array_of_statuses.check(requests.len())?, mpi.all_done(requests)?);
        flag.set("flag", done.into())?;
        if done { mpi.complete_each(requests.iter(), reports) } else { Ok(()) }
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Waitany(
    count: c_int,
    array_of_requests: ArrayInOut<MPI_Request>,
    indx: Out<c_int>,
    status: StatusOut,
) -> c_int {
    enter(NoObject, |mpi| {
        let (requests, index, report) = (handles(count, array_of_requests)?, indx.cell("index")?, status.check()?);
        mpi.complete_any(mpi.find_any(Patience::Wait, requests)?, requests, index, report)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Testany(
    count: c_int,
    array_of_requests: ArrayInOut<MPI_Request>,
    indx: Out<c_int>,
    flag: Flag,
    status: StatusOut,
) -> c_int {
    enter(NoObject, |mpi| {
        let (requests, index, report) = (handles(count, array_of_requests)?, indx.cell("index")?, status.check()?);
        let found = mpi.find_any(Patience::Test, requests)?;
        flag.set("flag", found.is_some().into())?;
        mpi.complete_any(found, requests, index, report)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Waitsome(
    incount: c_int,
    array_of_requests: ArrayInOut<MPI_Request>,
    outcount: Out<c_int>,
    array_of_indices: ArrayOut<c_int>,
    array_of_statuses: StatusesOut,
) -> c_int {
    enter(NoObject, |mpi| {
        let requests = handles(incount, array_of_requests)?;
        mpi.complete_some(Patience::Wait, requests, outcount, array_of_indices, array_of_statuses)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Testsome(
    incount: c_int,
    array_of_requests: ArrayInOut<MPI_Request>,
    outcount: Out<c_int>,
    array_of_indices: ArrayOut<c_int>,
    array_of_statuses: StatusesOut,
) -> c_int {
    enter(NoObject, |mpi| {
        let requests = handles(incount, array_of_requests)?;
        mpi.complete_some(Patience::Test, requests, outcount, array_of_indices, array_of_statuses)
    })
}
