//! Putting into words what a thread waits for.
//!
//! A wait is only a test that is repeated. To learn what it tests, the engine takes notes while it runs once more.

use super::{Context, Engine, Request};
use crate::bootstrap::Stand;
use crate::diagnosis::{Account, Inquiry, PEER, Remark, Signature, Testimony, stack};
use crate::error::Result;
use crate::ids::Process;
use crate::pml::{Envelope, Message, Pending};
use nix::sys::pthread::{Pthread, pthread_self};
use std::time::{Duration, Instant};

/// A wait that begins later than this after another thread's is of no interest.
const HEARING: Duration = Duration::from_secs(2);
/// The most remarks of one kind.
const LISTED: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Awaited {
    Request(Request),
    Probe(Envelope, Option<Process>),
    Collective(Context, u32, Signature),
    Lock(Process),
}

#[derive(Default)]
pub struct Hearing {
    end: Option<Instant>,
    notes: Vec<(Pthread, Vec<Awaited>)>,
    heard: Vec<Pthread>,
}

impl Hearing {
    fn is_open(&self) -> bool {
        self.end.is_some_and(|end| Instant::now() < end)
    }

    fn own_notes(&mut self) -> Option<&mut Vec<Awaited>> {
        self.notes.iter_mut().find(|(thread, _)| *thread == pthread_self()).map(|(_, notes)| notes)
    }
}

impl Engine {
    /// A wait's test calls this when it finds something missing.
    #[inline(always)]
    pub(crate) fn miss(&self, awaited: impl FnOnce() -> Awaited) {
        if self.witness.is_taking_notes.get() {
            self.take_note(awaited());
        }
    }

    #[cold]
    #[inline(never)]
    fn take_note(&self, awaited: Awaited) {
        let mut hearing = self.witness.hearing.borrow_mut();
        let task = self.current_task().map(|task| Awaited::Request(Request::task(task)));
        if !hearing.is_open() {
            hearing.notes.clear();
            self.witness.is_taking_notes.set(false);
        } else if let Some(notes) = hearing.own_notes()
            && task.is_none_or(|task| notes.contains(&task))
            && (notes.len() <= LISTED || !matches!(awaited, Awaited::Request(_)))
            && !notes.contains(&awaited)
        {
            notes.push(awaited);
        }
    }

    pub(super) fn open_hearing(&self, inquiry: Inquiry) {
        if inquiry == Inquiry::LastWords {
            self.program.get().inspect(|program| program.flush_output());
        }
        self.witness.hearing.replace(Hearing { end: Some(Instant::now() + HEARING), ..Hearing::default() });
    }

    /// Returns whether the wait must look again: so that notes can be taken, or because other threads have been in.
    pub(super) fn give_account(&self, stand: &dyn Stand, is_new_wait: bool) -> Result<bool> {
        let mut hearing = self.witness.hearing.borrow_mut();
        let Some(notes) = hearing.own_notes().filter(|_| !is_new_wait).cloned() else {
            hearing.notes.retain(|(thread, _)| *thread != pthread_self());
            // `rmpirun` does not ask again until it has had an answer, however late.
            if hearing.heard.is_empty() {
                hearing.end = hearing.end.map(|_| Instant::now() + HEARING);
            }
            let is_due = hearing.is_open() && !hearing.heard.contains(&pthread_self());
            hearing.notes.extend(is_due.then(|| (pthread_self(), Vec::new())));
            self.witness.is_taking_notes.set(!hearing.notes.is_empty());
            return Ok(is_due);
        };
        drop(hearing);
        // A task shows what it waits for only when it is polled.
        for note in notes {
            if let Awaited::Request(request) = note {
                self.nudge(request)
            }
        }
        let notes = self.close_notes();
        let remarks = self.remarks(&notes);
        let (call, frames) = self.aside(stack::call_and_callers);
        stand.testify(&Testimony::Waiting(Account { call, frames, remarks }))?;
        Ok(true)
    }

    fn close_notes(&self) -> Vec<Awaited> {
        let mut hearing = self.witness.hearing.borrow_mut();
        let notes = hearing.own_notes().map(std::mem::take).unwrap_or_default();
        hearing.notes.retain(|(thread, _)| *thread != pthread_self());
        hearing.heard.push(pthread_self());
        self.witness.is_taking_notes.set(!hearing.notes.is_empty());
        notes
    }

