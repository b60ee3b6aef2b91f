//! Groups.

use crate::capi::prelude::*;
use rmpi_core::comm::{Group, Likeness, SendBuffer};
use rmpi_core::ids::Rank;
use rustc_hash::FxHashSet;
use std::rc::Rc;

/// First rank, last rank, stride.
pub type RankRange = [c_int; 3];

/// All that the communicators of a session need from it.
pub type Origin = Option<Rc<SendBuffer>>;

pub struct GroupObject {
    members: Group,
    origin: Origin,
}

impl Mpi {
    pub fn group(&self, name: &str, group: MPI_Group) -> Result<Group> {
        match group.named() {
            Some(NamedGroup::Empty) => Ok(Group::new(Vec::new())),
            None => Ok(self.groups.get(name, group)?.members.clone()),
        }
    }

    pub fn origin_of(&self, group: MPI_Group) -> Origin {
        self.groups.get("group", group).ok()?.origin.clone()
    }

    pub fn register_group(&self, members: Group, name: &str, out: Out<MPI_Group>) -> Result<()> {
        self.register_group_from(None, members, name, out)
    }

    pub fn register_group_from(&self, origin: Origin, members: Group, name: &str, out: Out<MPI_Group>) -> Result<()> {
        let out = out.cell(name)?;
        out.set(if members.is_empty() {
            MPI_GROUP_EMPTY
        } else {
            self.groups.insert(GroupObject { members, origin })?
        });
        Ok(())
    }

    fn combine_groups(
        &self,
        group1: MPI_Group,
        group2: MPI_Group,
        combine: fn(&Group, &Group) -> Group,
        newgroup: Out<MPI_Group>,
    ) -> Result<()> {
        let combined = combine(&self.group("group1", group1)?, &self.group("group2", group2)?);
        self.register_group_from(self.origin_of(group1).or(self.origin_of(group2)), combined, "newgroup", newgroup)
    }

    /// Checks that the ranks are distinct members, and stops at the first that is not.
    fn select_ranks(
        &self,
        group: MPI_Group,
        ranks: impl Iterator<Item = c_int>,
        select: fn(&Group, &[Rank]) -> Group,
        newgroup: Out<MPI_Group>,
    ) -> Result<()> {
        let (origin, group) = (self.origin_of(group), self.group("group", group)?);
        let mut seen = FxHashSet::default();
        let checked = ranks.map(|value| {
            let rank = rank_below(group.len(), Class::Rank, "rank", value)?;
            if seen.insert(rank) { Ok(rank) } else { Err(invalid(Class::Rank, "rank", value, "is listed twice")) }
        });
        self.register_group_from(origin, select(&group, &checked.collect::<Result<Vec<_>>>()?), "newgroup", newgroup)
    }
}

fn listed(n: c_int, ranks: Array<c_int>) -> Result<impl Iterator<Item = c_int>> {
    Ok(ranks.slice("ranks", non_negative(Class::Arg, "n", n)?)?.iter().copied())
}

fn spanned(n: c_int, ranges: ArrayInOut<RankRange>) -> Result<impl Iterator<Item = c_int>> {
    let spans = ranges.cells("ranges", non_negative(Class::Arg, "n", n)?)?.iter().map(|range| {
        let [first, last, stride] = range.get().map(i64::from);
        if stride == 0 || (last - first) * stride < 0 {
            return Err(invalid(
                Class::Arg,
                "range",
                range.get(),
                "has a stride that does not lead from first to last",
            ));
        }
        Ok((0..=(last - first) / stride).map(move |step| (first + step * stride) as c_int))
    });
    Ok(spans.collect::<Result<Vec<_>>>()?.into_iter().flatten())
}

