//! Intercommunicators and graphs of seeded shapes, with several collectives in flight that overtake each other.

use super::{Job, view};
use crate::coll::{self, Blocks, inter};
use crate::comm::topology::{Adjacency, Edge, Link, Shape};
use crate::comm::{Bridge, Comm};
use crate::datatype::{Basic, Datatype};
use crate::error::Result;
use crate::ids::Rank;
use crate::op::{Operator, Reduction};
use std::rc::Rc;

fn jobs() -> impl Iterator<Item = Job> {
    (0..60).map(|seed| Job { ranks: 2 + seed as usize % 20, per_host: 1 + seed as usize % 3, seed })
}

async fn sum_across(comm: Rc<Comm>, call: u64, len: usize) -> Result<()> {
    let term = |process: u32| (call + 1) << process;
    let (mut mine, mut sums) = (vec![term(comm.group().process(comm.rank()).0); len], vec![0; len]);
    let op = Reduction::predefined(Operator::Sum, &Datatype::predefined(Basic::Uint64))?;
    inter::allreduce(&comm, &view(&mut mine), &view(&mut sums), &op).await?;
    assert_eq!(sums, vec![comm.peers().processes().map(|process| term(process.0)).sum::<u64>(); len]);
    Ok(())
}

#[test]
fn collectives_across_any_cut_stay_apart() {
    for job in jobs() {
        job.run(move |world| async move {
            let mut shared = fastrand::Rng::with_seed(job.seed);
            // Ranks 0 and 1 lead the two sides.
            let sides: Vec<_> = (0..job.ranks).map(|rank| if rank < 2 { rank == 1 } else { shared.bool() }).collect();
            let side = sides[world.rank().index()];
            let local = world.split(Some(side.into()), 0).await?.expect("it has a color");
            let bridge = Bridge { comm: world.clone(), remote_leader: Rank((!side).into()), tag: 0 };
            let comm = local.connect(Rank(0), (local.rank() == Rank(0)).then_some(Ok(bridge))).await?;
            let others = (0..job.ranks).filter(|&rank| sides[rank] != side);
            assert!(comm.peers().processes().map(|process| process.index()).eq(others));
            let start = |call| world.engine().spawn(&comm, sum_across(comm.clone(), call, 1 << shared.u32(..12)));
            for request in (0..8).map(start).collect::<Vec<_>>() {
                while !world.engine().is_done(request) {
                    world.engine().pause().await;
                }
                world.engine().finish(request)?;
            }
            Ok(())
        });
    }
}

#[test]
fn each_edge_of_any_graph_carries_its_own_block() {
    for job in jobs() {
        job.run(move |world| async move {
            let mut shared = fastrand::Rng::with_seed(job.seed);
            let mut any = || Rank(shared.u32(..job.ranks as u32));
            // An edge's weight names it.
            let all = (0..80).map(|weight| (any(), Edge { from: any(), to: Link { rank: any(), weight } }));
            let (tellers, all): (Vec<_>, Vec<_>) = all.unzip();
            let inward = all.iter().filter(|edge| edge.to.rank == world.rank()).count();
            let mine = tellers.into_iter().zip(all).filter(|(teller, _)| *teller == world.rank());
            let adjacency = Adjacency::gather(&world, &mine.map(|(_, edge)| edge).collect::<Vec<_>>(), true).await?;
            let names = |links: &[Link]| links.iter().map(|link| link.weight).collect::<Vec<_>>();
            let (mut out, expected) = (names(&adjacency.destinations), names(&adjacency.sources));
            let (comm, mut got) =
                (world.arrange(Shape::Distributed(adjacency))?.expect("all have a place"), vec![0; inward]);
            let [send, recv] = [&mut out, &mut got].map(|names| Blocks::Even { all: view(names), each: 4 });
            coll::neighbor_alltoall(&comm, &send, &recv).await?;
            assert_eq!(got, expected);
            Ok(())
        });
    }
}
