//! Makes and takes calls without ever blocking, and hands over a connection once both ends have proved the secret.
//!
//! A party that has accepted a connection may be busy for hours before it answers, so a handshake has no deadline.
//! The kernel ends it if the other host falls silent, and strangers are shown out when there are too many.

use super::handshake::{Handshake, Name, Secret};
use nix::sys::epoll::{Epoll, EpollCreateFlags, EpollEvent, EpollFlags, EpollTimeout};
use socket2::{Domain, SockRef, Socket, TcpKeepalive, Type};
use std::collections::{BTreeMap, VecDeque};
use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr, TcpListener, TcpStream};
use std::os::fd::{AsFd, BorrowedFd};
use std::time::Duration;

/// Callers that have said nothing yet. Beyond this many the oldest is dropped, and calls again if it is genuine.
const MAX_STRANGERS: usize = 128;
const ATTEMPTS: u32 = 4;
/// Marks a listener's token.
const LISTENER: u64 = 1 << 63;

pub struct Porter {
    secret: Secret,
    me: Name,
    timeout: Duration,
    epoll: Epoll,
    listeners: Vec<TcpListener>,
    /// By token. Tokens are never reused.
    visits: BTreeMap<u64, Visit>,
    /// Oldest first.
    strangers: VecDeque<u64>,
    next_token: u64,
}

/// The end of a handshake. A stream is nonblocking, and fails if its other host is silent for the porter's timeout.
pub enum Meeting {
    Accepted { peer: Name, stream: TcpStream },
    Called { peer: Name, address: SocketAddr, outcome: io::Result<TcpStream> },
}

struct Visit {
    stream: TcpStream,
    handshake: Handshake,
    /// `None` if the other end called.
    call: Option<Call>,
}

#[derive(Clone, Copy)]
struct Call {
    peer: Name,
    address: SocketAddr,
    attempt: u32,
}

impl Porter {
    pub fn new(secret: Secret, me: Name, timeout: Duration) -> io::Result<Self> {
        let epoll = Epoll::new(EpollCreateFlags::EPOLL_CLOEXEC)?;
        let (listeners, visits, strangers) = Default::default();
        Ok(Self { secret, me, timeout, epoll, listeners, visits, strangers, next_token: 0 })
    }

    /// Listens on a free port of this address.
    pub fn listen(&mut self, ip: IpAddr) -> io::Result<SocketAddr> {
        let address = SocketAddr::new(ip, 0);
        // Accepted sockets inherit the options.
        let socket = self.socket(address)?;
        socket.bind(&address.into())?;
        socket.listen(i32::MAX)?;
        self.epoll.add(&socket, EpollEvent::new(EpollFlags::EPOLLIN, LISTENER | self.listeners.len() as u64))?;
        let listener = TcpListener::from(socket);
        let address = listener.local_addr();
        self.listeners.push(listener);
        address
    }

    /// Unless this fails at once, a later poll tells how the call went.
    pub fn call(&mut self, peer: Name, address: SocketAddr) -> io::Result<()> {
        self.dial(Call { peer, address, attempt: 1 })
    }

    /// The addresses at which a call to `peer` has been accepted by some host, but not yet answered.
    pub fn ringing(&self, peer: Name) -> impl Iterator<Item = SocketAddr> {
        self.calls_to(peer).filter_map(|(_, visit)| visit.stream.peer_addr().ok())
    }

    /// Ends the calls to `peer` that are under way.
    pub fn hang_up(&mut self, peer: Name) {
        for token in self.calls_to(peer).map(|(&token, _)| token).collect::<Vec<_>>() {
            self.remove(token);
        }
    }

    /// Does a bounded amount of work. The porter's descriptor is readable while there is more.
    pub fn poll(&mut self) -> io::Result<Vec<Meeting>> {
        let (mut events, mut meetings) = ([EpollEvent::empty(); 64], Vec::new());
        let ready = self.epoll.wait(&mut events, EpollTimeout::ZERO).unwrap_or(0);
        for token in events[..ready].iter().map(EpollEvent::data) {
            let token = if token & LISTENER == 0 { Some(token) } else { self.accept((token ^ LISTENER) as usize)? };
            meetings.extend(token.and_then(|token| self.advance(token)));
        }
        Ok(meetings)
    }

    fn calls_to(&self, peer: Name) -> impl Iterator<Item = (&u64, &Visit)> {
        self.visits.iter().filter(move |(_, visit)| visit.call.is_some_and(|call| call.peer == peer))
    }

    fn socket(&self, address: SocketAddr) -> io::Result<Socket> {
        let socket = Socket::new(Domain::for_address(address), Type::STREAM.nonblocking(), None)?;
        let interval = (self.timeout / 6).max(Duration::from_secs(1));
        socket.set_tcp_nodelay(true)?;
        // BBR spreads a burst over time, and a message is a burst. Only reno is sure to be allowed.
        if socket.tcp_congestion().is_ok_and(|name| name.starts_with(b"bbr")) {
            let _ = socket.set_tcp_congestion(b"cubic").or_else(|_| socket.set_tcp_congestion(b"reno"));
        }
        socket.set_tcp_keepalive(&TcpKeepalive::new().with_time(interval).with_interval(interval))?;
        socket.set_tcp_user_timeout(Some(self.timeout))?;
        Ok(socket)
    }

    /// Lifts the timeout from a stream whose reader may leave it full for long: the kernel takes that for silence.
    pub fn be_patient(stream: &TcpStream) -> io::Result<()> {
        let socket = SockRef::from(stream);
        socket.set_keepalive(false)?;
        socket.set_tcp_user_timeout(None)
    }

