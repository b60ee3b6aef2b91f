//! What the environment says about how this process was started.

use std::env;
use std::os::fd::{FromRawFd, OwnedFd, RawFd};
use std::str::FromStr;

use crate::error::{Class, Error, Result};
use crate::ids::Process;
use crate::system::process::overwrite_variable;

/// The variables that invite a process into a job.
const INVITATIONS: [&str; 2] = ["PMI_FD", "PMIX_RANK"];
/// Their value once a rank has joined. A program that the rank starts is then a job of its own, unless another
/// launcher sets one of them anew.
const TAKEN: &str = "-1";

/// Variables that betray a launcher with no invitation, and what to use instead. The first kind holds the job's size.
const FOREIGN_SIZES: [(&str, &str); 6] = [
    ("OMPI_COMM_WORLD_SIZE", "rmpirun, or the mpirun of Open MPI 3 or later"),
    ("PMI_SIZE", "rmpirun, or a launcher that sets PMI_FD"),
    ("MV2_COMM_WORLD_SIZE", "rmpirun or mpiexec.hydra"),
    ("JSM_NAMESPACE_SIZE", "rmpirun"),
    ("FLUX_JOB_SIZE", "flux run -o pmi=simple"),
    ("SLURM_STEP_NUM_TASKS", "srun --mpi=pmi2 or srun --mpi=pmix"),
];
const FOREIGN_SIGNS: [(&str, &str); 3] = [
    ("PMI_PORT", "rmpirun, or mpiexec without -pmi-port"),
    ("PALS_RANKID", "rmpirun or mpiexec --pmi=pmix"),
    ("ALPS_APP_PE", "rmpirun"),
];

pub enum Invitation {
    Pmi { socket: OwnedFd, rank: Process, size: usize },
    Pmix,
}

/// This process's invitation. `None` means that it was started alone.
pub fn invitation() -> Result<Option<Invitation>> {
    match INVITATIONS.map(|name| env::var_os(name).map(|value| value != TAKEN)) {
        [Some(true), _] => pmi_invitation().map(Some),
        [_, Some(true)] => Ok(Some(Invitation::Pmix)),
        [None, None] => refuse_foreign_launcher().map(|()| None),
        _ => Ok(None),
    }
}

pub fn mark_taken() {
    INVITATIONS.into_iter().for_each(|name| overwrite_variable(name, TAKEN));
}

fn pmi_invitation() -> Result<Invitation> {
    let (rank, size) = (Process(number("PMI_RANK")?), number::<u32>("PMI_SIZE")? as usize);
    if rank.index() >= size {
        return Err(Error::new(Class::Other, format_args!("PMI_RANK={} is not below PMI_SIZE={size}", rank.0)));
    }
    Ok(Invitation::Pmi { socket: adopt_socket(number("PMI_FD")?)?, rank, size })
}

fn adopt_socket(descriptor: RawFd) -> Result<OwnedFd> {
    // SAFETY: both calls accept any number, and `stat` is plain data. The launcher opened the socket for MPI alone,
    // and `TAKEN` keeps it from being adopted twice.
    unsafe {
        let mut status: libc::stat = std::mem::zeroed();
        if libc::fstat(descriptor, &mut status) == 0 && status.st_mode & libc::S_IFMT == libc::S_IFSOCK {
            libc::fcntl(descriptor, libc::F_SETFD, libc::FD_CLOEXEC);
            return Ok(OwnedFd::from_raw_fd(descriptor));
        }
    }
    let fix = "let the program that starts this one pass that descriptor on, or set PMI_FD=-1 to run alone";
    Err(Error::new(Class::Other, format_args!("PMI_FD={descriptor} is not an open socket; {fix}")))
}

/// Running as N jobs of one rank would look like success, so it is an error.
fn refuse_foreign_launcher() -> Result<()> {
    let mut sizes = FOREIGN_SIZES.iter().filter_map(|&(name, fix)| Some((name, number::<u32>(name).ok()?, fix)));
    let sign = FOREIGN_SIGNS.iter().find(|(name, _)| env::var_os(name).is_some());
    // The innermost launcher is likeliest to come first, and a job of one rank needs none.
    let (sign, fix) = match (sign, sizes.next()) {
        (Some(&(name, fix)), _) => (format!("{name} is set"), fix),
        (None, Some((name, size @ 2.., fix))) => (format!("{name}={size}"), fix),
        _ => return Ok(()),
    };
    let cause = format_args!("cannot join this launcher's job ({sign}, but it offers neither PMI_FD nor PMIx)");
    Err(Error::new(Class::Other, format_args!("{cause}; use {fix}, or set PMI_FD={TAKEN} to run alone")))
}

fn number<T: FromStr>(name: &str) -> Result<T> {
    let text = env::var(name).unwrap_or_default();
    text.parse().map_err(|_| Error::new(Class::Other, format_args!("{name} must be a number, but is {text:?}")))
}
