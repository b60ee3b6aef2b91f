//! `rmpirun --status`: a socket named after the launcher's process, on which both ends check the other's user.

use std::io::{self, ErrorKind, Read, Write};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};
use std::time::Duration;

use nix::sys::socket::{getsockopt, sockopt::PeerCredentials};
use nix::unistd::geteuid;

use crate::error::{Attempt, Result};

/// A visitor that does not read holds up the launcher for no longer than this.
const WRITE_LIMIT: Duration = Duration::from_secs(1);
/// Enough to read a large program's debug information.
const READ_LIMIT: Duration = Duration::from_secs(60);

fn address(pid: u32) -> io::Result<SocketAddr> {
    SocketAddr::from_abstract_name(format!("rmpirun-status-{pid}"))
}

pub fn listen() -> io::Result<UnixListener> {
    let listener = UnixListener::bind_addr(&address(std::process::id())?)?;
    listener.set_nonblocking(true).map(|()| listener)
}

/// `None` for another user, who gets no byte.
pub fn admit(listener: &UnixListener) -> io::Result<Option<UnixStream>> {
    let (visitor, _) = listener.accept()?;
    Ok((getsockopt(&visitor, PeerCredentials)?.uid() == geteuid().as_raw()).then_some(visitor))
}

pub fn answer(mut visitor: UnixStream, text: &str) {
    let _ = visitor.set_write_timeout(Some(WRITE_LIMIT)).and_then(|()| visitor.write_all(text.as_bytes()));
}

/// The visitor's end.
pub fn ask(pid: u32) -> Result<String> {
    let ask = || {
        let absent = || io::Error::other("it is no rmpirun that runs a job on this host");
        let mut launcher = UnixStream::connect_addr(&address(pid)?).map_err(|_| absent())?;
        let owner = getsockopt(&launcher, PeerCredentials)?;
        if owner.uid() != geteuid().as_raw() {
            return Err(io::Error::other("the job is another user's"));
        } else if owner.pid() as u32 != pid {
            return Err(absent());
        }
        let mut text = String::new();
        launcher.set_read_timeout(Some(READ_LIMIT))?;
        match launcher.read_to_string(&mut text) {
            Ok(1..) => Ok(text),
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(io::Error::other("it does not answer")),
            _ => Err(io::Error::other("the job has ended")),
        }
    };
    ask().trying_to(&format!("ask process {pid}"))
}
