//! Opening the transport, and first contact with a peer.

use super::Verbs;
use super::adapter::{Adapter, SIZES};
use super::ibv::{Device, Port};
use super::peer::Peer;
use super::registry::{Registry, is_over_limit};
use super::wire::{CARD_KEY, Card};
use crate::bootstrap::Job;
use crate::error::Result;
use crate::ids::Process;
use crate::transport::verbs::options::Options;
use std::sync::Arc;
use std::time::Duration;

const KNOCK_INTERVAL: Duration = Duration::from_millis(100);
/// Before another transport takes over. Counting knocks, not time, is fair to a job that was suspended.
const KNOCKS: u128 = 20;
/// After so many silent ports and no live one, the fault is on this side, and further knocks only cost time.
const SILENT_PORTS: usize = 3;

/// A line for each port, or why there is none.
pub fn describe_ports() -> Result<Result<Vec<String>, String>> {
    let options = Options::from_environment()?;
    let chosen = Port::choose(&options, 0).map(|port| port.name());
    let describe = |port: &Port| format!("{port}{}", if chosen == Ok(port.name()) { " (chosen)" } else { "" });
    Ok(Port::all(&options).map(|ports| ports.iter().map(describe).collect()))
}

impl Verbs {
    /// Publishes this rank's card, or says why it has none. The job must fence before anyone sends.
    pub fn open(job: &Arc<Job>, has_fallback: bool) -> Result<Result<Self, String>> {
        let verbs = Self::new(job, Options::from_environment()?, has_fallback);
        if let Ok(verbs) = &verbs {
            job.publish(CARD_KEY, bytemuck::bytes_of(&verbs.adapter.card))?;
        }
        Ok(verbs)
    }

    fn new(job: &Arc<Job>, options: Options, has_fallback: bool) -> Result<Self, String> {
        let port = Port::choose(&options, job.rank().index())?;
        let name = port.name();
        let refusal = |cause| format!("cannot use {name}: {cause}");
        let device = Arc::new(Device::open(port, options).map_err(refusal)?);
        let mut registry = Registry::default();
        for sizes in &SIZES {
            match Adapter::new(&device, job.rank(), job.size(), sizes) {
                Ok((adapter, inboxes)) => {
                    return Ok(Self {
                        peers: Default::default(),
                        adapter: Adapter { registry, ..adapter },
                        inboxes,
                        connected: Default::default(),
                        unreachable: Default::default(),
                        silent_ports: Vec::new(),
                        listed: Vec::new(),
                        deadline: None,
                        ended: Vec::new(),
                        job: job.clone(),
                        has_fallback,
                    });
                }
                Err(cause) if is_over_limit(&cause) => registry.hint(job.host().0 == job.rank()),
                Err(cause) => return Err(refusal(cause)),
            }
        }
        Err(format!("cannot lock enough memory to use {name}"))
    }

    pub fn describe(&self) -> String {
        self.adapter.device.port.name()
    }

    /// Whether packets can go to `peer`, or why not. The first call for a peer finds out, and blocks meanwhile.
    pub fn reach(&mut self, peer: Process) -> Result<(), &str> {
        // A peer that was given up on may still send, and so be in `peers`. Packets to it must keep to their one way.
        if !self.unreachable.contains_key(&peer) {
            if self.peers.contains_key(&peer) {
                return Ok(());
            }
            let outcome =
                self.card_of(peer).and_then(|card| self.prove_path(peer, &card).and_then(|()| self.meet(peer, card)));
            let Err(why) = outcome else { return Ok(()) };
            self.unreachable.insert(peer, why);
        }
        Err(&self.unreachable[&peer])
    }

    pub(super) fn card_of(&self, peer: Process) -> Result<Card, String> {
        let card = self.job.lookup(peer, CARD_KEY).ok().and_then(|card| bytemuck::try_pod_read_unaligned(&card).ok());
        card.ok_or_else(|| "the peer has no port in use".into())
    }

    pub(super) fn meet(&mut self, process: Process, card: Card) -> Result<(), String> {
        let peer = Peer::new(&self.adapter, self.job.rank(), process, card).map_err(|cause| self.no_route(&cause))?;
        self.peers.insert(process, peer);
        Ok(())
    }

    fn no_route(&self, cause: &std::io::Error) -> String {
        format!("no route from {}: {cause}", self.describe())
    }

    fn prove_path(&mut self, peer: Process, card: &Card) -> Result<(), String> {
        let Adapter { card: own, greeter, device, .. } = &self.adapter;
        if card.address.is_ethernet != own.address.is_ethernet {
            return Err("one port is InfiniBand and the other RoCE".into());
        }
        if !self.silent_ports.contains(&card.address)
            && (self.silent_ports.len() < SILENT_PORTS || !self.peers.is_empty())
        {
            let all_allowed = device.options.peer_timeout.as_millis() / KNOCK_INTERVAL.as_millis();
            for _ in 0..if self.has_fallback { KNOCKS } else { all_allowed } {
                if greeter.knock(peer, card, KNOCK_INTERVAL).map_err(|cause| self.no_route(&cause))? {
                    return Ok(());
                }
            }
            self.silent_ports.push(card.address);
        }
        Err(format!("no answer to datagrams of {} bytes from {}", card.mtu.min(own.mtu), self.describe()))
    }
}
