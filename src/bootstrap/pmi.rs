//! A rank's end of the PMI-1 connection to its launcher.

use std::fmt::Arguments;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};

use nix::errno::Errno;
use nix::sys::socket::{MsgFlags, recv, send};
use parking_lot::Mutex;

use super::mapping::Mapping;
use super::wire::{self, Decoder, LONG_MAPPING_KEY, MAPPING_KEY, MAX_LINE, Message};
use super::{Launcher, Place, Stand, TESTIFY};
use crate::diagnosis::{Inquiry, Testimony};
use crate::error::{Attempt, Class, Error, Result};
use crate::ids::Process;

pub struct Client {
    socket: OwnedFd,
    /// Locked from a request to its reply.
    replies: Mutex<Decoder>,
    /// Present under `rmpirun`. They may come between any two replies.
    inquiries: Option<Mutex<Vec<Inquiry>>>,
    rank: Process,
    store: String,
    mapping: Option<Mapping>,
    wants_profile: bool,
}

impl Client {
    pub fn connect(socket: OwnedFd, rank: Process, size: usize) -> Result<(Place, Self)> {
        let mut client = Self {
            socket,
            replies: Mutex::default(),
            rank,
            store: "".into(),
            mapping: None,
            wants_profile: false,
            inquiries: None,
        };
        let hello = client.call(format_args!("init pmi_version=1 pmi_subversion=1"), "response_to_init")?;
        // rmpirun volunteers these answers in its greeting, which saves three round trips.
        let learn = |field: &str, request: &str, reply: &str| match hello.field(field) {
            Some(value) => Ok(value.to_owned()),
            None => client.call(format_args!("{request}"), reply)?.require(field),
        };
        let store = learn("kvsname", "get_my_kvsname", "my_kvsname")?;
        let app_number = learn("appnum", "get_appnum", "appnum")?.parse().ok();
        client.store = store;
        client.inquiries = hello.field("inquiries").map(|_| Mutex::default());
        client.wants_profile = hello.field("profile") == Some("1");
        let mapping = match hello.field(MAPPING_KEY) {
            Some(LONG_MAPPING_KEY) => String::from_utf8(client.lookup(Process(0), LONG_MAPPING_KEY)?).ok(),
            Some(text) => Some(text.to_owned()),
            None => client.get_text(MAPPING_KEY).ok(),
        };
        client.mapping = mapping.as_deref().and_then(Mapping::parse);
        let host = client.mapping.as_ref().map_or((rank, 1), |mapping| mapping.neighbours(rank, size));
        let secret = hello.field("secret").and_then(|text| hex::FromHex::from_hex(text).ok());
        Ok((Place { rank, size, app_number, host, secret }, client))
    }

    fn get_text(&self, key: &str) -> Result<String> {
        self.call(format_args!("get kvsname={} key={key}", self.store), "get_result")?.require("value")
    }

    fn call(&self, request: Arguments, expected: &str) -> Result<Message> {
        let mut replies = self.replies.lock();
        self.send(request)?;
        let reply = loop {
            if let Some(reply) = self.receive(&mut replies, MsgFlags::empty())? {
                break reply;
            }
        };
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

    /// Sets inquiries aside. `None` if there is nothing else yet.
    fn receive(&self, replies: &mut Decoder, flags: MsgFlags) -> Result<Option<Message>> {
        let mut bytes = [0; MAX_LINE];
        loop {
            while let Some(line) = replies.take()? {
                match self.inquiries.as_ref().zip(Inquiry::from_line(line.text())) {
                    Some((inquiries, inquiry)) => inquiries.lock().push(inquiry),
                    None => return Ok(Some(line)),
                }
            }
            match recv(self.socket.as_raw_fd(), &mut bytes, flags) {
                Err(Errno::EAGAIN) => return Ok(None),
                Err(Errno::EINTR) => {}
                Ok(0) => return Err(Error::new(Class::Other, "the launcher closed its connection")),
                length => replies.feed(&bytes[..length.trying_to("read from the launcher")?]),
            }
        }
    }
}

impl Stand for Client {
    fn socket(&self) -> BorrowedFd<'_> {
        self.socket.as_fd()
    }

    fn inquiries(&self) -> Result<Vec<Inquiry>> {
        // A thread that awaits a reply reads for both.
        self.replies.try_lock().map(|mut replies| self.receive(&mut replies, MsgFlags::MSG_DONTWAIT)).transpose()?;
        Ok(self.inquiries.as_ref().map(|inquiries| std::mem::take(&mut *inquiries.lock())).unwrap_or_default())
    }

    fn testify(&self, testimony: &Testimony) -> Result<()> {
        let bytes = postcard::to_stdvec(testimony).expect("testimony is plain data");
        wire::pieces(&bytes).try_for_each(|piece| self.send(format_args!("{TESTIFY}{piece}")))
    }
}

impl Launcher for Client {
    fn stand(&self) -> Option<&dyn Stand> {
        self.inquiries.as_ref().map(|_| self as _)
    }

    fn universe_size(&self) -> Result<Option<usize>> {
        let size: isize = self.call(format_args!("get_universe_size"), "universe_size")?.require("size")?;
        Ok((size > 0).then_some(size as usize))
    }

    fn host_of(&self, process: Process) -> Option<u32> {
        Some(self.mapping.as_ref()?.host_of(process))
    }

    fn publish(&self, key: &str, value: &[u8]) -> Result<()> {
        for (index, text) in wire::pieces(value).enumerate() {
            let key = wire::piece_key(self.rank, key, index)?;
            self.call(format_args!("put kvsname={} key={key} value={text}", self.store), "put_result")?;
        }
        Ok(())
    }

    fn fence(&self) -> Result<()> {
        self.call(format_args!("barrier_in"), "barrier_out").map(drop)
    }

    fn lookup(&self, owner: Process, key: &str) -> Result<Vec<u8>> {
        wire::join_pieces(owner, key, |piece_key| self.get_text(piece_key))
    }

    fn wants_profile(&self) -> bool {
        self.wants_profile
    }

    fn leave(&self) -> Result<()> {
        self.call(format_args!("finalize"), "finalize_ack").map(drop)
    }

    fn abort(&self, code: i32) -> Result<()> {
        self.send(format_args!("abort exitcode={code}"))
    }
}
