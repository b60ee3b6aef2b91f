//! The connections to one peer, as one stream of bytes.
//!
//! The stream takes the rails in turn, a stripe on each, so both ends know the next rail by counting. Beside each
//! rail lies a *sentinel*: a connection that stays idle, and so fails only if the peer's host falls silent. A rail
//! cannot tell that from a peer that is too busy to read.

use nix::sys::epoll::{Epoll, EpollEvent, EpollFlags};
use socket2::SockRef;
use std::io::{self, ErrorKind, IoSlice, IoSliceMut, Read};
use std::net::TcpStream;

/// Well below what a socket buffers, so that all the rails run at once.
const STRIPE: u64 = 128 << 10;

pub struct Rails {
    pub data: Vec<TcpStream>,
    pub sentinels: Vec<TcpStream>,
    sent: u64,
    received: u64,
    /// The rails that epoll watches for input and for room.
    watched: [Option<usize>; 2],
}

impl Rails {
    pub fn new(data: Vec<TcpStream>, sentinels: Vec<TcpStream>) -> Self {
        Self { data, sentinels, sent: 0, received: 0, watched: [None; 2] }
    }

    pub fn streams(&self) -> impl Iterator<Item = &TcpStream> {
        self.data.iter().chain(&self.sentinels)
    }

    /// Such as `10.1.0.2 and 10.2.0.2`.
    pub fn far_ends(&self) -> String {
        let ips = self.data.iter().filter_map(|stream| Some(stream.peer_addr().ok()?.ip().to_string()));
        ips.collect::<Vec<_>>().join(" and ")
    }

    /// The rail that carries the byte at `position`, and how many bytes it carries from there.
    fn rail_at(&self, position: u64) -> (usize, usize) {
        match self.data.len() as u64 {
            1 => (0, usize::MAX),
            rails => ((position / STRIPE % rails) as usize, (STRIPE - position % STRIPE) as usize),
        }
    }

    /// Writes one part after the other, and returns how much the kernel took. A failure shows in the next poll.
    pub fn write(&mut self, mut parts: [&[u8]; 2]) -> usize {
        let start = self.sent;
        loop {
            let (rail, room) = self.rail_at(self.sent);
            let first = &parts[0][..parts[0].len().min(room)];
            let second = &parts[1][..parts[1].len().min(room - first.len())];
            let socket = SockRef::from(&self.data[rail]);
            let written = match second {
                [] => socket.send_with_flags(first, libc::MSG_NOSIGNAL),
                _ => socket.send_vectored_with_flags(&[first, second].map(IoSlice::new), libc::MSG_NOSIGNAL),
            };
            let written = written.unwrap_or(0);
            self.sent += written as u64;
            parts = [&parts[0][written.min(first.len())..], &parts[1][written.saturating_sub(first.len())..]];
            if written < room || parts.iter().all(|part| part.is_empty()) {
                return (self.sent - start) as usize;
            }
        }
    }

    /// Fills one part after the other, and returns how much came.
    pub fn read(&mut self, [first, second]: [&mut [u8]; 2]) -> io::Result<usize> {
        let (rail, room) = self.rail_at(self.received);
        let first_len = first.len().min(room);
        let second_len = second.len().min(room - first_len);
        let (first, second, mut stream) = (&mut first[..first_len], &mut second[..second_len], &self.data[rail]);
        let read = match first {
            [] => stream.read(second),
            _ => stream.read_vectored(&mut [first, second].map(IoSliceMut::new)),
        };
        match read {
            Ok(0) => Err(self.failure()),
            Err(cause) if matches!(cause.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => Ok(0),
            read => read.inspect(|&len| self.received += len as u64),
        }
    }

    /// Has epoll report the rail that is next to be read, and if asked the one that is next to be written.
    pub fn watch(&mut self, epoll: &Epoll, token: u64, wants_room: bool) -> io::Result<()> {
        let now = [Some(self.rail_at(self.received).0), wants_room.then(|| self.rail_at(self.sent).0)];
        let before = std::mem::replace(&mut self.watched, now);
        for (rail, stream) in self.data.iter().enumerate().filter(|_| before != now) {
            let flags = |[input, room]: [Option<usize>; 2]| {
                let flag = |watched, flag| if watched == Some(rail) { flag } else { EpollFlags::empty() };
                flag(input, EpollFlags::EPOLLIN) | flag(room, EpollFlags::EPOLLOUT)
            };
            if flags(before) != flags(now) {
                epoll.modify(stream, &mut EpollEvent::new(flags(now), token))?;
            }
        }
        Ok(())
    }

    /// Why one of the connections has ended.
    pub fn failure(&self) -> io::Error {
        let cause = self.streams().find_map(|stream| stream.take_error().ok()?);
        cause.unwrap_or_else(|| io::Error::other("it closed the connection"))
    }
}
