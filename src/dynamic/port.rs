//! Ports. A port's name holds a random secret and where to call, so only those who were told the name get in.

use crate::comm::Line;
use crate::engine::Engine;
use crate::error::{Attempt, Class, Error, Result};
use crate::network::{Dial, Interface, Porter, Reception, Secret, without_own};
use crate::settings;
use crate::transport::this_place;
use std::net::SocketAddr;
use std::os::fd::{AsFd, BorrowedFd};
use std::time::{Duration, Instant};

/// With its terminator, a name fits every ABI's `MPI_MAX_PORT_NAME`.
const MAX_NAME: usize = 255;
const SERVER: u64 = 0;
const CLIENT: u64 = 1;

pub struct Port {
    /// `rmpi/SECRET/PLACE/ADDRESS,ADDRESS…`
    pub name: String,
    reception: Reception,
}

impl Port {
    pub fn open() -> Result<Self> {
        let secret = Secret::random();
        let mut porter = Porter::new(secret, SERVER, settings::peer_timeout()?).trying_to("open a port")?;
        let mut name = format!("rmpi/{}/{}/", hex::encode(secret.0), place());
        for interface in Interface::allowed()? {
            if name.len() + format!("[{}]:65535,", interface.ip()).len() <= MAX_NAME {
                name.extend(porter.listen(interface.ip()).map(|address| format!("{address},")));
            }
        }
        name.pop().filter(|&last| last == ',').ok_or("no address can be bound").trying_to("open a port")?;
        Ok(Self { name, reception: Reception::new(porter) })
    }

    /// Waits for the next caller, unless `give_up` finds a reason not to.
    pub fn accept(&mut self, engine: &Engine, mut give_up: impl FnMut() -> Result<()>) -> Result<Line> {
        loop {
            if let Some((_, stream)) = self.reception.admit().trying_to("accept a call")? {
                return Ok(Line::Stream(stream));
            }
            give_up()?;
            engine.attend_until_readable(self.reception.sources().map(AsFd::as_fd))?;
        }
    }
}

fn place() -> String {
    hex::encode(&this_place()[..8])
}

/// The secret, and the addresses that are worth a call from here.
fn parse(name: &str) -> Option<(Secret, Vec<SocketAddr>)> {
    let ["rmpi", secret, there, addresses] = name.trim().split('/').collect::<Vec<_>>()[..] else { return None };
    let mut addresses: Vec<SocketAddr> = addresses.split(',').map(|text| text.parse().ok()).collect::<Option<_>>()?;
    if there == place() {
        addresses.truncate(1);
    } else {
        addresses = without_own(&addresses).ok()?;
    }
    Some((Secret(hex::decode(secret).ok()?.try_into().ok()?), addresses))
}

/// Waits until the port's owner accepts, or until `patience` runs out.
pub fn call(engine: &Engine, name: &str, patience: Option<Duration>) -> Result<Line> {
    let began = Instant::now();
    // The name holds a secret, so no message repeats it.
    let refuse = |cause: &dyn std::fmt::Display| Error::new(Class::Port, format_args!("cannot call the port: {cause}"));
    let (secret, addresses) = parse(name).ok_or_else(|| refuse(&"its name did not come from MPI_Open_port"))?;
    if addresses.is_empty() {
        return Err(refuse(&"it has no address for other hosts"));
    }
    let porter = Porter::new(secret, CLIENT, settings::peer_timeout()?).map_err(|cause| refuse(&cause))?;
    let mut dial = Dial::start(porter, SERVER, addresses);
    while dial.is_ringing() {
        if let Some(patience) = patience.filter(|&patience| began.elapsed() > patience) {
            return Err(refuse(&format_args!("its owner did not accept within {patience:?}")));
        }
        engine.attend_until_readable([dial.porter.as_fd()].into_iter())?;
        if let Some(stream) = dial.poll().map_err(|cause| refuse(&cause))? {
            return Ok(Line::Stream(stream));
        }
    }
    Err(refuse(&dial.failures()))
}

/// The two ends of the program's own socket tell each other of a port, and one calls the other.
pub fn join(engine: &Engine, socket: BorrowedFd) -> Result<Line> {
    let mut port = Port::open()?;
    let (ours, mut theirs) = (format!("{:MAX_NAME$}", port.name), [0; MAX_NAME]);
    engine.swap_bytes(socket, ours.as_bytes(), &mut theirs)?;
    if ours.as_bytes() < &theirs[..] {
        port.accept(engine, || Ok(()))
    } else {
        call(engine, &String::from_utf8_lossy(&theirs), None)
    }
}
