//! What all collectives share: the three ways to run one, and the root.

use crate::capi::info;
use crate::capi::p2p::Active;
use crate::capi::prelude::*;
use rmpi_core::coll::inter::Role;
use rmpi_core::comm::Comm;
use rmpi_core::ids::Rank;
use std::rc::Rc;

/// How a call runs its collective.
pub trait Form {
    fn run(self, mpi: &Mpi, comm: &Rc<Comm>, work: impl AsyncFn(&Comm) -> Result<()> + 'static) -> Result<()>;
}

pub struct Blocking;

impl Form for Blocking {
    #[inline(always)]
    fn run(self, mpi: &Mpi, comm: &Rc<Comm>, work: impl AsyncFn(&Comm) -> Result<()> + 'static) -> Result<()> {
        mpi.engine.block_on(work(comm))
    }
}

impl Form for Out<MPI_Request> {
    #[inline(always)]
    fn run(self, mpi: &Mpi, comm: &Rc<Comm>, work: impl AsyncFn(&Comm) -> Result<()> + 'static) -> Result<()> {
        let kept = comm.clone();
        self.start(|| Ok(Active::Core(mpi.engine.spawn(comm, async move { work(&kept).await }))))
    }
}

pub struct Persistent(pub MPI_Info, pub Out<MPI_Request>);

impl Form for Persistent {
    fn run(self, mpi: &Mpi, comm: &Rc<Comm>, work: impl AsyncFn(&Comm) -> Result<()> + 'static) -> Result<()> {
        let (Self(info, request), parent) = (self, comm.clone());
        // Ranks may start their persistent collectives in different orders, so each has a communicator of its own.
        let plan = Rc::new((comm.duplicate()?, work));
        info::hints(info)?;
        mpi.persist(comm.context(), request, move |mpi| {
            let plan = plan.clone();
            Ok(Active::Core(mpi.engine.spawn(&parent, async move { (plan.1)(&plan.0).await })))
        })
    }
}

#[inline]
pub fn root_in(comm: &Comm, root: c_int) -> Result<Rank> {
    rank_below(comm.peers().len(), Class::Root, "root", root)
}

/// On an intercommunicator: decodes only the arguments that count for this rank.
pub fn role<R, M>(
    comm: &Comm,
    root: c_int,
    as_root: impl FnOnce() -> Result<R>,
    as_member: impl FnOnce() -> Result<M>,
) -> Result<Role<R, M>> {
    match root {
        _ if root == MPI_ROOT => as_root().map(Role::Root),
        _ if root == MPI_PROC_NULL => Ok(Role::Bystander),
        _ => Ok(Role::Member(root_in(comm, root)?, as_member()?)),
    }
}

/// Keeps a rare path from weighing on the usual one.
#[cold]
#[inline(never)]
pub fn aside(path: impl FnOnce() -> Result<()>) -> Result<()> {
    path()
}
