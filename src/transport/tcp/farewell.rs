//! Leaving while the peers go on, as the processes of different jobs do. A link that ends without a farewell is lost.

use super::{Frames, Header, Recipient, Tcp};
use crate::error::Result;
use crate::transport::Appetite;
use std::net::TcpStream;
use std::os::fd::AsRawFd;
use std::time::Duration;

pub const FAREWELL: Header = Header { kind: u8::MAX, words: [0; 2] };

impl Tcp {
    /// Closing a socket can drop what it has yet to send, so this waits until the peers' hosts have it all.
    pub fn leave(mut self) -> Result<()> {
        self.is_leaving = true;
        for index in 0..self.links.len() {
            if self.links[index].rails.is_some() {
                self.links[index].outbox.push(FAREWELL, 0, |_| ());
                self.holding.push(index);
            }
        }
        let has_undelivered =
            |tcp: &Self| tcp.links.iter().flat_map(|link| &link.rails).any(|it| it.data.iter().any(is_sending));
        while self.has_unsent() || has_undelivered(&self) {
            if !self.poll(&mut |_, _, _: &[u8]| Appetite::More)? {
                std::thread::sleep(Duration::from_micros(100));
            }
        }
        Ok(())
    }

    /// Reads what a link still holds after one of its sockets has failed. That may end in a farewell.
    pub(super) fn hear_out(&mut self, index: usize, recipient: &mut dyn Recipient) -> Result<()> {
        while self.serve(index, recipient)? {}
        let link = &self.links[index];
        match &link.rails {
            Some(rails) if !self.is_leaving => return Err(link.lost(rails.failure())),
            Some(_) => self.hang_up(index),
            None => {}
        }
        Ok(())
    }

    pub(super) fn hang_up(&mut self, index: usize) {
        let link = &mut self.links[index];
        link.rails.take().inspect(|rails| rails.streams().for_each(|stream| _ = self.epoll.delete(stream)));
        link.outbox = Frames::default();
        self.stuck -= usize::from(std::mem::take(&mut link.is_stuck));
        self.holding.retain(|&held| held != index);
        self.departed.push(link.peer);
    }
}

/// Whether the other host has yet to acknowledge some bytes.
fn is_sending(stream: &TcpStream) -> bool {
    let mut bytes: libc::c_int = 0;
    // SAFETY: the request writes one integer.
    unsafe { libc::ioctl(stream.as_raw_fd(), libc::TIOCOUTQ, &mut bytes) == 0 && bytes > 0 }
}
