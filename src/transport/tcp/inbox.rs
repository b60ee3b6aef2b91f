//! Cuts the stream from one peer into packets. A long payload goes straight to its place, if the recipient has one.

use super::farewell::FAREWELL;
use crate::ids::Process;
use crate::transport::frames::Frames;
use crate::transport::{Header, Recipient};
use std::io;
use std::ptr::NonNull;

/// The largest payload.
pub const MAX_PAYLOAD: usize = 1 << 20;
/// What is read between packets. Any of it that belongs to a payload has to be copied.
const FIRST_READ: usize = 16 << 10;
const FURTHER_READ: usize = 128 << 10;
/// A shorter payload is copied once it is whole, so a rank that polls its window never sees half a word.
const SHORTEST_LANDING: usize = 4096;

#[derive(Default)]
pub struct Inbox {
    pub frames: Frames,
    landing: Option<Landing>,
    /// The peer has said farewell.
    pub has_ended: bool,
}

/// A packet that is arriving in its place.
struct Landing {
    header: Header,
    place: NonNull<[u8]>,
    filled: usize,
}

// SAFETY: the recipient lends the place to the transport, on whichever thread that runs.
unsafe impl Send for Landing {}

impl Inbox {
    /// Reads once, and delivers every packet that is then complete. Returns whether anything came.
    pub fn fill(
        &mut self,
        read: impl FnOnce([&mut [u8]; 2]) -> io::Result<usize>,
        from: Process,
        recipient: &mut dyn Recipient,
    ) -> io::Result<bool> {
        let wanted = if self.frames.is_empty() { FIRST_READ } else { FURTHER_READ };
        let gap = self.landing.as_mut().map_or(&mut [][..], Landing::gap);
        let mut landed = 0;
        let buffered = self.frames.append(wanted, |space| {
            let (room, len) = (gap.len(), read([gap, &mut space[..wanted]])?);
            landed = len.min(room);
            io::Result::Ok(len - landed)
        })?;
        self.landing.iter_mut().for_each(|landing| landing.filled += landed);
        if let Some(Landing { header, place, .. }) = self.landing.take_if(|landing| landing.gap().is_empty()) {
            // SAFETY: the place is lent until this delivery.
            recipient.deliver(from, header, unsafe { place.as_ref() });
        }
        // Nothing would announce a packet left in the buffer, so the recipient's appetite does not count.
        let mut deliver = |header, payload: &[u8]| match header {
            FAREWELL => self.has_ended = true,
            _ => _ = recipient.deliver(from, header, payload),
        };
        while self.frames.pop(&mut deliver).is_some() {}
        if let Some((header, len)) = self.frames.next() {
            if len > MAX_PAYLOAD {
                return Err(io::Error::new(io::ErrorKind::InvalidData, "it sent a packet that is too long"));
            }
            if len >= SHORTEST_LANDING
                && let Some(start) = recipient.place(from, header, len)
            {
                let place = NonNull::slice_from_raw_parts(start, len);
                let landing = self.landing.insert(Landing { header, place, filled: 0 });
                landing.filled = self.frames.pop_into(landing.gap());
            }
        }
        Ok(landed + buffered > 0)
    }
}

impl Landing {
    /// What the packet still lacks.
    fn gap(&mut self) -> &mut [u8] {
        // SAFETY: the place is lent until the packet is delivered.
        unsafe { &mut self.place.as_mut()[self.filled..] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transport::Appetite;
    use std::io::Read;

    type Packets = Vec<(Header, Vec<u8>)>;

    const EXPECTED: Header = Header { kind: 4, words: [9, 0] };
    const GUARD: u8 = 0xee;

    /// Keeps all packets, and joins the expected ones in `rest` as far as they fit.
    struct Collector<'a> {
        packets: Packets,
        rest: &'a mut [u8],
    }

    // SAFETY: only a delivery touches the place.
    unsafe impl Recipient for Collector<'_> {
        fn deliver(&mut self, _: Process, header: Header, payload: &[u8]) -> Appetite {
            let payload = payload.to_vec();
            if header == EXPECTED
                && let Some(part) = self.rest.split_off_mut(..payload.len())
            {
                part.copy_from_slice(&payload);
            }
            self.packets.push((header, payload));
            Appetite::More
        }

        fn place(&mut self, _: Process, header: Header, len: usize) -> Option<NonNull<u8>> {
            assert!(len >= SHORTEST_LANDING);
            NonNull::new(self.rest.as_mut_ptr()).filter(|_| header == EXPECTED && len <= self.rest.len())
        }
    }

    /// Feeds the stream in random cuts to an inbox.
    fn parse(mut stream: &[u8], place: &mut [u8], random: &mut fastrand::Rng) -> io::Result<Packets> {
        let (mut inbox, mut collector) = (Inbox::default(), Collector { packets: Vec::new(), rest: place });
        while !stream.is_empty() {
            let most = 1 << random.u32(..14);
            let mut cut = (&mut stream).take(random.u64(..=most));
            let read = |[first, second]: [&mut [u8]; 2]| Ok(cut.read(first)? + cut.read(second)?);
            inbox.fill(read, Process(0), &mut collector)?;
        }
        Ok(collector.packets)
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
