//! What all ranks must agree on in a collective. It travels with the collective's own traffic.

use crate::op::{Operator, Reduction};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Allgather,
    Allgatherv,
    Allreduce,
    Alltoall,
    /// Or the `w` form.
    Alltoallv,
    Barrier,
    Bcast,
    Exscan,
    Gather,
    Gatherv,
    NeighborAllgather,
    NeighborAlltoall,
    Reduce,
    ReduceScatter,
    Scan,
    Scatter,
    Scatterv,
}

/// In the order of the operations.
const NAMES: &str = "Allgather Allgatherv Allreduce Alltoall Alltoallv Barrier Bcast Exscan Gather Gatherv \
                     Neighbor_allgather Neighbor_alltoall Reduce Reduce_scatter Scan Scatter Scatterv";

/// From the bottom: operation (5 bits), a flag, operator (4), root (20) and bytes (34). The last three count from 1,
/// and are 0 where they do not apply or may differ. A value too large for its field wraps alike on all ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signature(pub u64);

const HEARSAY: u64 = 1 << 5;
const OPERATOR: u32 = 6;
const ROOT: u32 = 10;
const BYTES: u32 = 30;

impl Signature {
    #[inline(always)]
    pub fn of(operation: Operation) -> Self {
        Self(operation as u64)
    }

    #[inline(always)]
    fn with(self, shift: u32, value: usize) -> Self {
        Self(self.0.wrapping_add(1 << shift).wrapping_add((value as u64) << shift))
    }

    #[inline(always)]
    pub fn bytes(self, bytes: usize) -> Self {
        self.with(BYTES, bytes)
    }

    #[inline(always)]
    pub fn root(self, root: usize) -> Self {
        self.with(ROOT, root)
    }

    /// The program's own operators all look alike.
    #[inline(always)]
    pub fn operator(self, op: &Reduction) -> Self {
        self.with(OPERATOR, op.operator().map_or(Operator::ALL.len(), |operator| operator as usize))
    }

    /// Marks another rank's signature, which this rank passes on because it differs from its own.
    pub fn as_hearsay(self) -> Self {
        Self(self.0 | HEARSAY)
    }

    #[inline(always)]
    pub fn is_hearsay(self) -> bool {
        self.0 & HEARSAY != 0
    }

    /// Whether the two differ only in that this one has more bytes.
    pub fn exceeds(self, other: Self) -> bool {
        (self.0 ^ other.0) & ((1 << BYTES) - 1) & !HEARSAY == 0 && self.0 >> BYTES > other.0 >> BYTES
    }

    fn field(self, shift: u32, end: u32) -> Option<usize> {
        ((self.0 << (64 - end) >> (64 - end + shift)) as usize).checked_sub(1)
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "MPI_{}", NAMES.split(' ').nth((self.0 % HEARSAY) as usize).unwrap_or("?"))?;
        let operator = self.field(OPERATOR, ROOT).map(|index| Operator::ALL.get(index));
        let details = [
            self.field(BYTES, 64).map(|bytes| format!("{bytes} bytes")),
            operator.map(|operator| operator.map_or("a user's operator".into(), |operator| operator.name())),
            self.field(ROOT, BYTES).map(|root| format!("root {root}")),
        ];
        let details: Vec<_> = details.into_iter().flatten().collect();
        if details.is_empty() { Ok(()) } else { write!(f, "({})", details.join(", ")) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::datatype::Basic;

    #[test]
    fn any_signature_reads_as_it_was_made() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let (bytes, root) = (random.usize(..1 << 33) >> random.u32(..34), random.usize(..1_000_000));
            let operator = Operator::ALL[random.usize(..4)];
            let op = Reduction::of_basic(operator, Basic::Int).unwrap();
            let make = |bytes| Signature::of(Operation::Reduce).bytes(bytes).root(root).operator(&op);
            let text = format!("MPI_Reduce({bytes} bytes, {}, root {root})", operator.name());
            assert_eq!([make(bytes), make(bytes).as_hearsay()].map(|it| it.to_string()), [&*text; 2]);
            assert!(make(bytes + 1).as_hearsay().exceeds(make(bytes)) && !make(bytes).exceeds(make(bytes)));
            assert!(!make(bytes).is_hearsay());
        }
        assert_eq!(Signature::of(Operation::Scatterv).to_string(), "MPI_Scatterv");
    }
}
