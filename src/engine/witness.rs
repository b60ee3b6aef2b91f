//! A rank's part in finding deadlocks. `launch/inquest` has the other part, and the argument for the verdict.
//!
//! Only a wait that has long found nothing to do comes here. So a rank that computes, polls, does I/O or is stopped
//! never answers, and without its snapshot there is no verdict.

use super::Engine;
use super::account::Hearing;
use crate::bootstrap::{Job, Stand};
use crate::diagnosis::{Inquiry, Snapshot, Testimony};
use crate::error::Result;
use std::cell::{Cell, RefCell};
use std::os::fd::{AsRawFd, RawFd};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// How long a rank must have done nothing before it gives a snapshot. It only keeps healthy jobs from being asked.
const PATIENCE: Duration = Duration::from_millis(500);
/// Nothing wakes a sleeper when another thread ends, or reads an inquiry along with its own reply.
const LONGEST_SLEEP: Duration = Duration::from_secs(4);
/// The library's threads that act only on a packet, and so end no wait by themselves.
const PASSIVE_THREADS: [&str; 2] = ["rmpi-helper\n", "rmpi-greeter\n"];

#[derive(Default)]
pub struct Witness {
    /// Present under `rmpirun`.
    job: Option<Arc<Job>>,
    /// Whether the program's other threads may call MPI during a wait.
    pub has_threads: Cell<bool>,
    activity: Cell<u64>,
    /// `None` before the first long wait.
    lull: Cell<Option<Lull>>,
    has_answered: Cell<bool>,
    pub hearing: RefCell<Hearing>,
    /// Set while the hearing wants to know what a wait looks at.
    pub is_taking_notes: Cell<bool>,
}

/// A time with no activity.
#[derive(Clone, Copy)]
struct Lull {
    stamp: Stamp,
    since: Instant,
    /// How many threads have looked in vain under this stamp.
    blocked: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Stamp {
    activity: u64,
    inquiries: u64,
}

/// One wait's memory of its last visit here. It is forgotten whenever the wait finds something to do.
#[derive(Default)]
pub struct Vigil {
    /// The stamp, and whether the thread has been counted as blocked under it.
    seen: Option<(Stamp, bool)>,
}

/// How a wait may go on.
pub enum Leave {
    /// It must first look once more at what it awaits.
    Look,
    /// Under `rmpirun`, only until this descriptor is readable or this time has passed.
    Sleep(Option<(RawFd, Duration)>),
}

impl Witness {
    pub fn of(job: &Arc<Job>) -> Self {
        Self { job: job.stand().map(|_| job.clone()), ..Self::default() }
    }

    #[inline]
    pub fn note_activity(&self) {
        self.activity.update(|count| count + 1);
    }
}

impl Engine {
    /// The caller has just looked at what it awaits and polled, both in vain, and has let no other thread in since.
    #[cold]
    pub(super) fn bear_witness(&self, vigil: &mut Vigil) -> Result<Leave> {
        let witness = &self.witness;
        let Some(stand) = witness.job.as_deref().and_then(Job::stand) else { return Ok(Leave::Sleep(None)) };
        let is_new = vigil.seen.is_none();
        if is_new {
            witness.note_activity();
        }
        let mut lull = self.renew_lull(stand, is_new)?;
        let was_counted = vigil.seen.and_then(|(stamp, was_counted)| (stamp == lull.stamp).then_some(was_counted));
        // The look counts only if it began under this stamp.
        vigil.seen = Some((lull.stamp, was_counted.is_some()));
        lull.blocked += usize::from(was_counted == Some(false));
        witness.lull.set(Some(lull));

        let left = PATIENCE.saturating_sub(lull.since.elapsed());
        if self.give_account(stand, is_new)? || left.is_zero() && was_counted.is_none() {
            return Ok(Leave::Look);
        }
        if left.is_zero()
            && !witness.has_answered.get()
            && let Some(snapshot) = self.snapshot(lull)
        {
            stand.testify(&Testimony::Blocked(snapshot))?;
            witness.has_answered.set(true);
        }
        let pause = if witness.has_answered.get() { LONGEST_SLEEP } else { PATIENCE };
        Ok(Leave::Sleep(Some((stand.socket().as_raw_fd(), if left.is_zero() { pause } else { left }))))
    }

    /// Takes the launcher's inquiries, and notes any activity. A new wait saves the system call: an inquiry will wake it.
    fn renew_lull(&self, stand: &dyn Stand, is_new: bool) -> Result<Lull> {
        let witness = &self.witness;
        let last = witness.lull.get();
        if last.is_none() {
            stand.testify(&Testimony::Ready)?;
        }
        let mut stamp = last.map(|lull| lull.stamp).unwrap_or_default();
        for inquiry in if is_new { Vec::new() } else { stand.inquiries()? } {
            match inquiry {
                Inquiry::Snapshot => witness.has_answered.set(false),
                _ => self.open_hearing(inquiry),
            }
            stamp.inquiries += 1;
            self.shared.alarm.ring();
        }
        stamp.activity = witness.activity.get() + self.shared.helpers_moves();
        Ok(match last.filter(|lull| lull.stamp.activity == stamp.activity) {
            Some(lull) if lull.stamp == stamp => lull,
            Some(lull) => Lull { stamp, blocked: 0, ..lull },
            None => Lull { stamp, blocked: 0, since: Instant::now() },
        })
    }

    /// `None` if anything but a packet of this job's, or a rank's write to shared memory, could end a wait.
    fn snapshot(&self, lull: Lull) -> Option<Snapshot> {
        let threads = if self.witness.has_threads.get() { count_active_threads()? } else { 1 };
        if lull.blocked != threads || self.program.get()?.has_own_operations() {
            return None;
        }
        let pml = self.pml();
        // While the claim lasts, the helper cannot move.
        let is_current = lull.stamp.activity == self.witness.activity.get() + self.shared.helpers_moves();
        let (sent, consumed) = pml.transports.packet_counts();
        (is_current && !pml.has_unsent() && !pml.has_timer() && pml.transports.abroad.is_quiet()).then_some(Snapshot {
            activity: lull.stamp.activity,
            threads,
            sent,
            consumed,
        })
    }
}

/// It errs only on the high side.
fn count_active_threads() -> Option<usize> {
    // This counts the threads at one instant, which a listing does not.
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let all: usize = status.lines().find_map(|line| line.strip_prefix("Threads:"))?.trim().parse().ok()?;
    let threads = std::fs::read_dir("/proc/self/task").ok()?;
    let names = threads.filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("comm")).ok());
    all.checked_sub(names.filter(|name| PASSIVE_THREADS.contains(&name.as_str())).count())
}
