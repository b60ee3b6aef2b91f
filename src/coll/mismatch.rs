//! Ranks that disagree about a collective.
//!
//! Each message, and each post at a board, carries its sender's signature, and whoever consumes it compares. So the
//! check needs no traffic of its own. What nobody consumes is left for `MPI_Finalize` or a deadlock report to find.
//!
//! A rank that finds a mismatch gives up the collective, since its peers may be running another algorithm. It waits for
//! nothing more, and sends word of the mismatch in place of the data that it still owes.

use super::call::Call;
use crate::comm::SendMode;
use crate::datatype::{Buffer, buffer_of};
use crate::diagnosis::Signature;
use crate::engine::Request;
use crate::error::{Class, Error, Result};
use crate::ids::{Process, Rank};
use crate::pml::Message;
use crate::transport::shm::board::Board;

impl Call<'_> {
    /// Takes a message that has another signature, or is too long.
    #[cold]
    pub(super) fn object_to(&self, message: Message, room: usize) {
        let (engine, theirs) = (self.comm.engine(), Signature(message.envelope.signature()));
        if theirs != self.signature && engine.checks_collectives() {
            self.fail(self.mismatch(message.peer, self.number, theirs));
            self.whole().dissent.update(|first| first.or(Some(theirs.as_hearsay())));
        } else if message.bytes > room {
            let (peer, bytes, this) = (engine.name_process(message.peer), message.bytes, self.signature);
            let cause = format_args!("{peer} sends {bytes} bytes in {this}, but this rank has room for {room}");
            self.fail(Error::new(Class::Truncate, cause));
        }
    }

    #[cold]
    pub(super) fn pass_on(&self, theirs: Signature, to: usize) -> Request {
        self.comm.send_in(self.envelope(self.me, theirs), &Buffer::empty(), Rank(to as u32), SendMode::Standard)
    }

    /// For a collective in which this rank's own two counts must agree too.
    #[inline(always)]
    pub(super) fn expect_full(&self, sent: usize, expected: usize) {
        if sent < expected && self.comm.engine().checks_collectives() {
            let cause = format_args!("this rank sends {sent} bytes, but expects {expected} from each rank");
            self.fail(Error::new(Class::NotSame, cause));
        }
    }

    /// A digest of the collective's number and signature, for the board.
    #[inline(always)]
    pub(super) fn topic(&self) -> u32 {
        ((self.signature.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 34) as u32).wrapping_add(self.number)
    }

    /// Ends a round with several topics, once all have posted. Every rank sees the dispute, so all hold an inquiry: one
    /// more round, in which each posts its number and signature in full.
    #[cold]
    pub(super) fn dispute(&self, board: &mut Board) -> Option<Result<()>> {
        let mut ours = [self.number, self.signature.0 as u32, (self.signature.0 >> 32) as u32];
        if board.late_ranks().next().is_some() {
            return None;
        }
        self.comm.engine().stir();
        if !self.comm.engine().checks_collectives() {
            return Some(Ok(()));
        }
        let is_inquiry = &self.comm.collectives.board.is_inquiry;
        if !is_inquiry.replace(!is_inquiry.get()) {
            board.draft(size_of_val(&ours), &buffer_of(&mut ours));
            board.post(self.topic());
            return None;
        }
        let mut posts = (0..self.ranks).map(|rank| {
            let mut theirs = ours;
            buffer_of(&mut theirs).copy_from(&board.read(rank, size_of_val(&ours)));
            (self.comm.group().process(Rank(rank as u32)), theirs)
        });
        let (peer, [number, low, high]) = posts.find(|&(_, theirs)| theirs != ours).expect("the topics differed");
        Some(Err(self.mismatch(peer, number, Signature(u64::from(high) << 32 | u64::from(low)))))
    }

    /// `number` is the place of the peer's call among the communicator's collectives.
    pub(super) fn mismatch(&self, peer: Process, number: u32, theirs: Signature) -> Error {
        let (engine, ours) = (self.comm.engine(), self.signature);
        engine.note_mismatch();
        let (peer, comm) = (engine.name_process(peer), engine.name_communicator(self.whole().comm.context()));
        let other_side = match theirs {
            _ if number != self.number => format!("{peer} is at collective {}, {theirs}", u64::from(number) + 1),
            _ if theirs == ours.as_hearsay() => format!("{peer} has found that not all do"),
            _ if theirs.is_hearsay() => format!("{peer} has met a rank that calls {theirs}"),
            _ => format!("{peer} calls {theirs}"),
        };
        let class = if theirs.exceeds(ours) { Class::Truncate } else { Class::NotSame };
        let place = u64::from(self.number) + 1;
        Error::new(
            class,
            format_args!("mismatch in collective {place} on {comm}: this rank calls {ours}, but {other_side}"),
        )
    }
}
