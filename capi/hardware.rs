//! The parts of a host that a process may be confined to.

use super::info;
use crate::capi::prelude::*;
use rmpi_core::info::Info;
use rmpi_core::system::topology::{Level, describe_cpus};

/// Programs look for these names, which the standard's examples use.
const RESOURCES: [(&str, Level); 4] = [
    ("hwloc://Package", Level::Socket),
    ("hwloc://NUMANode", Level::Node),
    ("hwloc://Core", Level::Core),
    ("hwloc://PU", Level::Thread),
];

/// The number of the part that holds all of this process's CPUs, if one does.
fn sole_part(level: Level) -> Result<Option<usize>> {
    let cpus = describe_cpus()?;
    Ok(cpus.first().map(|cpu| level.of(cpu)).filter(|&part| cpus.iter().all(|cpu| level.of(cpu) == part)))
}

/// The same, for a resource's name.
pub fn part_named(name: &[u8]) -> Result<Option<usize>> {
    RESOURCES.iter().find(|(known, _)| known.as_bytes() == name).map_or(Ok(None), |&(_, level)| sole_part(level))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Get_hw_resource_info(hw_info: Out<MPI_Info>) -> c_int {
    enter(NoObject, |_| {
        let mut info = Info::default();
        for (name, level) in RESOURCES {
            info.set(name, sole_part(level)?.is_some().to_string().as_bytes());
        }
        info::register(info, "hw_info", hw_info)
    })
}
