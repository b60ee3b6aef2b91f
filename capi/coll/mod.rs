//! Collectives. Each has one function that decodes its arguments, and three entry points that differ only in their
//! [`form::Form`].
//!
//! An argument that a rank ignores is never looked at, so it may hold anything.

mod allgather;
mod alltoall;
mod barrier;
mod bcast;
mod blocks;
mod form;
mod gather;
mod neighbor;
mod operands;
mod reduce;
mod reduce_scatter;
mod scan;
mod scatter;
