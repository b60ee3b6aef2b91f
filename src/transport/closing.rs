//! Closing the transports, which the ranks of a networked job do together.

use super::{Recipient, Transports};
use crate::error::{Attempt, Result};
use crate::settings::peer_timeout;
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

impl Transports {
    /// Every rank calls this last, once it needs no more packets.
    ///
    /// Closing a socket can drop what it has yet to send, so nobody closes before all are done. Until then a rank
    /// still takes calls, acknowledges datagrams, and notices a dead host.
    pub fn close(&mut self, recipient: &mut impl Recipient) -> Result<()> {
        if let Some(shm) = &mut self.shm {
            while shm.poll(recipient)? {}
        }
        self.abroad.leave()?;
        let Some(job) = self.job.take() else { return Ok(()) };
        // A channel would leave memory with this thread, for leak checkers to report.
        let fenced = Arc::new((Mutex::new(None), Condvar::new()));
        let report = fenced.clone();
        let fence = move || {
            let outcome = job.fence();
            *report.0.lock().expect("a panic aborts") = Some(outcome);
            report.1.notify_one();
        };
        let fencer = crate::system::spawn("rmpi-fence", fence).trying_to("wait for the other ranks")?;
        let mut poll = || {
            let deliver = &mut |from, header, payload: &[u8]| recipient.deliver(from, header, payload);
            let polled = self.verbs.as_mut().map_or(Ok(false), |verbs| verbs.poll(deliver));
            polled.and(self.tcp.as_mut().map_or(Ok(false), |tcp| tcp.poll(recipient)))
        };
        loop {
            let polled = poll();
            // A peer that closes has passed the fence, and this rank is about to.
            let patience = if polled.is_ok() { Duration::from_millis(1) } else { peer_timeout()? };
            let waited =
                fenced.1.wait_timeout_while(fenced.0.lock().expect("a panic aborts"), patience, |it| it.is_none());
            if let Some(outcome) = waited.expect("a panic aborts").0.take() {
                let _ = fencer.join();
                while poll().is_ok_and(|busy| busy) {}
                self.verbs.iter_mut().for_each(|verbs| verbs.report());
                return outcome;
            }
            polled?;
        }
    }
}
