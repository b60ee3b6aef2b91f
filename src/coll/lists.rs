//! An all-to-all of lists whose lengths only their senders know.

use super::alltoall;
use super::blocks::Blocks;
use crate::comm::Comm;
use crate::datatype::buffer_of;
use crate::error::Result;
use bytemuck::Pod;

/// Takes a list for each rank, and returns the list from each.
pub async fn alltoall_lists<T: Pod>(comm: &Comm, mut outgoing: Vec<Vec<T>>) -> Result<Vec<Vec<T>>> {
    let mut lengths: Vec<_> = outgoing.iter().map(Vec::len).collect();
    let mut coming = lengths.clone();
    let even = |lengths| Blocks::Even { all: buffer_of(lengths), each: size_of::<usize>() };
    alltoall(comm, Some(&even(&mut lengths)), &even(&mut coming)).await?;
    let mut incoming: Vec<_> = coming.into_iter().map(|len| vec![T::zeroed(); len]).collect();
    let listed = |lists: &mut [Vec<T>]| Blocks::Listed(lists.iter_mut().map(|list| buffer_of(list)).collect());
    alltoall(comm, Some(&listed(&mut outgoing)), &listed(&mut incoming)).await?;
    Ok(incoming)
}