    fn dial(&mut self, call: Call) -> io::Result<()> {
        let socket = self.socket(call.address)?;
        match socket.connect(&call.address.into()) {
            Err(cause) if cause.raw_os_error() != Some(libc::EINPROGRESS) => return Err(cause),
            _ => {}
        }
        let handshake = Handshake::call(self.secret, self.me, call.peer);
        self.add(Visit { stream: socket.into(), handshake, call: Some(call) }).map(drop)
    }

    fn accept(&mut self, listener: usize) -> io::Result<Option<u64>> {
        let stream = match self.listeners[listener].accept() {
            Ok((stream, _)) => stream,
            Err(cause) if matches!(cause.raw_os_error(), Some(libc::EMFILE | libc::ENFILE)) => {
                return self.show_out_a_stranger().map(|_| None).ok_or(cause);
            }
            // Any other failure is the caller's.
            Err(_) => return Ok(None),
        };
        stream.set_nonblocking(true)?;
        if self.strangers.len() == MAX_STRANGERS {
            self.show_out_a_stranger();
        }
        let token = self.add(Visit { stream, handshake: Handshake::answer(self.secret, self.me), call: None })?;
        self.strangers.push_back(token);
        Ok(Some(token))
    }

    fn show_out_a_stranger(&mut self) -> Option<Visit> {
        self.remove(*self.strangers.front()?)
    }

    fn add(&mut self, visit: Visit) -> io::Result<u64> {
        let events = EpollFlags::EPOLLIN | EpollFlags::EPOLLOUT | EpollFlags::EPOLLET;
        self.next_token += 1;
        self.epoll.add(&visit.stream, EpollEvent::new(events, self.next_token))?;
        self.visits.insert(self.next_token, visit);
        Ok(self.next_token)
    }

    fn remove(&mut self, token: u64) -> Option<Visit> {
        self.strangers.retain(|&stranger| stranger != token);
        // Closing is not enough: a forked child may share the socket.
        self.visits.remove(&token).inspect(|visit| _ = self.epoll.delete(&visit.stream))
    }

    fn advance(&mut self, token: u64) -> Option<Meeting> {
        let visit = self.visits.get_mut(&token)?;
        let outcome = visit.handshake.advance(&visit.stream);
        if outcome.as_ref().is_err_and(|cause| cause.kind() == ErrorKind::WouldBlock) {
            if !visit.handshake.is_stranger() {
                self.strangers.retain(|&stranger| stranger != token);
            }
            return None;
        }
        let Visit { stream, call, .. } = self.remove(token)?;
        let Some(call @ Call { peer, address, attempt }) = call else {
            return Some(Meeting::Accepted { peer: outcome.ok()?, stream });
        };
        let was_dropped = |cause: &io::Error| {
            matches!(cause.kind(), ErrorKind::UnexpectedEof | ErrorKind::ConnectionReset | ErrorKind::BrokenPipe)
        };
        let outcome = match outcome {
            Err(cause) if was_dropped(&cause) && attempt < ATTEMPTS => {
                Err(self.dial(Call { attempt: attempt + 1, ..call }).err()?)
            }
            outcome => outcome.map(|_| stream),
        };
        Some(Meeting::Called { peer, address, outcome })
    }
}

impl AsFd for Porter {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.epoll.0.as_fd()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::{Read, Write};
    use std::net::Ipv4Addr;

    fn porter(secret: u8, me: Name) -> (Porter, SocketAddr) {
        let mut porter = Porter::new(Secret([secret; 32]), me, Duration::from_secs(600)).unwrap();
        let address = porter.listen(Ipv4Addr::LOCALHOST.into()).unwrap();
        (porter, address)
    }

    /// Polls both until there have been `count` meetings, and describes them.
    fn meetings(mut porters: [&mut Porter; 2], count: usize) -> Vec<String> {
        let mut seen = Vec::new();
        while seen.len() < count {
            seen.extend(porters.iter_mut().flat_map(|porter| porter.poll().unwrap()).map(|meeting| match meeting {
                Meeting::Accepted { peer, .. } => format!("accepted {peer}"),
                Meeting::Called { peer, outcome, .. } => format!("called {peer}: {}", outcome.is_ok()),
            }));
        }
        seen.sort();
        seen
    }

    #[test]
    fn a_wrong_secret_or_a_wrong_listener_fails_the_call() {
        for (secret, name) in [(2, 5), (1, 6)] {
            let ((mut caller, _), (mut listener, address)) = (porter(1, 3), porter(secret, name));
            caller.call(5, address).unwrap();
            assert_eq!(meetings([&mut caller, &mut listener], 1), ["called 5: false"]);
        }
    }

    #[test]
    fn a_slow_caller_gets_in_past_a_crowd_of_strangers() {
        let ((mut caller, _), (mut listener, address)) = (porter(1, 3), porter(1, 5));
        caller.call(5, address).unwrap();
        let mut random = fastrand::Rng::with_seed(1);
        let mut strangers = Vec::new();
        for index in 0..2 * MAX_STRANGERS {
            let mut stream = TcpStream::connect(address).unwrap();
            let garbage: Vec<_> = (0..[0, 9, 999][index % 3]).map(|_| random.u8(..)).collect();
            stream.write_all(&garbage).unwrap();
            strangers.push(stream);
            assert!(listener.poll().unwrap().is_empty() && listener.visits.len() <= MAX_STRANGERS);
        }
        assert_eq!(meetings([&mut caller, &mut listener], 2), ["accepted 3", "called 5: true"]);
        drop(listener);
        assert!(strangers.iter_mut().all(|stream| stream.read(&mut [0]).unwrap_or(0) == 0));
    }
}
