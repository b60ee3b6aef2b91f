//! Tests that leave their requests as they are.

use super::status::Reports;
use super::{Active, StatusOut, StatusesOut};
use crate::capi::prelude::*;

impl Mpi {
    /// After a step of progress, the operation behind each request.
    fn survey(&self, count: c_int, requests: Array<MPI_Request>) -> Result<Vec<Option<Active>>> {
        let requests = requests.slice("array_of_requests", non_negative(Class::Count, "count", count)?)?;
        self.engine.progress()?;
        requests.iter().map(|&request| self.active(request)).collect()
    }

    fn done_among(&self, all: &[Option<Active>]) -> impl Iterator<Item = usize> {
        (0..all.len()).filter(|&index| all[index].is_some_and(|active| self.is_done(active)))
    }

    /// The statuses get error codes only if one fails.
    fn inspect_each(&self, all: impl Iterator<Item = Option<Active>>, reports: Reports) -> Result<()> {
        let outcomes: Vec<_> = all.enumerate().map(|(at, active)| self.inspect(active, reports.at(at))).collect();
        let Some(error) = outcomes.iter().find_map(|outcome| outcome.as_ref().err()) else { return Ok(()) };
        outcomes.iter().enumerate().for_each(|(at, outcome)| reports.at(at).set_outcome(outcome));
        Err(Error::new(Class::InStatus, error))
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Request_get_status(request: MPI_Request, flag: Flag, status: StatusOut) -> c_int {
    enter(NoObject, |mpi| {
        let (active, flag, report) = (mpi.active(request)?, flag.cell("flag")?, status.check()?);
        mpi.engine.progress()?;
        let done = active.is_none_or(|active| mpi.is_done(active));
        flag.set(done.into());
        if done { mpi.inspect(active, report) } else { Ok(()) }
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Request_get_status_all(
    count: c_int,
    array_of_requests: Array<MPI_Request>,
    flag: Flag,
    array_of_statuses: StatusesOut,
) -> c_int {
    enter(NoObject, |mpi| {
        let all = mpi.survey(count, array_of_requests)?;
        let (reports, done) = (array_of_statuses.check(all.len())?, all.iter().flatten().all(|&it| mpi.is_done(it)));
        flag.set("flag", done.into())?;
        if done { mpi.inspect_each(all.into_iter(), reports) } else { Ok(()) }
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Request_get_status_any(
    count: c_int,
    array_of_requests: Array<MPI_Request>,
    indx: Out<c_int>,
    flag: Flag,
    status: StatusOut,
) -> c_int {
    enter(NoObject, |mpi| {
        let (all, report) = (mpi.survey(count, array_of_requests)?, status.check()?);
        let found = mpi.done_among(&all).next();
        let answered = found.is_some() || all.iter().all(Option::is_none);
        indx.set("index", if_it_fits(found)).and(flag.set("flag", answered.into()))?;
        if answered { mpi.inspect(found.and_then(|index| all[index]), report) } else { Ok(()) }
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Request_get_status_some(
    incount: c_int,
    array_of_requests: Array<MPI_Request>,
    outcount: Out<c_int>,
    array_of_indices: ArrayOut<c_int>,
    array_of_statuses: StatusesOut,
) -> c_int {
    enter(NoObject, |mpi| {
        let all = mpi.survey(incount, array_of_requests)?;
        let done: Vec<_> = mpi.done_among(&all).collect();
        outcount.set("outcount", if_it_fits(all.iter().any(Option::is_some).then_some(done.len())))?;
        array_of_indices.fill("array_of_indices", done.iter().map(|&index| index as c_int))?;
        mpi.inspect_each(done.iter().map(|&index| all[index]), array_of_statuses.check(done.len())?)
    })
}
