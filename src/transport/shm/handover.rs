//! How a host's first rank hands the shared memory to the others.
//!
//! It listens on a randomly named abstract socket. Each end checks the other's user, and a guest presents a secret
//! that only the job's key-value store holds. A rank that cannot reach the socket uses another transport.

use super::host::Host;
use crate::bootstrap::Job;
use crate::error::Result;
use crate::system;
use nix::sys::socket::{self, ControlMessage, ControlMessageOwned, MsgFlags, sockopt};
use std::fs::File;
use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::os::fd::{AsRawFd, FromRawFd, RawFd};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};

const KEY: &str = "shm";
/// Starts what the first rank publishes in place of an invitation. A guest may be the first to report the reason.
const REFUSAL: &str = "the host's first rank offers no shm: ";

/// The socket's name, then the secret.
type Invitation = [[u8; 16]; 2];

/// Every rank of the job calls this. The inner error says why this rank has no shared memory.
pub fn meet(job: &Job, allowed: bool) -> Result<io::Result<Host>> {
    let (leader, ranks) = job.host();
    let willing = match (allowed, ranks) {
        (false, _) => Err(io::Error::other("RMPI_TRANSPORTS excludes shm")),
        (_, 1) => Err(io::Error::other("no other rank is on this host")),
        _ => Ok(()),
    };
    // The fences mean: invitation published, guests connected, roster complete.
    let memory = if job.rank() == leader {
        let invitation: Invitation = system::random();
        let hosting = willing.and_then(|()| {
            let memory = Host::create_memory(ranks)?;
            // The copy holds a descriptor for accepting guests, so that a shortage shows while they can be told.
            Ok((UnixListener::bind_addr(&address(&invitation)?)?, memory.try_clone()?, memory))
        });
        let refusal = hosting.as_ref().err().map(|cause| format!("{REFUSAL}{cause}"));
        job.publish(KEY, refusal.as_ref().map_or(invitation.as_flattened(), String::as_bytes))?;
        job.fence()?;
        job.fence()?;
        hosting.and_then(|(listener, spare, memory)| {
            drop(spare);
            serve(&listener, &invitation, &memory).map(|()| memory)
        })
    } else {
        job.fence()?;
        let invitation = job.lookup(leader, KEY)?;
        let stream = willing.and_then(|()| connect(&invitation));
        job.fence()?;
        stream.and_then(|stream| receive(&stream))
    };
    let host = memory.and_then(|memory| Host::join(&memory, ranks, job.rank()));
    job.fence()?;
    Ok(host)
}

fn address(invitation: &Invitation) -> io::Result<SocketAddr> {
    SocketAddr::from_abstract_name([b"rmpi".as_slice(), &invitation[0]].concat())
}

fn check_user(stream: &UnixStream) -> io::Result<()> {
    let same = socket::getsockopt(stream, sockopt::PeerCredentials)?.uid() == nix::unistd::geteuid().as_raw();
    same.then_some(()).ok_or_else(|| io::Error::other("the host's first rank runs as another user"))
}

fn connect(invitation: &[u8]) -> io::Result<UnixStream> {
    if invitation.starts_with(REFUSAL.as_bytes()) {
        return Err(io::Error::other(String::from_utf8_lossy(invitation)));
    }
    let invitation: &Invitation = invitation.as_chunks().0.try_into().map_err(io::Error::other)?;
    let mut stream = UnixStream::connect_addr(&address(invitation)?)?;
    check_user(&stream)?;
    stream.write_all(&invitation[1])?;
    Ok(stream)
}

/// Every real guest has already connected and written, so this never waits.
fn serve(listener: &UnixListener, invitation: &Invitation, memory: &File) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    while let Ok((mut guest, _)) = listener.accept() {
        guest.set_nonblocking(true)?;
        let mut secret = [0; 16];
        if check_user(&guest).is_ok() && guest.read_exact(&mut secret).is_ok() && secret == invitation[1] {
            let rights = [ControlMessage::ScmRights(&[memory.as_raw_fd()])];
            // A guest that gets nothing falls back by itself.
            let _ =
                socket::sendmsg::<()>(guest.as_raw_fd(), &[IoSlice::new(&[0])], &rights, MsgFlags::MSG_NOSIGNAL, None);
        }
    }
    Ok(())
}

fn receive(stream: &UnixStream) -> io::Result<File> {
    let (mut byte, mut space) = ([0], nix::cmsg_space!(RawFd));
    let mut data = [IoSliceMut::new(&mut byte)];
    loop {
        match socket::recvmsg::<()>(stream.as_raw_fd(), &mut data, Some(&mut space), MsgFlags::MSG_CMSG_CLOEXEC) {
            Err(nix::Error::EINTR) => {}
            message => {
                return match message?.cmsgs()?.next() {
                    // SAFETY: the kernel has just made this descriptor for us.
                    Some(ControlMessageOwned::ScmRights(fds)) => Ok(unsafe { File::from_raw_fd(fds[0]) }),
                    _ => Err(io::Error::other("the host's first rank sent no memory")),
                };
            }
        }
    }
}
