//! Which of a peer's addresses to try, and which of those that answered to use.

use super::card::{Card, Endpoint, Place};
use crate::network::Interface;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::net::IpAddr;

pub const MAX_RAILS: usize = 4;

pub struct Atlas {
    place: Place,
    /// All of this host's, allowed or not.
    interfaces: Vec<Interface>,
    /// The addresses chosen for each host so far.
    chosen: FxHashMap<Place, Vec<IpAddr>>,
}

/// An address at which the peer has answered, and the one that the kernel called from.
#[derive(Clone, Copy)]
pub struct Route {
    pub from: IpAddr,
    pub to: Endpoint,
}

impl Atlas {
    pub fn new(place: Place, interfaces: Vec<Interface>) -> Self {
        Self { place, interfaces, chosen: FxHashMap::default() }
    }

    /// The endpoints that are likely to work, and those to try if none does.
    pub fn candidates(&self, card: &Card) -> (Vec<Endpoint>, Vec<Endpoint>) {
        let is_likely = |endpoint: &Endpoint| match self.chosen.get(&card.place) {
            _ if card.place == self.place => card.endpoints[0] == *endpoint,
            chosen => chosen.is_some_and(|chosen| chosen.contains(&endpoint.ip())),
        };
        let (likely, mut others): (Vec<_>, Vec<_>) = card.endpoints.iter().copied().partition(is_likely);
        // Such an address, as `docker0` has on every host, leads back here.
        others.retain(|endpoint| !endpoint.ip().is_loopback() && self.interface(endpoint.ip()).is_none());
        (likely, others)
    }

    /// The speed of a route's slower end, and whether it needs no router.
    pub fn merit(&self, route: Route) -> (u32, bool) {
        let Some(near) = self.interface(route.from) else { return (0, false) };
        (near.megabits.min(route.to.megabits), near.net.contains(&route.to.ip()))
    }

    /// The positions of the best routes, of which no two share a device.
    pub fn choose(&mut self, place: Place, routes: &[Route]) -> Vec<usize> {
        let mut order: Vec<_> = (0..routes.len()).collect();
        order.sort_by_key(|&index| Reverse(self.merit(routes[index])));
        let device = |route: Route| self.interface(route.from).map(|near| &near.name);
        let mut best = Vec::new();
        for &index in &order {
            let route = routes[index];
            let overlaps =
                |&other: &usize| routes[other].to.device == route.to.device || device(routes[other]) == device(route);
            // Stripes go in turn, so a slower rail would set the pace.
            if self.merit(route) == self.merit(routes[order[0]]) && !best.iter().any(overlaps) {
                best.push(index);
            }
        }
        best.truncate(MAX_RAILS);
        self.chosen.insert(place, best.iter().map(|&index| routes[index].to.ip()).collect());
        best
    }

    fn interface(&self, ip: IpAddr) -> Option<&Interface> {
        self.interfaces.iter().find(|interface| interface.ip() == ip)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: Place = [1; 16];
    const THERE: Place = [2; 16];

    fn atlas() -> Atlas {
        let interfaces = [
            ("lo", "127.0.0.1/8", 10_000),
            ("eth0", "10.1.0.1/24", 1000),
            ("ib0", "10.2.0.1/24", 100_000),
            ("ib0", "fd02::1/64", 100_000),
            ("ib1", "10.3.0.1/24", 100_000),
            ("docker0", "172.17.0.1/16", 10_000),
        ];
        let new = |(name, net, megabits): (&str, &str, _)| Interface {
            name: name.into(),
            net: net.parse().unwrap(),
            megabits,
        };
        Atlas::new(HERE, interfaces.map(new).into())
    }

    fn endpoint(ip: &str, device: usize, megabits: u32) -> Endpoint {
        Endpoint::new((ip.parse::<IpAddr>().unwrap(), 1).into(), device, megabits)
    }

    fn route(from: &str, to: &str, device: usize, megabits: u32) -> Route {
        Route { from: from.parse().unwrap(), to: endpoint(to, device, megabits) }
    }

    #[test]
    fn chooses_the_fastest_routes_that_share_no_device() {
        let mut routes = [
            route("10.1.0.1", "10.1.0.2", 0, 1000),
            route("10.2.0.1", "10.2.0.2", 1, 100_000),
            route("fd02::1", "fd02::2", 1, 100_000),
            route("10.3.0.1", "10.3.0.2", 2, 100_000),
        ];
        assert_eq!(atlas().choose(THERE, &routes), [1, 3]);
        routes[1] = route("10.2.0.1", "10.9.0.2", 1, 100_000);
        routes[3].to.megabits = 10_000;
        assert_eq!(atlas().choose(THERE, &routes), [2]);
    }

    #[test]
    fn skips_its_own_addresses_and_remembers_a_host() {
        let endpoints = ["127.0.0.1", "172.17.0.1", "10.1.0.2", "10.2.0.2"].map(|ip| endpoint(ip, 0, 1000));
        let (mut atlas, card) = (atlas(), |place| Card { place, endpoints: endpoints.into() });
        assert_eq!(atlas.candidates(&card(HERE)), (endpoints[..1].into(), endpoints[2..].into()));
        assert_eq!(atlas.candidates(&card(THERE)), (vec![], endpoints[2..].into()));
        atlas.choose(THERE, &[route("10.2.0.1", "10.2.0.2", 0, 1000)]);
        assert_eq!(atlas.candidates(&card(THERE)), (endpoints[3..].into(), endpoints[2..3].into()));
    }
}
