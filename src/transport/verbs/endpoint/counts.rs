//! What the transport has done, for `RMPI_VERBS_COUNTS`.

use std::fmt;

#[derive(Default)]
pub struct Counts {
    /// Work requests posted.
    pub ud_sends: u64,
    pub rc_sends: u64,
    pub writes: u64,
    pub completions: u64,
    /// Bytes of payload that a CPU moved, on their way between the application's buffer and the device.
    pub copied: u64,
    pub registrations: u64,
    pub repeats: u64,
    pub connections: u64,
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { ud_sends, rc_sends, writes, completions, copied, registrations, repeats, connections } = self;
        write!(f, "ud_sends={ud_sends} rc_sends={rc_sends} writes={writes} completions={completions} ")?;
        write!(f, "copied={copied} registrations={registrations} repeats={repeats} connections={connections}")
    }
}