    fn remarks(&self, notes: &[Awaited]) -> Vec<Remark> {
        let open: Vec<_> = self.pml().pending().filter(|it| !it.envelope.context.is_collective()).collect();
        let is_awaited = |it: &&Pending| notes.contains(&Awaited::Request(Request::transfer(it.id)));
        let mut patterns: Vec<_> =
            open.iter().filter(is_awaited).filter(|it| !it.is_send).map(|it| it.envelope).collect();
        let mut awaited: Vec<_> =
            open.iter().filter(is_awaited).map(|it| self.transfer_remark("waits to", it)).collect();
        for note in notes {
            match *note {
                Awaited::Request(_) => {}
                Awaited::Probe(pattern, peer) => {
                    patterns.push(pattern);
                    awaited
                        .push(self.remark(format!("waits for a message from {PEER}{}", self.address(pattern)), peer));
                }
                Awaited::Collective(context, number, signature) => {
                    let place = self.place_of_collective(context, number);
                    awaited.extend(place.map(|place| self.remark(format!("waits in {signature}{place}"), None)));
                }
                Awaited::Lock(peer) => awaited.push(self.remark(format!("waits for the lock on {PEER}"), Some(peer))),
            }
        }
        let others = open.iter().filter(|it| !is_awaited(it) && self.title(it.envelope.context).is_some());
        let others = others.map(|it| self.transfer_remark("has also started to", it));
        let unreceived: Vec<_> = self.pml().unreceived().collect();
        let near_misses = unreceived.iter().filter_map(|message| self.near_miss(message, &patterns, notes));
        let mut remarks = Vec::new();
        for kind in [&mut awaited.into_iter() as &mut dyn Iterator<Item = _>, &mut { others }, &mut { near_misses }] {
            remarks.extend(kind.take(LISTED));
            remarks.extend(kind.next().map(|_| self.remark("and more of that kind".into(), None)));
        }
        remarks
    }

    fn transfer_remark(&self, verb: &str, transfer: &Pending) -> Remark {
        let (bytes, address) = (transfer.bytes, self.address(transfer.envelope));
        let deed = if transfer.is_send { format!("send {bytes} bytes to") } else { "receive from".into() };
        self.remark(format!("{verb} {deed} {PEER}{address}"), transfer.peer)
    }

    /// A waiting message that one change would make acceptable, or that is part of a different collective.
    fn near_miss(&self, message: &Message, patterns: &[Envelope], notes: &[Awaited]) -> Option<Remark> {
        let (envelope, bytes) = (message.envelope, message.bytes);
        let text = if envelope.context.is_collective() {
            let theirs = Signature(envelope.signature());
            let (context, number) = self.collective_of(envelope).filter(|_| !theirs.is_hearsay())?;
            let differs = |note: &Awaited| match *note {
                Awaited::Collective(our_context, our_number, ours) => {
                    our_context == context && (number < our_number || number == our_number && ours != theirs)
                }
                _ => false,
            };
            let place = self.place_of_collective(context, number).filter(|_| notes.iter().any(differs))?;
            format!("mismatch: {PEER} calls {theirs}{place}")
        } else {
            let differences = patterns.iter().map(|pattern| pattern.differences(envelope));
            let what = differences.filter_map(|parts| <[_; 1]>::try_from(parts).ok()).next()?[0];
            self.title(envelope.context)?;
            format!("near miss, in the {what}: {bytes} bytes have come from {PEER}{}", self.address(envelope))
        };
        Some(self.remark(text, Some(message.peer)))
    }

    /// Empty for the library's own messages, whose tags mean nothing to the program.
    fn address(&self, envelope: Envelope) -> String {
        let tag = if envelope.tag() < 0 { "any tag".into() } else { format!("tag {}", envelope.tag()) };
        self.title(envelope.context).map(|comm| format!(" with {tag} on {comm}")).unwrap_or_default()
    }

    fn remark(&self, text: String, peer: Option<Process>) -> Remark {
        match peer {
            Some(peer) if !self.pml().transports.abroad.has(peer) => Remark { text, peer: Some(peer.0) },
            Some(peer) => Remark { text: text.replace(PEER, &self.name_process(peer)), peer: None },
            None => Remark { text: text.replace(PEER, "any rank"), peer: None },
        }
    }
}
