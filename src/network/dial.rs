//! Calls a [`Reception`](super::Reception) at all its addresses at once, and claims the first call that gets through.

use super::{Meeting, Name, Porter};
use std::io::{self, Write};
use std::net::{SocketAddr, TcpStream};

pub struct Dial {
    /// It is readable when [`poll`](Self::poll) has work.
    pub porter: Porter,
    ringing: Vec<SocketAddr>,
    failures: Vec<String>,
}

pub(super) fn claim(mut stream: TcpStream) -> io::Result<TcpStream> {
    stream.write_all(&[0]).map(|()| stream)
}

impl Dial {
    pub fn start(porter: Porter, peer: Name, addresses: Vec<SocketAddr>) -> Self {
        let mut dial = Self { porter, ringing: addresses.clone(), failures: Vec::new() };
        for address in addresses {
            dial.porter.call(peer, address).unwrap_or_else(|cause| dial.give_up(address, cause));
        }
        dial
    }

    /// Whether some call may still get through.
    pub fn is_ringing(&self) -> bool {
        !self.ringing.is_empty()
    }

    pub fn poll(&mut self) -> io::Result<Option<TcpStream>> {
        for meeting in self.porter.poll()? {
            let Meeting::Called { address, outcome, .. } = meeting else { continue };
            match outcome.and_then(claim) {
                Ok(stream) => return Ok(Some(stream)),
                Err(cause) => self.give_up(address, cause),
            }
        }
        Ok(None)
    }

    /// What has become of each call.
    pub fn failures(mut self) -> String {
        self.failures.extend(self.ringing.iter().map(|address| format!("{address}: no answer")));
        self.failures.join("; ")
    }

    fn give_up(&mut self, address: SocketAddr, cause: io::Error) {
        self.ringing.retain(|&other| other != address);
        self.failures.push(format!("{address}: {cause}"));
    }
}
