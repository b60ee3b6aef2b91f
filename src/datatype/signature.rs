//! The order of the basic types in a message, without their places in memory.

use super::{Basic, Family};
use std::sync::Arc;

/// A pattern that repeats without end, so repeating a datatype leaves its signature as it is.
#[derive(Clone, Debug)]
pub enum Signature {
    Empty,
    Uniform(Basic),
    Mixed { period: Length, stretches: Arc<[(Length, Signature)]> },
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Length {
    pub bytes: usize,
    elements: usize,
}

impl Length {
    fn plus(self, times: usize, other: Length) -> Option<Length> {
        Some(Length {
            bytes: self.bytes.checked_add(other.bytes.checked_mul(times)?)?,
            elements: self.elements.checked_add(other.elements.checked_mul(times)?)?,
        })
    }
}

impl Signature {
    /// Joins stretches, each a whole number of its signature's periods, given in bytes.
    pub fn sequence<'a>(stretches: impl Iterator<Item = (usize, &'a Signature)>) -> Option<Signature> {
        let mut period = Length::default();
        let mut joined: Vec<(Length, Signature)> = Vec::new();
        for (bytes, signature) in stretches.filter(|&(bytes, _)| bytes > 0) {
            let length = signature.prefix(bytes, |length| length.bytes)?;
            period = period.plus(1, length)?;
            match joined.last_mut() {
                Some((so_far, last)) if last.is(signature) => *so_far = so_far.plus(1, length)?,
                _ => joined.push((length, signature.clone())),
            }
        }
        Some(match &joined[..] {
            [] => Signature::Empty,
            [(_, only)] => only.clone(),
            _ => Signature::Mixed { period, stretches: joined.into() },
        })
    }

    fn is(&self, other: &Signature) -> bool {
        match (self, other) {
            (Self::Uniform(a), Self::Uniform(b)) => a == b,
            (Self::Mixed { stretches: a, .. }, Self::Mixed { stretches: b, .. }) => Arc::ptr_eq(a, b),
            _ => false,
        }
    }

    #[inline]
    pub fn basic(&self) -> Option<Basic> {
        if let Signature::Uniform(basic) = *self { Some(basic) } else { None }
    }

    pub fn elements_in(&self, bytes: usize) -> Option<usize> {
        Some(self.prefix(bytes, |length| length.bytes)?.elements)
    }

    pub fn bytes_of(&self, elements: usize) -> Option<usize> {
        Some(self.prefix(elements, |length| length.elements)?.bytes)
    }

    /// The run of whole elements, from the start, that `measure` finds to be `wanted` long.
    fn prefix(&self, wanted: usize, measure: fn(Length) -> usize) -> Option<Length> {
        let whole_periods =
            |period| Some((Length::default().plus(wanted / measure(period), period)?, wanted % measure(period)));
        match self {
            Signature::Empty => (wanted == 0).then(Length::default),
            Signature::Uniform(basic) => {
                let Family::Pair(value, _) = basic.family() else {
                    let (length, rest) = whole_periods(Length { bytes: basic.size(), elements: 1 })?;
                    return (rest == 0).then_some(length);
                };
                let (length, rest) = whole_periods(Length { bytes: basic.size(), elements: 2 })?;
                let half = Length { bytes: value.size(), elements: 1 };
                if rest == measure(half) { length.plus(1, half) } else { (rest == 0).then_some(length) }
            }
            Signature::Mixed { period, stretches } => {
                let (mut length, mut rest) = whole_periods(*period)?;
                for (stretch, signature) in stretches.iter() {
                    if rest == 0 {
                        break;
                    } else if rest < measure(*stretch) {
                        return length.plus(1, signature.prefix(rest, measure)?);
                    }
                    length = length.plus(1, *stretch)?;
                    rest -= measure(*stretch);
                }
                Some(length)
            }
        }
    }
}
