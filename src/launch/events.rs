//! The one `poll` around which the launcher and its agents run.

use std::os::fd::{AsFd, BorrowedFd};
use std::time::Instant;

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, ppoll};

use crate::error::{Attempt, Result};

#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Signal,
    /// A rank of this host has sent a PMI request.
    Request(usize),
    Output(usize),
    /// The launcher's own output takes more.
    Writable,
    /// The launcher's own input has more.
    Input,
    /// A pipe to a child takes more.
    Feed(usize),
    /// Between the launcher and an agent.
    Link(usize),
    /// News of the connections that have yet to prove the secret.
    Call,
    /// Somebody runs `rmpirun --status`.
    Visitor,
}

/// What to wait for.
#[derive(Default)]
pub struct Watch<'a> {
    events: Vec<Event>,
    descriptors: Vec<PollFd<'a>>,
    until: Option<Instant>,
}

impl<'a> Watch<'a> {
    pub fn add(&mut self, event: Event, descriptor: BorrowedFd<'a>, flags: PollFlags) {
        self.events.push(event);
        self.descriptors.push(PollFd::new(descriptor, flags));
    }

    pub fn read(&mut self, event: Event, source: &'a impl AsFd) {
        self.add(event, source.as_fd(), PollFlags::POLLIN);
    }

    pub fn wake_at(&mut self, time: Option<Instant>) {
        self.until = self.until.into_iter().chain(time).min();
    }

    pub fn wait(mut self) -> Result<Vec<Event>> {
        let timeout = self.until.map(|until| until.saturating_duration_since(Instant::now()).into());
        match ppoll(&mut self.descriptors, timeout, None) {
            Err(Errno::EINTR) => return Ok(Vec::new()),
            outcome => outcome.trying_to("wait for the ranks")?,
        };
        let events = self.events.into_iter().zip(self.descriptors);
        Ok(events.filter(|(_, descriptor)| descriptor.any() != Some(false)).map(|(event, _)| event).collect())
    }
}