/// `identical` is the answer for the same members in the same order.
pub fn comparison(first: &Group, second: &Group, identical: c_int) -> c_int {
    match first.compare(second) {
        Likeness::Identical => identical,
        Likeness::Reordered => MPI_SIMILAR,
        Likeness::Different => MPI_UNEQUAL,
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Group_size(group: MPI_Group, size: Out<c_int>) -> c_int {
    enter(NoObject, |mpi| size.set("size", mpi.group("group", group)?.len() as c_int))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Group_rank(group: MPI_Group, rank: Out<c_int>) -> c_int {
    enter(NoObject, |mpi| {
        rank.set("rank", if_it_fits(mpi.group("group", group)?.rank_of(mpi.job.rank()).map(Rank::index)))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Group_translate_ranks(
    group1: MPI_Group,
    n: c_int,
    ranks1: Array<c_int>,
    group2: MPI_Group,
    ranks2: ArrayOut<c_int>,
) -> c_int {
    enter(NoObject, |mpi| {
        let (from, to) = (mpi.group("group1", group1)?, mpi.group("group2", group2)?);
        let translate = |&rank: &c_int| {
            if rank == MPI_PROC_NULL {
                return Ok(rank);
            }
            let process = from.process(rank_below(from.len(), Class::Rank, "rank", rank)?);
            Ok(if_it_fits(to.rank_of(process).map(Rank::index)))
        };
        let ranks1 = ranks1.slice("ranks1", non_negative(Class::Arg, "n", n)?)?;
        ranks2.fill("ranks2", ranks1.iter().map(translate).collect::<Result<Vec<_>>>()?.into_iter())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Group_compare(group1: MPI_Group, group2: MPI_Group, result: Out<c_int>) -> c_int {
    enter(NoObject, |mpi| {
        result.set("result", comparison(&mpi.group("group1", group1)?, &mpi.group("group2", group2)?, MPI_IDENT))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Group_union(group1: MPI_Group, group2: MPI_Group, newgroup: Out<MPI_Group>) -> c_int {
    enter(NoObject, |mpi| mpi.combine_groups(group1, group2, Group::union, newgroup))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Group_intersection(group1: MPI_Group, group2: MPI_Group, newgroup: Out<MPI_Group>) -> c_int {
    enter(NoObject, |mpi| mpi.combine_groups(group1, group2, Group::intersection, newgroup))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Group_difference(group1: MPI_Group, group2: MPI_Group, newgroup: Out<MPI_Group>) -> c_int {
    enter(NoObject, |mpi| mpi.combine_groups(group1, group2, Group::difference, newgroup))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Group_incl(group: MPI_Group, n: c_int, ranks: Array<c_int>, newgroup: Out<MPI_Group>) -> c_int {
    enter(NoObject, |mpi| mpi.select_ranks(group, listed(n, ranks)?, Group::including, newgroup))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Group_range_incl(
    group: MPI_Group,
    n: c_int,
    ranges: ArrayInOut<RankRange>,
    newgroup: Out<MPI_Group>,
) -> c_int {
    enter(NoObject, |mpi| mpi.select_ranks(group, spanned(n, ranges)?, Group::including, newgroup))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Group_excl(group: MPI_Group, n: c_int, ranks: Array<c_int>, newgroup: Out<MPI_Group>) -> c_int {
    enter(NoObject, |mpi| mpi.select_ranks(group, listed(n, ranks)?, Group::excluding, newgroup))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Group_range_excl(
    group: MPI_Group,
    n: c_int,
    ranges: ArrayInOut<RankRange>,
    newgroup: Out<MPI_Group>,
) -> c_int {
    enter(NoObject, |mpi| mpi.select_ranks(group, spanned(n, ranges)?, Group::excluding, newgroup))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Group_free(group: InOut<MPI_Group>) -> c_int {
    enter(NoObject, |mpi| {
        let group = group.cell("group")?;
        // Constructors return MPI_GROUP_EMPTY, so programs free it.
        if group.get() != MPI_GROUP_EMPTY {
            // SAFETY: groups leave their table only as clones.
            unsafe { mpi.groups.remove("group", group.get()) }?;
        }
        group.set(MPI_GROUP_NULL);
        Ok(())
    })
}
