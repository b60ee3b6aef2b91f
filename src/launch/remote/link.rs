//! The connection between the launcher and an agent: messages, each behind its length.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::os::fd::AsFd;

use nix::poll::PollFlags;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::launch::events::{Event, Watch};
use crate::launch::protocol::CHUNK;

/// Room for the seats of the largest job.
const MAX_MESSAGE: usize = 64 << 20;

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    let body = postcard::to_stdvec(message).expect("messages are plain data");
    [&(body.len() as u32).to_le_bytes()[..], &body].concat()
}

/// The message at the start of `bytes`, once all of it is there, and how many bytes it took.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> io::Result<Option<(T, usize)>> {
    let Some((&length, rest)) = bytes.split_first_chunk() else { return Ok(None) };
    let (length, garbled) = (u32::from_le_bytes(length) as usize, || io::Error::other("a message was garbled"));
    if length > MAX_MESSAGE {
        return Err(garbled());
    }
    let Some(body) = rest.get(..length) else { return Ok(None) };
    Ok(Some((postcard::from_bytes(body).map_err(|_| garbled())?, size_of::<u32>() + length)))
}

pub struct Link {
    socket: TcpStream,
    incoming: Vec<u8>,
    outgoing: VecDeque<u8>,
}

impl Link {
    /// Takes a nonblocking socket.
    pub fn new(socket: TcpStream) -> Self {
        Self { socket, incoming: Vec::new(), outgoing: VecDeque::new() }
    }

    pub fn queue(&mut self, message: &impl Serialize) {
        self.outgoing.extend(encode(message));
    }

    /// Writes what fits. A broken connection shows when it is read.
    pub fn flush(&mut self) {
        while !self.outgoing.is_empty() {
            match self.socket.write(self.outgoing.as_slices().0) {
                Ok(length) => drop(self.outgoing.drain(..length)),
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                Err(_) => self.outgoing.clear(),
            }
        }
    }

    pub fn watch<'a>(&'a self, number: usize, watch: &mut Watch<'a>) {
        let writing = if self.outgoing.is_empty() { PollFlags::empty() } else { PollFlags::POLLOUT };
        watch.add(Event::Link(number), self.socket.as_fd(), PollFlags::POLLIN | writing);
    }

    /// Reads once. The end of the connection is an error.
    pub fn receive<T: DeserializeOwned>(&mut self) -> io::Result<Vec<T>> {
        let mut bytes = [0; 2 * CHUNK];
        match self.socket.read(&mut bytes) {
            Ok(0) => return Err(io::Error::new(ErrorKind::UnexpectedEof, "the connection was closed")),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            length => self.incoming.extend(&bytes[..length?]),
        }
        let (mut messages, mut used) = (Vec::new(), 0);
        while let Some((message, length)) = decode(&self.incoming[used..])? {
            messages.push(message);
            used += length;
        }
        self.incoming.drain(..used);
        Ok(messages)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::Briefing;
    use super::*;
    use crate::launch::protocol::{Order, Report};

    proptest! {
        #![proptest_config(crate::simulation::seeded(4000))]

        #[test]
        fn a_message_is_read_when_it_is_whole(rank: usize, line in ".{0,20}", cut: prop::sample::Index) {
            let order = Order::Reply(rank, line);
            let bytes = encode(&order);
            prop_assert_eq!(decode::<Order>(&bytes[..cut.index(bytes.len())]).unwrap(), None);
            prop_assert_eq!(decode(&bytes.repeat(2)).unwrap(), Some((order, bytes.len())));
        }

        /// Small bytes are valid tags and lengths, so they reach deep into a message.
        #[test]
        fn garbage_is_one_message_or_an_error(body in prop::collection::vec(prop_oneof![4 => 0..7u8, 1 => any::<u8>()], 0..90)) {
            let bytes = [&(body.len() as u32).to_le_bytes()[..], &body].concat();
            fn taken<T: DeserializeOwned>(bytes: &[u8]) -> Option<usize> {
                decode::<T>(bytes).map_or(Some(bytes.len()), |message| Some(message?.1))
            }
            prop_assert_eq!([taken::<Order>, taken::<Report>, taken::<Briefing>].map(|taken| taken(&bytes)), [Some(bytes.len()); 3]);
        }
    }

    #[test]
    fn an_absurd_length_is_refused_at_once() {
        assert!(decode::<Order>(&[255; 4]).is_err());
    }
}
