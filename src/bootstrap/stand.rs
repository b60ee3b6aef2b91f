//! How a rank hears `rmpirun`'s inquiries and answers them. These lines of PMI are rmpi's own, and get no replies.

use crate::diagnosis::{Inquiry, Testimony};
use crate::error::Result;
use std::os::fd::BorrowedFd;

/// The start of a line that carries a piece of testimony.
pub const TESTIFY: &str = "testify piece=";

pub(crate) trait Stand {
    /// Turns readable when an inquiry comes.
    fn socket(&self) -> BorrowedFd<'_>;
    /// Those that have come since the last call. It does not wait.
    fn inquiries(&self) -> Result<Vec<Inquiry>>;
    /// Only one thread at a time may call this.
    fn testify(&self, testimony: &Testimony) -> Result<()>;
}
