//! Datatypes: where the bytes of a message lie in memory.
//!
//! A [`Datatype`] never lists its elements. It keeps three summaries of its type map, each as small as the calls that
//! described it: its bounds, its signature, and a plan for copying it. A [`Buffer`] applies the plan to someone's
//! memory, so the layers above see only a stream of packed bytes.

mod array;
mod basic;
mod bounds;
mod buffer;
mod construct;
mod external;
mod kernel;
pub(crate) mod lines;
mod pen;
mod plan;
mod remote;
mod section;
mod signature;
mod stripes;
#[cfg(test)]
mod tests;
mod walk;

pub use array::{Dimension, Distribution, Order, Spread};
pub use basic::{Basic, Family, Scalar};
pub use buffer::Buffer;
pub(crate) use buffer::buffer_of;
pub use kernel::copy_bytes;
pub use pen::Pen;
pub use section::Section;
pub use stripes::{Course, Direction, Stripe};

use bounds::Bounds;
use plan::Plan;
use signature::Signature;

/// An immutable type map, shared as `Arc<Datatype>`.
#[derive(Clone, Debug)]
pub struct Datatype {
    plan: Plan,
    bounds: Bounds,
    signature: Signature,
    /// Whether any number of these is one run of bytes.
    dense: bool,
}

impl Datatype {
    /// The bytes of one packed element.
    #[inline]
    pub fn size(&self) -> usize {
        self.plan.size
    }

    pub fn lower_bound(&self) -> isize {
        self.bounds.outer().start
    }

    pub fn upper_bound(&self) -> isize {
        self.bounds.outer().end
    }

    /// The distance from one element to the next.
    pub fn extent(&self) -> isize {
        self.upper_bound() - self.lower_bound()
    }

    pub fn true_lower_bound(&self) -> isize {
        self.bounds.data().start
    }

    pub fn true_extent(&self) -> isize {
        self.bounds.data().end - self.bounds.data().start
    }

    /// The one predefined type that all the data has, if there is one.
    #[inline]
    pub fn basic(&self) -> Option<Basic> {
        self.signature.basic()
    }

    /// How many basic elements the first `bytes` of a message hold. `None` if they end inside one.
    pub fn elements_in(&self, bytes: usize) -> Option<usize> {
        self.signature.elements_in(bytes)
    }

    /// The bytes of a message's first `elements` basic elements. `None` if no message can hold that many.
    pub fn bytes_of(&self, elements: usize) -> Option<usize> {
        self.signature.bytes_of(elements)
    }
}
