//! What the environment says about how this process was started.

use std::env;
use std::os::fd::{FromRawFd, OwnedFd, RawFd};
use std::str::FromStr;

use crate::error::{Class, Error, Result};
use crate::ids::Process;

/// `PMI_FD` once a rank has taken the connection. A program that the rank starts is then a job of its own, unless
/// another launcher sets the variable anew.
const TAKEN: RawFd = -1;

/// The variable in which each launcher gives the job's size, and how to start the job so that ranks can join it.
const FOREIGN_SIZES: [(&str, &str); 3] = [
    ("OMPI_COMM_WORLD_SIZE", "rmpirun in place of Open MPI's mpirun"),
    ("PMI_SIZE", "rmpirun, or a launcher that sets PMI_FD"),
    ("SLURM_STEP_NUM_TASKS", "srun --mpi=pmi2"),
];

/// A place in a job.
pub struct Invitation {
    pub socket: OwnedFd,
    pub rank: Process,
    pub size: usize,
}

/// Takes this process's invitation. `None` means that it was started alone.
pub fn take_invitation() -> Result<Option<Invitation>> {
    if env::var_os("PMI_FD").is_none() {
        return refuse_foreign_launcher().map(|()| None);
    }
    let descriptor = number("PMI_FD")?;
    if descriptor == TAKEN {
        return Ok(None);
    }
    let (rank, size) = (Process(number("PMI_RANK")?), number::<u32>("PMI_SIZE")? as usize);
    if rank.index() >= size {
        return Err(Error::new(Class::Other, format_args!("PMI_RANK={} is not below PMI_SIZE={size}", rank.0)));
    }
    let socket = adopt_socket(descriptor)?;
    // SAFETY: the variable exists, so the C library swaps one pointer and frees nothing that a reader could hold.
    unsafe { env::set_var("PMI_FD", TAKEN.to_string()) };
    Ok(Some(Invitation { socket, rank, size }))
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
    let (sign, fix) = match sizes.next() {
        Some((name, size @ 2.., fix)) => (format!("{name}={size}"), fix),
        None if env::var_os("PMIX_RANK").is_some() => ("PMIX_RANK is set".into(), "rmpirun or srun --mpi=pmi2"),
        _ => return Ok(()),
    };
    Err(Error::new(Class::Other, format_args!("cannot join this launcher's job ({sign}, but no PMI_FD); use {fix}")))
}

fn number<T: FromStr>(name: &str) -> Result<T> {
    let text = env::var(name).unwrap_or_default();
    text.parse().map_err(|_| Error::new(Class::Other, format_args!("{name} must be a number, but is {text:?}")))
}
