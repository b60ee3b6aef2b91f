//! TCP over loopback.
//!
//! A rank connects on its first send, unless the peer already has. If both connect at once, each keeps sending on
//! its own connection and reads both. A connection opens with the caller's rank and the listener's secret.

use super::frames::Frames;
use super::packet::{Appetite, Header};
use crate::bootstrap::Job;
use crate::error::{Attempt, Class, Error, Result};
use crate::ids::Process;
use crate::system;
use nix::sys::epoll::{Epoll, EpollCreateFlags, EpollEvent, EpollFlags, EpollTimeout};
use rustc_hash::FxHashMap;
use slab::Slab;
use socket2::{Domain, Socket, Type};
use std::io::{self, ErrorKind, Read};
use std::net::{Ipv4Addr, SocketAddr};
use std::os::fd::{AsFd, BorrowedFd};
use std::sync::Arc;

pub const FRAGMENT: usize = 64 << 10;
const LISTENER: u64 = u64::MAX;
/// A greeting is one frame with no payload but the caller's rank.
const GREETING_BYTES: usize = 64;

type Secret = [u64; 2];

pub struct Tcp {
    job: Arc<Job>,
    listener: Socket,
    secret: Secret,
    epoll: Epoll,
    connections: Slab<Connection>,
    /// The connection that carries this rank's packets to each peer.
    outbound: FxHashMap<Process, usize>,
    /// How many connections hold bytes that the kernel has not taken.
    clogged: usize,
}

struct Connection {
    socket: Socket,
    /// Unknown until the greeting arrives.
    peer: Option<Process>,
    received: Frames,
    unsent: Frames,
    clogged: bool,
}

fn card_key(process: Process) -> String {
    format!("rmpi-tcp-{}", process.0)
}

fn new_socket() -> io::Result<Socket> {
    let socket = Socket::new(Domain::IPV4, Type::STREAM.nonblocking(), None)?;
    socket.set_tcp_nodelay(true)?;
    Ok(socket)
}

impl Tcp {
    /// Publishes this rank's address. The job must fence before anyone sends.
    pub fn listen(job: Arc<Job>) -> Result<Self> {
        let open = || -> io::Result<_> {
            let (listener, epoll) = (new_socket()?, Epoll::new(EpollCreateFlags::EPOLL_CLOEXEC)?);
            listener.bind(&SocketAddr::from((Ipv4Addr::LOCALHOST, 0)).into())?;
            listener.listen(i32::MAX)?;
            epoll.add(&listener, EpollEvent::new(EpollFlags::EPOLLIN, LISTENER))?;
            Ok((listener.local_addr()?.as_socket().map_or(0, |address| address.port()), listener, epoll))
        };
        let (port, listener, epoll) = open().trying_to("listen for TCP connections")?;
        let secret: Secret = system::random();
        job.put(&card_key(job.rank()), bytemuck::bytes_of(&[port.into(), secret[0], secret[1]]))?;
        Ok(Self { job, listener, secret, epoll, connections: Slab::new(), outbound: FxHashMap::default(), clogged: 0 })
    }

    fn add(&mut self, socket: Socket, peer: Option<Process>) -> io::Result<usize> {
        self.epoll.add(&socket, EpollEvent::new(EpollFlags::EPOLLIN, self.connections.vacant_key() as u64))?;
        let (received, unsent) = Default::default();
        Ok(self.connections.insert(Connection { socket, peer, received, unsent, clogged: false }))
    }

    fn connect(&mut self, peer: Process) -> Result<usize> {
        let action = format!("connect to rank {} over TCP", peer.0);
        let card = self.job.get(&card_key(peer)).trying_to(&action)?;
        let [port, words @ ..] = bytemuck::try_pod_read_unaligned::<[u64; 3]>(&card).trying_to(&action)?;
        let socket = new_socket().trying_to(&action)?;
        match socket.connect(&SocketAddr::from((Ipv4Addr::LOCALHOST, port as u16)).into()) {
            Err(cause) if cause.raw_os_error() != Some(libc::EINPROGRESS) => return Err(cause).trying_to(&action),
            _ => {}
        }
        let index = self.add(socket, Some(peer)).trying_to(&action)?;
        let rank = self.job.rank().0.to_le_bytes();
        self.connections[index]
            .unsent
            .push(Header { kind: 0, words }, rank.len(), |space| space.copy_from_slice(&rank));
        self.outbound.insert(peer, index);
        Ok(index)
    }

    /// Returns false if there is no room.
    pub fn send(&mut self, to: Process, header: Header, len: usize, fill: impl FnOnce(&mut [u8])) -> Result<bool> {
        let index = match self.outbound.get(&to) {
            Some(&index) => index,
            None => self.connect(to)?,
        };
        if self.connections[index].clogged {
            return Ok(false);
        }
        self.connections[index].unsent.push(header, len, fill);
        self.write(index).map(|_| true)
    }

