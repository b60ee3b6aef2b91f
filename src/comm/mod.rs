//! Communicators and their groups.

mod group;

pub use group::Group;
