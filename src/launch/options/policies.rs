//! The options whose values are small languages of Open MPI's: `--map-by`, `--rank-by`, `--bind-to` and `--mca`.

use super::Options;
use super::words::{Flag, count, usage};
use crate::error::Result;
use crate::launch::host::binding::Extent;
use crate::suggestion::hint;
use crate::system::topology::Level;

/// The parameters to suggest, of those that have an effect.
const PARAMETERS: &str = "btl btl_tcp_if_include btl_tcp_if_exclude plm_rsh_agent plm_rsh_args";
/// Parameters of these frameworks tune parts of Open MPI that have no counterpart here.
const FRAMEWORKS: &str = "accelerator bml btl coll common ess fbtl fcoll fs gds grpcomm hwloc io iof memory mpi mpool \
    mtl odls ompi oob opal orte osc plm pmix pml prte psec ptl ras rcache rmaps routed sharedfp shmem smsc topo";

fn level(name: &str) -> Option<Level> {
    match name {
        "hwthread" => Some(Level::Thread),
        "core" | "l1cache" | "l2cache" => Some(Level::Core),
        "numa" | "l3cache" => Some(Level::Node),
        "socket" | "package" => Some(Level::Socket),
        _ => None,
    }
}

impl Options {
    pub(super) fn map_by(&mut self, text: &str) -> Result<()> {
        let wrong = || usage("--map-by", format_args!("needs slot, node, socket, numa or ppr:N:WHAT, not {text:?}"));
        let lower = text.to_ascii_lowercase();
        let mut terms = lower.split([':', ',']);
        match terms.next().unwrap_or_default() {
            "" | "slot" => {}
            "node" => self.policy.by_host = true,
            "hwthread" => self.count_threads(),
            "ppr" => {
                let each = count("--map-by ppr", terms.next().unwrap_or_default())?;
                let part = match terms.next().ok_or_else(wrong)? {
                    "node" => None,
                    name => Some(level(name).ok_or_else(wrong)?),
                };
                self.policy.per_part = Some((each, part));
            }
            name => self.binding.cycle = Some(level(name).ok_or_else(wrong)?).filter(|&level| level != Level::Core),
        }
        for modifier in terms {
            match modifier {
                "oversubscribe" | "nooversubscribe" => self.policy.within_slots = modifier != "oversubscribe",
                "span" => self.policy.by_host = true,
                "nolocal" => self.policy.not_here = true,
                "hwtcpus" => self.count_threads(),
                "corecpus" => {}
                _ => match modifier.strip_prefix("pe=") {
                    Some(width) => self.binding.width = Some(count("--map-by PE", width)?),
                    None => return Err(usage("--map-by", format_args!("has no modifier {modifier:?}"))),
                },
            }
        }
        Ok(())
    }

    pub(super) fn rank_by(&mut self, text: &str) -> Result<()> {
        match text.to_ascii_lowercase().as_str() {
            "slot" | "core" | "hwthread" | "fill" => self.binding.cycle = None,
            name @ ("node" | "socket" | "package" | "numa") => self.map_by(name)?,
            _ => return Err(usage("--rank-by", format_args!("needs slot, core, node, socket or numa, not {text:?}"))),
        }
        Ok(())
    }

    pub(super) fn bind_to(&mut self, text: &str) -> Result<()> {
        let wrong = || usage("--bind-to", format_args!("needs hwthread, core, numa, socket or none, not {text:?}"));
        let lower = text.to_ascii_lowercase();
        let mut terms = lower.split([':', ',']);
        self.binding.extent = match terms.next().unwrap_or_default() {
            "none" => Extent::All,
            name => Extent::Part(level(name).ok_or_else(wrong)?),
        };
        for modifier in terms.filter(|&modifier| !matches!(modifier, "overload-allowed" | "if-supported")) {
            // MPICH's `core:4` is four cores for each rank.
            let (Extent::Part(unit), Ok(width @ 1..)) = (self.binding.extent, modifier.parse()) else {
                return Err(wrong());
            };
            (self.binding.unit, self.binding.width) = (unit, Some(width));
        }
        Ok(())
    }

    pub(super) fn tune(&mut self, parameter: &str, flag: &mut Flag) -> Result<()> {
        match parameter {
            "btl" => self.set("RMPI_TRANSPORTS", flag.value()?),
            "btl_tcp_if_include" => self.set("RMPI_TCP_INTERFACES", flag.value()?),
            "btl_tcp_if_exclude" => self.set("RMPI_TCP_INTERFACES", format!("^{}", flag.text()?)),
            "plm_rsh_agent" | "plm_ssh_agent" | "orte_rsh_agent" => self.remote_shell = Some(flag.command()?),
            "plm_rsh_args" | "plm_ssh_args" => self.shell_arguments = flag.command()?,
            _ if FRAMEWORKS.split(' ').any(|name| parameter.split('_').next() == Some(name)) => drop(flag.value()?),
            _ => {
                let hint = hint(parameter, PARAMETERS.split(' ').chain(FRAMEWORKS.split(' ')));
                return Err(flag.problem(format_args!("has no parameter {parameter:?}{hint}")));
            }
        }
        Ok(())
    }
}
