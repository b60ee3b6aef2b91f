//! Challenge and response: how both ends of a connection prove the job's secret without showing it.
//!
//! ```text
//! caller    version, both names, nonce, seal  ->
//! listener                                    <-  nonce, seal
//! caller    seal                              ->
//! ```
//!
//! A seal is a keyed hash of all that came before it. So it is worthless at another step, in another connection or
//! between other parties. A listener says nothing to a caller whose first seal is wrong.

use crate::system;
use std::io::{self, ErrorKind, Read, Write};

/// What only a job's processes know.
#[derive(Clone, Copy)]
pub struct Secret(pub [u8; 32]);

/// A rank's number, or a value above `u32::MAX` for a party that is no rank.
pub type Name = u64;

const VERSION: [u8; 8] = *b"rmpi/2\r\n";
const NONCE: usize = 16;
const SEAL: usize = blake3::OUT_LEN;
const CALLER_AT: usize = VERSION.len();
const LISTENER_AT: usize = CALLER_AT + size_of::<Name>();
const NAMES_END: usize = LISTENER_AT + size_of::<Name>();
/// Where each of the three messages ends in the transcript.
const ENDS: [usize; 3] = [NAMES_END + NONCE + SEAL, NAMES_END + 2 * (NONCE + SEAL), NAMES_END + 2 * NONCE + 3 * SEAL];

/// One end of the exchange.
pub struct Handshake {
    secret: Secret,
    me: Name,
    is_caller: bool,
    /// This end's nonce fills the places of both, until the other's overwrites one.
    transcript: [u8; ENDS[2]],
    /// How much of the transcript has been sent or received.
    done: usize,
}

impl Secret {
    pub fn random() -> Self {
        Self(system::random())
    }
}

impl Handshake {
    pub fn call(secret: Secret, me: Name, listener: Name) -> Self {
        let mut handshake = Self { is_caller: true, ..Self::answer(secret, me) };
        handshake.transcript[..NAMES_END]
            .copy_from_slice([VERSION, me.to_le_bytes(), listener.to_le_bytes()].as_flattened());
        handshake
    }

    pub fn answer(secret: Secret, me: Name) -> Self {
        let (mut transcript, nonce) = ([0; ENDS[2]], system::random::<[u8; NONCE]>());
        for at in [NAMES_END, ENDS[0]] {
            transcript[at..][..NONCE].copy_from_slice(&nonce);
        }
        Self { secret, me, is_caller: false, transcript, done: 0 }
    }

    /// Goes as far as the stream allows, and returns the other end's proven name. It reads nothing beyond the
    /// exchange. Call it again after `WouldBlock`; any other error is final.
    pub fn advance(&mut self, mut stream: impl Read + Write) -> io::Result<Name> {
        while let Some(step) = ENDS.iter().position(|&end| self.done < end) {
            let (end, is_mine) = (ENDS[step], self.is_caller == (step != 1));
            let moved = if is_mine {
                let seal = self.seal(end);
                self.transcript[end - SEAL..end].copy_from_slice(seal.as_bytes());
                stream.write(&self.transcript[self.done..end])
            } else {
                stream.read(&mut self.transcript[self.done..end])
            };
            match moved {
                Ok(0) => return Err(io::Error::new(ErrorKind::UnexpectedEof, "it hung up on this job's secret")),
                Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
                moved => self.done += moved?,
            }
            if !is_mine && self.done == end && !self.is_genuine(end) {
                self.done -= 1;
                return Err(io::Error::new(ErrorKind::PermissionDenied, "it does not know this job's secret"));
            }
        }
        Ok(self.name(if self.is_caller { LISTENER_AT } else { CALLER_AT }))
    }

    /// Whether the other end has yet to show any sign of knowing the secret.
    pub fn is_stranger(&self) -> bool {
        self.done < ENDS[usize::from(self.is_caller)]
    }

    fn is_genuine(&self, end: usize) -> bool {
        // Hashes compare in constant time.
        self.seal(end) == self.transcript[end - SEAL..end]
            && self.transcript.starts_with(&VERSION)
            && (self.is_caller || self.name(LISTENER_AT) == self.me)
    }

    fn seal(&self, end: usize) -> blake3::Hash {
        blake3::keyed_hash(&self.secret.0, &self.transcript[..end - SEAL])
    }

    fn name(&self, at: usize) -> Name {
        Name::from_le(bytemuck::pod_read_unaligned(&self.transcript[at..][..size_of::<Name>()]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::VecDeque;

    const SECRET: Secret = Secret([7; 32]);

    /// Moves at most `step` bytes at a time.
    #[derive(Default)]
    struct Wire {
        incoming: VecDeque<u8>,
        outgoing: Vec<u8>,
        step: usize,
    }

    impl Read for Wire {
        fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
            if self.incoming.is_empty() {
                return Err(ErrorKind::WouldBlock.into());
            }
            let len = into.len().min(self.step);
            self.incoming.read(&mut into[..len])
        }
    }

    impl Write for Wire {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.outgoing.write(&bytes[..bytes.len().min(self.step)])
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    /// The names that the caller and the listener accept, and all that they said. `flip` corrupts one byte.
    fn meet(mut ends: [Handshake; 2], step: usize, flip: Option<usize>) -> ([Option<Name>; 2], Vec<u8>) {
        let mut wires = [0, 1].map(|_| Wire { step, ..Wire::default() });
        let (mut names, mut said) = ([None; 2], Vec::new());
        for side in [0, 1, 0, 1] {
            names[side] = ends[side].advance(&mut wires[side]).ok();
            for byte in std::mem::take(&mut wires[side].outgoing) {
                wires[1 - side].incoming.push_back(byte ^ u8::from(flip == Some(said.len())));
                said.push(byte);
            }
        }
        (names, said)
    }

    fn honest() -> [Handshake; 2] {
        [Handshake::call(SECRET, 3, 5), Handshake::answer(SECRET, 5)]
    }

    #[test]
    fn both_ends_learn_the_other_however_the_bytes_are_cut() {
        for step in 1..=ENDS[0] {
            assert_eq!(meet(honest(), step, None).0, [Some(5), Some(3)]);
        }
    }

    #[test]
    fn another_secret_or_another_listener_gets_no_answer() {
        for listener in [Handshake::answer(Secret([8; 32]), 5), Handshake::answer(SECRET, 6)] {
            let (names, said) = meet([Handshake::call(SECRET, 3, 5), listener], 100, None);
            assert_eq!((names, said.len()), ([None, None], ENDS[0]));
        }
    }

    #[test]
    fn every_byte_counts() {
        for flip in 0..ENDS[2] {
            let ([caller, listener], _) = meet(honest(), 100, Some(flip));
            assert!(listener.is_none() && caller.is_some() == (flip >= ENDS[1]), "byte {flip}");
        }
    }

    #[test]
    fn a_recording_fools_neither_end() {
        let (_, said) = meet(honest(), 100, None);
        let heard = [said[ENDS[0]..ENDS[1]].to_vec(), [&said[..ENDS[0]], &said[ENDS[1]..]].concat()];
        for (mut end, heard) in honest().into_iter().zip(heard) {
            let outcome = end.advance(Wire { incoming: heard.into(), outgoing: Vec::new(), step: 100 });
            assert_eq!(outcome.unwrap_err().kind(), ErrorKind::PermissionDenied);
        }
    }
}
