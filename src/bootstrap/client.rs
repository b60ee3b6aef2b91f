//! A rank's end of the PMI-1 connection to its launcher.

use std::fmt::{Arguments, Write};
use std::os::fd::{AsRawFd, OwnedFd};

use nix::errno::Errno;
use nix::sys::socket::{MsgFlags, recv, send};
use parking_lot::Mutex;

use super::wire::{Decoder, MAPPING_KEY, MAX_KEY, MAX_LINE, Message};
use crate::error::{Attempt, Class, Error, Result};

/// Bytes per stored value. In hexadecimal, a `put` then fits the one read of 1024 bytes that Slurm gives it.
const PIECE: usize = 256;

pub struct Client {
    socket: OwnedFd,
    /// Locked from a request to its reply.
    replies: Mutex<Decoder>,
    store: String,
    pub app_number: Option<u32>,
    pub mapping: Option<String>,
}

impl Client {
    pub fn connect(socket: OwnedFd) -> Result<Self> {
        let mut client = Self { socket, replies: Mutex::default(), store: "".into(), app_number: None, mapping: None };
        let hello = client.call(format_args!("init pmi_version=1 pmi_subversion=1"), "response_to_init")?;
        // rmpirun volunteers these answers in its greeting, which saves three round trips.
        let learn = |field: &str, request: &str, reply: &str| match hello.field(field) {
            Some(value) => Ok(value.to_owned()),
            None => client.call(format_args!("{request}"), reply)?.require(field),
        };
        let store = learn("kvsname", "get_my_kvsname", "my_kvsname")?;
        client.app_number = learn("appnum", "get_appnum", "appnum")?.parse().ok();
        client.store = store;
        client.mapping = hello.field(MAPPING_KEY).map(str::to_owned).or_else(|| client.get_text(MAPPING_KEY).ok());
        Ok(client)
    }

    pub fn universe_size(&self) -> Result<Option<usize>> {
        let size: isize = self.call(format_args!("get_universe_size"), "universe_size")?.require("size")?;
        Ok((size > 0).then_some(size as usize))
    }

    /// Stores the value in pieces of `LENGTH:HEX`, where `LENGTH` is that of the whole value.
    pub fn put(&self, key: &str, value: &[u8]) -> Result<()> {
        for index in 0..value.len().div_ceil(PIECE).max(1) {
            let mut text = format!("{}:", value.len());
            for byte in value[index * PIECE..].iter().take(PIECE) {
                write!(text, "{byte:02x}").trying_to("encode a value")?;
            }
            let key = piece_key(key, index)?;
            self.call(format_args!("put kvsname={} key={key} value={text}", self.store), "put_result")?;
        }
        Ok(())
    }

    pub fn get(&self, key: &str) -> Result<Vec<u8>> {
        let mut value = Vec::new();
        for index in 0.. {
            let text = self.get_text(&piece_key(key, index)?)?;
            let (length, piece) = decode_piece(&text).ok_or("it is malformed").trying_to(&format!("read {key}"))?;
            value.extend(piece);
            if value.len() >= length {
                break;
            }
        }
        Ok(value)
    }

    pub fn fence(&self) -> Result<()> {
        self.call(format_args!("barrier_in"), "barrier_out").map(drop)
    }

    pub fn leave(&self) -> Result<()> {
        self.call(format_args!("finalize"), "finalize_ack").map(drop)
    }

    /// Takes no lock, so it works while another thread waits in a fence.
    pub fn abort(&self, code: i32) -> Result<()> {
        self.send(format_args!("abort exitcode={code}"))
    }

    fn get_text(&self, key: &str) -> Result<String> {
        self.call(format_args!("get kvsname={} key={key}", self.store), "get_result")?.require("value")
    }

    fn call(&self, request: Arguments, expected: &str) -> Result<Message> {
        let mut replies = self.replies.lock();
        self.send(request)?;
        let reply = self.receive(&mut replies)?;
        if reply.command() == expected && reply.succeeded() {
            return Ok(reply);
        }
        Err(Error::new(Class::Other, format_args!("the launcher answered \"{request}\" with {:?}", reply.text())))
    }

    fn send(&self, request: Arguments) -> Result<()> {
        let line = format!("cmd={request}\n");
        let mut rest = line.as_bytes();
        while !rest.is_empty() {
            match send(self.socket.as_raw_fd(), rest, MsgFlags::MSG_NOSIGNAL) {
                Err(Errno::EINTR) => {}
                sent => rest = &rest[sent.trying_to("write to the launcher")?..],
            }
        }
        Ok(())
    }

    fn receive(&self, replies: &mut Decoder) -> Result<Message> {
        let mut bytes = [0; MAX_LINE];
        loop {
            if let Some(reply) = replies.take()? {
                return Ok(reply);
            }
            match recv(self.socket.as_raw_fd(), &mut bytes, MsgFlags::empty()) {
                Err(Errno::EINTR) => {}
                Ok(0) => return Err(Error::new(Class::Other, "the launcher closed its connection")),
                length => replies.feed(&bytes[..length.trying_to("read from the launcher")?]),
            }
        }
    }
}

fn piece_key(key: &str, index: usize) -> Result<String> {
    let piece = format!("{key}.{index}");
    if piece.len() <= MAX_KEY && key.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'=') {
        return Ok(piece);
    }
    Err(Error::new(Class::Intern, format_args!("{key:?} is not a valid PMI key")))
}

fn decode_piece(text: &str) -> Option<(usize, Vec<u8>)> {
    let (length, hex) = text.split_once(':')?;
    let bytes = (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok());
    Some((length.parse().ok()?, bytes.collect::<Option<_>>()?))
}