    /// Returns whether the kernel took anything.
    fn write(&mut self, index: usize) -> Result<bool> {
        let connection = &mut self.connections[index];
        let written = match connection.socket.send_with_flags(connection.unsent.unread(), libc::MSG_NOSIGNAL) {
            Ok(written) => written,
            Err(cause) if matches!(cause.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => 0,
            Err(cause) => return Err(connection.lost(cause)),
        };
        connection.unsent.consume(written);
        if connection.clogged == connection.unsent.is_empty() {
            connection.clogged ^= true;
            let mut events = EpollFlags::EPOLLIN;
            events.set(EpollFlags::EPOLLOUT, connection.clogged);
            self.clogged = if connection.clogged { self.clogged + 1 } else { self.clogged - 1 };
            self.epoll
                .modify(&connection.socket, &mut EpollEvent::new(events, index as u64))
                .trying_to("watch a socket")?;
        }
        Ok(written > 0)
    }

    pub fn has_unsent(&self) -> bool {
        self.clogged > 0
    }

    /// Returns whether anything happened.
    pub fn poll(&mut self, deliver: &mut dyn FnMut(Process, Header, &[u8]) -> Appetite) -> Result<bool> {
        let mut events = [EpollEvent::empty(); 32];
        let ready = self.epoll.wait(&mut events, EpollTimeout::ZERO).unwrap_or(0);
        for event in &events[..ready] {
            if event.data() == LISTENER {
                self.accept().trying_to("accept a TCP connection")?;
                continue;
            }
            let index = event.data() as usize;
            if self.connections[index].clogged {
                self.write(index)?;
            }
            self.read(index, deliver)?;
        }
        Ok(ready > 0)
    }

    fn accept(&mut self) -> io::Result<()> {
        match self.listener.accept() {
            Ok((socket, _)) => socket.set_nonblocking(true).and_then(|()| self.add(socket, None)).map(drop),
            Err(cause) if matches!(cause.kind(), ErrorKind::WouldBlock | ErrorKind::ConnectionAborted) => Ok(()),
            Err(cause) => Err(cause),
        }
    }

    fn read(&mut self, index: usize, deliver: &mut dyn FnMut(Process, Header, &[u8]) -> Appetite) -> Result<()> {
        let connection = &mut self.connections[index];
        let wanted = if connection.peer.is_some() { 2 * FRAGMENT } else { GREETING_BYTES };
        match connection.received.append(wanted, |space| connection.socket.read(space)) {
            Ok(1..) => {}
            Err(cause) if matches!(cause.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => return Ok(()),
            // The launcher reports a peer that died. One that finished may close first.
            _ => {
                self.close(index);
                return Ok(());
            }
        }
        if connection.peer.is_none() {
            let greeting = connection.received.pop(|header, rank| {
                let rank = u32::from_le_bytes(rank.try_into().ok()?);
                (header.words == self.secret && (rank as usize) < self.job.size()).then_some(Process(rank))
            });
            match greeting {
                Some(Some(peer)) => {
                    connection.peer = Some(peer);
                    self.outbound.entry(peer).or_insert(index);
                }
                None if connection.received.unread().len() < GREETING_BYTES => {}
                _ => self.close(index),
            }
        }
        if let Some(Connection { peer: Some(peer), received, .. }) = self.connections.get_mut(index) {
            // Nothing would announce a frame left in the buffer, so all are delivered.
            while received.pop(|header, payload| deliver(*peer, header, payload)).is_some() {}
        }
        Ok(())
    }

    fn close(&mut self, index: usize) {
        let connection = self.connections.remove(index);
        // A forked child may share the socket, and would keep it in the set.
        let _ = self.epoll.delete(&connection.socket);
        self.clogged -= usize::from(connection.clogged);
        if let Some(peer) = connection.peer
            && self.outbound.get(&peer) == Some(&index)
        {
            self.outbound.remove(&peer);
        }
    }

    /// Closing a socket with unread bytes drops those still to be sent, so nobody closes before all are done.
    pub fn close_together(&self) -> Result<()> {
        self.job.fence()
    }

    /// Readable when a poll has work.
    pub fn readiness(&self) -> BorrowedFd<'_> {
        self.epoll.0.as_fd()
    }
}

impl Connection {
    fn lost(&self, cause: io::Error) -> Error {
        let rank = self.peer.map_or(0, |peer| peer.0);
        Error::new(Class::Other, format_args!("lost the TCP connection to rank {rank}: {cause}"))
    }
}
