//! Giving every rank the same outcome, so that none goes on to wait for one that has failed.

use crate::coll;
use crate::comm::Comm;
use crate::error::{Class, Error, Result};
use crate::ids::Rank;

/// The classes that reach other ranks as they are. Any other becomes the first.
const CLASSES: [Class; 15] = {
    use Class::*;
    [
        Io,
        Access,
        Amode,
        Arg,
        BadFile,
        Conversion,
        FileExists,
        FileInUse,
        NoMem,
        NoSpace,
        NoSuchFile,
        Quota,
        ReadOnly,
        Type,
        UnsupportedDatarep,
    ]
};

/// Fails on all ranks if it has on any. A rank with no error of its own gets the lowest rank's.
pub async fn agree<T>(comm: &Comm, outcome: Result<T>) -> Result<T> {
    let mut report = outcome.as_ref().err().map_or_else(Vec::new, |error| {
        let class = CLASSES.iter().position(|&class| class == error.class()).unwrap_or(0);
        [&[class as u8], error.to_string().as_bytes()].concat()
    });
    let lengths = coll::allgather_values(comm, report.len()).await?;
    let Some(culprit) = lengths.iter().position(|&len| len > 0) else { return outcome };
    report.resize(lengths[culprit], 0);
    coll::bcast_values(comm, &mut report, Rank(culprit as u32)).await?;
    let cause = String::from_utf8_lossy(&report[1..]);
    outcome.and(Err(Error::new(CLASSES[report[0] as usize], format_args!("on rank {culprit}: {cause}"))))
}

/// The other ranks wait for the work, and get `None` or its error.
pub async fn on_first_rank<T>(comm: &Comm, work: impl FnOnce() -> Result<T>) -> Result<Option<T>> {
    agree(comm, (comm.rank() == Rank(0)).then(work).transpose()).await
}

/// Each value has a name for the error.
pub async fn same<const N: usize>(comm: &Comm, named: [(&str, u64); N]) -> Result<()> {
    let all = coll::allgather_values(comm, named.map(|(_, value)| value)).await?;
    named.iter().enumerate().try_for_each(|(index, (what, _))| {
        match all.iter().position(|values| values[index] != all[0][index]) {
            Some(rank) => Err(Error::new(Class::NotSame, format_args!("ranks 0 and {rank} differ in the {what}"))),
            None => Ok(()),
        }
    })
}
