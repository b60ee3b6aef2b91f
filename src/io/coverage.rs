//! Which bytes of a window somebody has written. The others belong to other writers, and must be left alone.

use crate::datatype::Stripe;
use std::ops::Range;

/// A bit for each byte.
pub struct Coverage(Vec<u64>);

impl Coverage {
    pub fn new(len: usize) -> Self {
        Self(vec![0; len.div_ceil(64)])
    }

    /// Its runs ascend.
    pub fn add(&mut self, stripe: Stripe) {
        let (start, stride) = (stripe.offset as usize, stripe.stride as usize);
        let end = start + (stripe.count - 1) * stride + stripe.len;
        if stripe.count < 512 || stride > 512 {
            return stripe.offsets().for_each(|offset| set(&mut self.0, offset as usize..offset as usize + stripe.len));
        }
        // The bits of many close runs repeat every `stride` words. So mark one period, and copy it.
        let whole_words = start.div_ceil(64)..end / 64;
        let (head, tail) = (64 * whole_words.start, 64 * whole_words.end);
        let runs_in = |range: Range<usize>| {
            let offsets = (range.start - (range.start - start) % stride..range.end).step_by(stride);
            offsets.map(move |offset| offset.max(range.start)..(offset + stripe.len).clamp(range.start, range.end))
        };
        runs_in(start..head).chain(runs_in(tail..end)).for_each(|run| set(&mut self.0, run));
        let mut period = vec![0; stride];
        runs_in(head..head + 64 * stride).for_each(|run| set(&mut period, run.start - head..run.end - head));
        for words in self.0[whole_words].chunks_mut(stride) {
            words.iter_mut().zip(&period).for_each(|(word, bits)| *word |= bits);
        }
    }

    /// The covered ranges, each as long as it can be.
    pub fn ranges(&self) -> impl Iterator<Item = Range<usize>> {
        let mut end = 0;
        std::iter::from_fn(move || {
            let start = self.next(end, true)?;
            end = self.next(start, false).unwrap_or(64 * self.0.len());
            Some(start..end)
        })
    }

    /// The first bit from `from` on that has this value.
    fn next(&self, from: usize, value: bool) -> Option<usize> {
        let (other, mut index) = (if value { 0 } else { u64::MAX }, from / 64);
        let mut found = (self.0.get(index)? ^ other) & u64::MAX << (from % 64);
        if found == 0 {
            index += 1 + self.0[index + 1..].iter().position(|&word| word != other)?;
            found = self.0[index] ^ other;
        }
        Some(64 * index + found.trailing_zeros() as usize)
    }
}

fn set(words: &mut [u64], bits: Range<usize>) {
    if bits.is_empty() {
        return;
    }
    let (first, last) = (bits.start / 64, (bits.end - 1) / 64);
    let (head, tail) = (u64::MAX << (bits.start % 64), u64::MAX >> (63 - (bits.end - 1) % 64));
    if first == last {
        words[first] |= head & tail;
    } else {
        words[first] |= head;
        words[first + 1..last].fill(u64::MAX);
        words[last] |= tail;
    }
}

#[test]
fn ranges_are_those_of_the_stripes() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let (mut coverage, mut model) = (Coverage::new(1 << 16), vec![false; 1 << 16]);
        for _ in 0..random.usize(..4) {
            let (len, gap, count) = (random.usize(1..40), random.usize(..40), random.usize(1..800));
            let stripe = Stripe { offset: random.isize(0..200), len, count, stride: (len + gap) as isize };
            stripe.offsets().for_each(|offset| model[offset as usize..][..len].fill(true));
            coverage.add(stripe);
        }
        let mut found = vec![false; 1 << 16];
        for range in coverage.ranges() {
            assert!(!model[range.end], "{range:?} stops short");
            found[range].fill(true);
        }
        assert!(found == model);
    }
}
