//! How agents reach the launcher over TCP. Both ends prove the job's secret.
//!
//! The kernels at both ends then vouch for each other, so a process that is busy or stopped does not count as dead.

use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use nix::poll::PollFlags;

use crate::error::{Attempt, Result};
use crate::launch::events::{Event, Watch};
use crate::network::{Dial, Interface, Name, Porter, Reception, Secret, without_own};

/// Above every rank's name. The agents' names follow it.
const LAUNCHER: Name = 1 << 40;

/// The launcher's listeners.
pub struct Door {
    reception: Reception,
    /// Loopback comes first.
    pub addresses: Vec<SocketAddr>,
}

impl Door {
    pub fn open(secret: Secret, timeout: Duration) -> Result<Self> {
        let action = "listen for the other hosts";
        let mut porter = Porter::new(secret, LAUNCHER, timeout).trying_to(action)?;
        // A login node often lacks the network that the user has chosen for the ranks.
        let interfaces = Interface::allowed().or_else(|_| Interface::all())?;
        let (addresses, refusals): (Vec<_>, Vec<_>) =
            interfaces.iter().map(|interface| porter.listen(interface.ip())).partition(Result::is_ok);
        // One address may be unusable, such as an IPv6 address that is still tentative.
        let addresses = if addresses.is_empty() { refusals } else { addresses };
        Ok(Self {
            reception: Reception::new(porter),
            addresses: addresses.into_iter().collect::<Result<_, _>>().trying_to(action)?,
        })
    }

    pub fn watch<'a>(&'a self, watch: &mut Watch<'a>) {
        self.reception.sources().for_each(|source| watch.add(Event::Call, source.as_fd(), PollFlags::POLLIN));
    }

    /// The hosts that have now proved themselves, each with its connection.
    pub fn admit(&mut self) -> Result<Vec<(usize, TcpStream)>> {
        let mut hosts = Vec::new();
        while let Some((name, stream)) = self.reception.admit().trying_to("take the other hosts' calls")? {
            hosts.extend(name.checked_sub(LAUNCHER + 1).map(|host| (host as usize, stream)));
        }
        Ok(hosts)
    }
}

/// Calls the launcher's addresses side by side, and keeps the first connection on which it proves itself.
pub fn call(addresses: &[SocketAddr], secret: Secret, host: usize, timeout: Duration) -> Result<TcpStream> {
    let action = "reach rmpirun";
    let mut chosen = without_own(addresses)?;
    if chosen.is_empty() {
        chosen.extend(addresses.first());
    }
    let porter = Porter::new(secret, LAUNCHER + 1 + host as Name, timeout).trying_to(action)?;
    let mut dial = Dial::start(porter, LAUNCHER, chosen);
    // The launcher gives up at the timeout, and the user should learn the reason before that.
    let deadline = Instant::now() + timeout.max(super::LEAST_PATIENCE) / 2;
    while dial.is_ringing() && Instant::now() < deadline {
        let mut watch = Watch::default();
        watch.wake_at(Some(deadline));
        watch.read(Event::Call, &dial.porter);
        watch.wait()?;
        if let Some(stream) = dial.poll().trying_to(action)? {
            return Ok(stream);
        }
    }
    Err(dial.failures()).trying_to(action)
}
