//! What each rank brings to a window, and where the memory that rmpi allocates lies in a host's mapping.

use super::memory::{Control, page_size};
use bytemuck::{Pod, Zeroable};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Offer {
    /// The program's own memory.
    pub(super) base: usize,
    pub(super) size: usize,
    /// The bytes in a displacement of 1.
    pub(super) unit: usize,
    /// Where the program's memory lies in the host's shared memory, or 0.
    pub(super) shared_at: u64,
    alignment: usize,
    contiguous: usize,
}

impl Offer {
    /// `shared_at` is from [`Heap::locate`](super::Heap::locate).
    pub fn existing(base: *mut u8, size: usize, unit: usize, shared_at: Option<u64>) -> Self {
        Self { base: base as usize, size, unit, shared_at: shared_at.unwrap_or(0), ..Self::zeroed() }
    }

    /// If all ranks want their memory `contiguous`, only the first byte of all is aligned.
    pub fn wanted(size: usize, unit: usize, alignment: usize, contiguous: bool) -> Self {
        Self { size, unit, alignment, contiguous: contiguous.into(), ..Self::zeroed() }
    }
}

/// The control blocks come first, and then each neighbour's data.
pub struct Layout {
    /// This saturates, and then cannot be mapped.
    pub len: usize,
    slots: Vec<Slot>,
}

struct Slot {
    offset: usize,
    alignment: usize,
    /// The neighbour whose alignment moves this slot. Mappings are aligned only to pages, so it alone knows how far.
    leader: usize,
}

impl Layout {
    /// `offers` are the neighbours'.
    pub fn new(offers: &[Offer], allocates: bool) -> Self {
        let whole_pages = |bytes: usize| bytes.checked_next_multiple_of(page_size()).unwrap_or(usize::MAX);
        let slack = |offer: &Offer| offer.alignment.saturating_sub(page_size());
        let is_contiguous = offers.iter().all(|offer| offer.contiguous != 0);
        let first = is_contiguous.then(|| offers.iter().position(|offer| offer.size > 0).unwrap_or(0));
        let (mut len, mut slots) = (whole_pages(offers.len() * size_of::<Control>()), Vec::new());
        for (index, offer) in offers.iter().enumerate().filter(|_| allocates) {
            slots.push(Slot { offset: len, alignment: offer.alignment, leader: first.unwrap_or(index) });
            // Separate pages can each lie on their owner's NUMA node.
            let padded = whole_pages(offer.size.saturating_add(slack(offer)));
            len = len.saturating_add(if is_contiguous { offer.size } else { padded });
        }
        Self { len: whole_pages(len.saturating_add(first.map_or(0, |first| slack(&offers[first])))), slots }
    }

    /// How far a neighbour whose mapping is at `start` wants its data moved.
    pub fn shift(&self, neighbour: usize, start: usize) -> usize {
        let slot = self.slots.get(neighbour).filter(|slot| slot.leader == neighbour);
        slot.map_or(0, |slot| (start + slot.offset).wrapping_neg() % slot.alignment)
    }

    /// Where a neighbour's data lies in the mapping, given the neighbours' shifts.
    pub fn offset(&self, neighbour: usize, shift_of: impl FnOnce(usize) -> usize) -> usize {
        self.slots[neighbour].offset + shift_of(self.slots[neighbour].leader)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn data_is_aligned_for_its_owner_and_overlaps_nothing() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let (count, contiguous) = (random.usize(1..20), random.bool());
            let mut offer =
                |_| Offer::wanted(random.usize(..9000) * random.usize(..3), 1, 1 << random.u8(..20), contiguous);
            let offers: Vec<_> = (0..count).map(&mut offer).collect();
            let starts: Vec<_> = (0..count).map(|_| random.usize(1..1 << 20) * page_size()).collect();
            let layout = Layout::new(&offers, true);
            let (mut end, mut has_data) = (count * size_of::<Control>(), false);
            for (index, offer) in offers.iter().enumerate() {
                let offset = layout.offset(index, |leader| layout.shift(leader, starts[leader]));
                if contiguous && has_data {
                    assert_eq!(offset, end);
                } else if offer.size > 0 {
                    assert!(offset >= end && (starts[index] + offset).is_multiple_of(offer.alignment));
                }
                (end, has_data) = (offset + offer.size, has_data || offer.size > 0);
            }
            assert!(end <= layout.len);
        }
    }
}
