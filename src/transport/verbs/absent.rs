//! What stands in for the transport in a build without it: a type that has no values.

use super::Pull;
use crate::bootstrap::Job;
use crate::error::Result;
use crate::ids::Process;
use crate::transport::{Appetite, Header, Limits};
use std::os::fd::BorrowedFd;
use std::sync::Arc;
use std::time::Instant;

const WHY_NOT: &str = "this build leaves it out";

pub fn describe_ports() -> Result<Result<Vec<String>, String>> {
    Ok(Err(WHY_NOT.into()))
}

pub enum Verbs {}

#[rustfmt::skip]
impl Verbs {
    pub fn open(_: &Arc<Job>, _: bool) -> Result<Result<Self, String>> { Ok(Err(WHY_NOT.into())) }
    pub fn describe(&self) -> String { match *self {} }
    pub fn reach(&mut self, _: Process) -> Result<(), &str> { match *self {} }
    pub fn limits(&self, _: Process) -> Limits { match *self {} }
    pub fn send(&mut self, _: Process, _: Header, _: usize, _: &mut dyn FnMut(&mut [u8])) -> Result<bool> { match *self {} }
    pub fn favours_rdma(&self, _: Process, _: usize, _: usize) -> bool { match *self {} }
    pub unsafe fn pull(&mut self, _: Process, _: Pull) -> bool { match *self {} }
    pub fn poll(&mut self, _: &mut dyn FnMut(Process, Header, &[u8]) -> Appetite) -> Result<bool> { match *self {} }
    pub fn has_unsent(&self) -> bool { match *self {} }
    pub fn announce_sleep(&self) -> Result<()> { match *self {} }
    pub fn readiness(&self) -> BorrowedFd<'_> { match *self {} }
    pub fn deadline(&self) -> Option<Instant> { match *self {} }
    pub fn note_allocation(&mut self, _: usize, _: usize) { match *self {} }
    pub fn forget_allocation(&mut self, _: usize) { match *self {} }
    pub fn report(&mut self) { match *self {} }
}
