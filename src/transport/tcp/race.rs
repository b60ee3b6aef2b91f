//! Calling a peer at several addresses at once, to find those that really reach it.

use super::card::{Card, Endpoint, Place};
use super::rails::Rails;
use super::routes::{Atlas, Route};
use crate::error::{Class, Error, Result};
use crate::ids::Process;
use crate::network::Porter;
use std::io;
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

/// Once one address has answered, how long an equally fast one has to connect, and if it has, to answer.
const TO_CONNECT: Duration = Duration::from_millis(20);
const TO_ANSWER: Duration = Duration::from_secs(2);

pub struct Race {
    peer: Process,
    place: Place,
    runners: Vec<Runner>,
    /// Tried once all the runners have failed.
    reserves: Vec<Endpoint>,
    first_answer: Option<Instant>,
}

struct Runner {
    endpoint: Endpoint,
    /// The data's connection, then the sentinel's.
    streams: io::Result<Vec<TcpStream>>,
}

impl Race {
    pub fn start(peer: Process, card: &Card, atlas: &Atlas, porter: &mut Porter) -> Self {
        let (likely, reserves) = atlas.candidates(card);
        let mut race = Self { peer, place: card.place, runners: Vec::new(), reserves, first_answer: None };
        race.enter(likely, porter);
        race
    }

    pub fn record(&mut self, address: SocketAddr, outcome: io::Result<TcpStream>) {
        let Some(runner) = self.runners.iter_mut().find(|runner| runner.endpoint.address() == address) else { return };
        match (&mut runner.streams, outcome) {
            (Ok(streams), Ok(stream)) => streams.push(stream),
            (Ok(_), Err(cause)) => runner.streams = Err(cause),
            (Err(_), _) => {}
        }
    }

    /// Whether `judge` may decide with time alone.
    pub fn is_on_the_clock(&self) -> bool {
        self.first_answer.is_some()
    }

    /// The winners, once no better one can be expected.
    pub fn judge(&mut self, atlas: &mut Atlas, porter: &mut Porter) -> Result<Option<Rails>> {
        if self.runners.iter().all(|runner| runner.streams.is_err()) {
            if self.reserves.is_empty() {
                return Err(self.failure());
            }
            let reserves = std::mem::take(&mut self.reserves);
            self.enter(reserves, porter);
            return self.judge(atlas, porter);
        }
        let routes: Vec<_> = self.runners.iter().filter_map(Runner::route).collect();
        let Some((speed, _)) = routes.iter().map(|&route| atlas.merit(route)).max() else { return Ok(None) };
        let waited = self.first_answer.get_or_insert_with(Instant::now).elapsed();
        let is_awaited = |runner: &Runner| {
            let is_ringing = || porter.ringing(self.peer.0.into()).any(|address| address == runner.endpoint.address());
            runner.is_running()
                && runner.endpoint.megabits >= speed
                && (waited < TO_CONNECT || waited < TO_ANSWER && is_ringing())
        };
        if self.runners.iter().any(is_awaited) {
            return Ok(None);
        }
        porter.hang_up(self.peer.0.into());
        let (mut data, mut sentinels) = (Vec::new(), Vec::new());
        for winner in atlas.choose(self.place, &routes) {
            let runner = self.runners.iter_mut().find(|runner| runner.endpoint == routes[winner].to);
            let mut streams = runner.into_iter().flat_map(|runner| &mut runner.streams).flat_map(std::mem::take);
            data.extend(streams.next());
            sentinels.extend(streams);
        }
        Ok(Some(Rails::new(data, sentinels)))
    }

    fn enter(&mut self, endpoints: Vec<Endpoint>, porter: &mut Porter) {
        self.runners.extend(endpoints.into_iter().map(|endpoint| {
            let called =
                (0..streams_to(endpoint)).try_for_each(|_| porter.call(self.peer.0.into(), endpoint.address()));
            Runner { endpoint, streams: called.map(|()| Vec::new()) }
        }));
    }

    fn failure(&self) -> Error {
        let describe = |runner: &Runner| Some(format!("{}: {}", runner.endpoint.ip(), runner.streams.as_ref().err()?));
        let causes = match self.runners.iter().filter_map(describe).collect::<Vec<_>>().join("; ") {
            none if none.is_empty() => "it has only addresses that this host has too".into(),
            causes => causes,
        };
        let rank = self.peer.0;
        Error::new(Class::Other, format_args!("cannot reach rank {rank} over TCP ({causes}); see RMPI_TCP_INTERFACES"))
    }
}

/// Loopback cannot be cut, and needs no sentinel.
fn streams_to(endpoint: Endpoint) -> usize {
    if endpoint.ip().is_loopback() { 1 } else { 2 }
}

impl Runner {
    fn is_running(&self) -> bool {
        self.streams.as_ref().is_ok_and(|streams| streams.len() < streams_to(self.endpoint))
    }

    fn route(&self) -> Option<Route> {
        let stream = self.streams.as_ref().ok().filter(|_| !self.is_running())?.first()?;
        Some(Route { from: stream.local_addr().ok()?.ip(), to: self.endpoint })
    }
}
