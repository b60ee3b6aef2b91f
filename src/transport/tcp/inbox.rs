//! Cuts the stream from one peer into packets. The parts of an expected message go straight to their place.

use crate::transport::frames::Frames;
use crate::transport::packet::Header;
use std::collections::VecDeque;
use std::io;
use std::ptr::NonNull;

/// The largest payload.
pub const MAX_PAYLOAD: usize = 1 << 20;
/// What is read between packets. Any of it that belongs to an expected message has to be copied.
const FIRST_READ: usize = 16 << 10;
const FURTHER_READ: usize = 128 << 10;

#[derive(Default)]
pub struct Inbox {
    pub frames: Frames,
    /// In the order in which the peer sends them.
    landings: VecDeque<Landing>,
}

struct Landing {
    header: Header,
    /// The part of the message that has not been delivered.
    place: NonNull<[u8]>,
    /// The length of the packet that is arriving, and how much of it has come.
    packet: usize,
    filled: usize,
}

// SAFETY: whoever expects a message lends its place to the transport, on whichever thread that runs.
unsafe impl Send for Landing {}

impl Inbox {
    /// # Safety
    /// `place` must stay writable, and otherwise unused, until packets with this header have filled it.
    pub unsafe fn expect(&mut self, header: Header, place: NonNull<[u8]>) {
        self.landings.push_back(Landing { header, place, packet: 0, filled: 0 });
    }

    /// Reads once, and delivers every packet that is then complete. Returns whether anything came.
    pub fn fill(
        &mut self,
        read: impl FnOnce([&mut [u8]; 2]) -> io::Result<usize>,
        mut deliver: impl FnMut(Header, &[u8]),
    ) -> io::Result<bool> {
        let wanted = if self.frames.is_empty() { FIRST_READ } else { FURTHER_READ };
        let gap = self.landings.front_mut().map_or(&mut [][..], Landing::gap);
        let mut landed = 0;
        let buffered = self.frames.append(wanted, |space| {
            let (room, len) = (gap.len(), read([gap, &mut space[..wanted]])?);
            landed = len.min(room);
            io::Result::Ok(len - landed)
        })?;
        self.land(landed, &mut deliver);
        while let Some((header, len)) = self.frames.next() {
            match self.landings.front_mut().filter(|landing| landing.header == header && len > 0) {
                Some(landing) if len <= landing.place.len() => {
                    landing.packet = len;
                    let landed = self.frames.pop_into(landing.gap());
                    self.land(landed, &mut deliver);
                }
                None if len <= MAX_PAYLOAD => {
                    // Nothing would announce a packet left in the buffer, so the receiver's appetite does not count.
                    let Some(()) = self.frames.pop(&mut deliver) else { break };
                }
                _ => return Err(io::Error::new(io::ErrorKind::InvalidData, "it sent a packet that is too long")),
            }
        }
        Ok(landed + buffered > 0)
    }

    fn land(&mut self, len: usize, deliver: &mut impl FnMut(Header, &[u8])) {
        let Some(landing) = self.landings.front_mut().filter(|_| len > 0) else { return };
        landing.filled += len;
        if landing.filled == landing.packet {
            // SAFETY: the place is lent until it is full.
            let (payload, rest) = unsafe { landing.place.as_mut() }.split_at_mut(landing.packet);
            deliver(landing.header, payload);
            (landing.place, landing.packet, landing.filled) = (rest.into(), 0, 0);
            if landing.place.is_empty() {
                self.landings.pop_front();
            }
        }
    }
}

impl Landing {
    /// What the arriving packet still lacks.
    fn gap(&mut self) -> &mut [u8] {
        // SAFETY: the place is lent until it is full.
        unsafe { &mut self.place.as_mut()[self.filled..self.packet] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Packets = Vec<(Header, Vec<u8>)>;
    use std::io::Read;

    const EXPECTED: Header = Header { kind: 4, words: [9, 0] };
    const GUARD: u8 = 0xee;

    /// Feeds the stream in random cuts to an inbox that expects `place`.
    fn parse(mut stream: &[u8], place: &mut [u8], random: &mut fastrand::Rng) -> io::Result<Vec<(Header, Vec<u8>)>> {
        let (mut inbox, mut packets) = (Inbox::default(), Vec::new());
        // SAFETY: the place outlives the inbox.
        unsafe { inbox.expect(EXPECTED, place.into()) };
        while !stream.is_empty() {
            let most = 1 << random.u32(..14);
            let mut cut = (&mut stream).take(random.u64(..=most));
            let read = |[first, second]: [&mut [u8]; 2]| Ok(cut.read(first)? + cut.read(second)?);
            inbox.fill(read, |header, payload| packets.push((header, payload.to_vec())))?;
        }
        Ok(packets)
    }

    /// Some packets, their stream, and the message in the expected ones.
    fn sample(random: &mut fastrand::Rng) -> (Packets, Vec<u8>, Vec<u8>) {
        let (mut packets, mut frames, mut message) = (Vec::new(), Frames::default(), Vec::new());
        for index in 0..12 {
            let mut payload = vec![0; [0, 8, 9000][random.usize(..3)] + random.usize(..2)];
            random.fill(&mut payload);
            let header = if index % 3 == 1 { Header { kind: index, words: [random.u64(..); 2] } } else { EXPECTED };
            message.extend(payload.iter().filter(|_| header == EXPECTED));
            frames.push(header, payload.len(), |space| space.copy_from_slice(&payload));
            packets.push((header, payload));
        }
        (packets, frames.unread().to_vec(), message)
    }

    #[test]
    fn packets_survive_any_cuts() {
        let random = &mut fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let (packets, stream, message) = sample(random);
            let mut place = vec![0; message.len()];
            assert_eq!(parse(&stream, &mut place, random).unwrap(), packets);
            assert_eq!(place, message);
        }
    }

    #[test]
    fn damaged_streams_neither_panic_nor_write_astray() {
        let (random, mut refused) = (&mut fastrand::Rng::with_seed(2), 0);
        for _ in 0..5000 {
            let (_, mut stream, message) = sample(random);
            for _ in 0..random.usize(1..4) {
                let reach = stream.len().min(1 << random.u32(3..16));
                let at = random.usize(..reach);
                if random.bool() { stream[at] ^= 1 << random.u32(..8) } else { _ = stream.remove(at) }
            }
            let mut memory = vec![GUARD; message.len() + 128];
            refused += usize::from(parse(&stream, &mut memory[64..][..message.len()], random).is_err());
            assert!(memory[..64].iter().chain(&memory[64 + message.len()..]).all(|&byte| byte == GUARD));
        }
        assert!(refused > 500);
    }
}
