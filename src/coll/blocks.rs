//! A buffer with one block for each rank.

use crate::datatype::Buffer;

#[derive(Clone)]
pub enum Blocks {
    /// `each` counts packed bytes.
    Even {
        all: Buffer,
        each: usize,
    },
    Listed(Vec<Buffer>),
}

impl Blocks {
    #[inline(always)]
    pub(super) fn get(&self, rank: usize) -> Buffer {
        match self {
            Self::Even { all, each } => all.slice(rank * each, *each),
            Self::Listed(blocks) => blocks[rank].clone(),
        }
    }

    #[inline]
    pub(super) fn len(&self, rank: usize) -> usize {
        match self {
            Self::Even { each, .. } => *each,
            Self::Listed(blocks) => blocks[rank].len(),
        }
    }

    #[inline]
    pub(super) fn longest(&self) -> usize {
        match self {
            Self::Even { each, .. } => *each,
            Self::Listed(blocks) => blocks.iter().map(Buffer::len).max().unwrap_or(0),
        }
    }

    /// `all` cut into blocks of these lengths.
    pub(super) fn in_a_row(all: &Buffer, lengths: &[usize]) -> Self {
        let starts = lengths.iter().scan(0, |next, len| Some(std::mem::replace(next, *next + len)));
        Self::Listed(starts.zip(lengths).map(|(start, &len)| all.slice(start, len)).collect())
    }

    /// `all` in nearly equal shares of whole units.
    pub(super) fn shares(all: &Buffer, unit: usize, ranks: usize) -> Self {
        let shares = (0..ranks).map(|rank| share(all.len(), unit, ranks, rank));
        Self::Listed(shares.map(|(start, len)| all.slice(start, len)).collect())
    }
}

/// The start and length of one rank's share of `bytes`.
#[inline]
pub fn share(bytes: usize, unit: usize, ranks: usize, rank: usize) -> (usize, usize) {
    let each = (bytes / unit).div_ceil(ranks) * unit;
    let start = (rank * each).min(bytes);
    (start, each.min(bytes - start))
}

/// As much of a piece as lies within `block`.
#[inline(always)]
pub fn clip(block: &Buffer, start: usize, len: usize) -> Buffer {
    let start = start.min(block.len());
    block.slice(start, len.min(block.len() - start))
}

/// The starts and lengths of pieces of at most `piece` bytes.
#[inline]
pub fn pieces(bytes: usize, piece: usize) -> impl Iterator<Item = (usize, usize)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (start, len) = (next, piece.min(bytes - next));
        next += len;
        (len > 0).then_some((start, len))
    })
}
