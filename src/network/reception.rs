//! Takes calls from parties that try several addresses at once. More than one of a party's calls may get through, so
//! it *claims* the one that it keeps, with a byte.

use super::{Meeting, Name, Porter};
use std::io::{self, ErrorKind, Read};
use std::net::TcpStream;
use std::os::fd::AsFd;

pub struct Reception {
    pub porter: Porter,
    /// Calls that have proved the secret, oldest first.
    guests: Vec<(Name, TcpStream)>,
}

impl Reception {
    pub fn new(porter: Porter) -> Self {
        Self { porter, guests: Vec::new() }
    }

    /// The next call that has been claimed, if there is one.
    pub fn admit(&mut self) -> io::Result<Option<(Name, TcpStream)>> {
        for meeting in self.porter.poll()? {
            if let Meeting::Accepted { peer, stream } = meeting {
                self.guests.push((peer, stream));
            }
        }
        let mut index = 0;
        while let Some((_, stream)) = self.guests.get_mut(index) {
            match stream.read(&mut [0]) {
                Ok(1) => return Ok(Some(self.guests.remove(index))),
                Err(cause) if cause.kind() == ErrorKind::WouldBlock => index += 1,
                _ => drop(self.guests.remove(index)),
            }
        }
        Ok(None)
    }

    /// One of these is readable when [`admit`](Self::admit) has work.
    pub fn sources(&self) -> impl Iterator<Item = &dyn AsFd> {
        self.guests.iter().map(|(_, stream)| stream as &dyn AsFd).chain([&self.porter as &dyn AsFd])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::network::{Secret, dial::claim};
    use std::net::Ipv4Addr;
    use std::time::Duration;

    #[test]
    fn admits_the_call_that_the_caller_kept() {
        for kept in 0..3 {
            let [host, mut caller] =
                [0, 1].map(|name| Porter::new(Secret([7; 32]), name, Duration::from_secs(60)).unwrap());
            let (mut reception, mut calls) = (Reception::new(host), Vec::new());
            (0..3).for_each(|_| caller.call(0, reception.porter.listen(Ipv4Addr::LOCALHOST.into()).unwrap()).unwrap());
            while calls.len() < 3 {
                assert!(reception.admit().unwrap().is_none());
                for meeting in caller.poll().unwrap() {
                    let Meeting::Called { outcome, .. } = meeting else { panic!("nobody calls the caller") };
                    calls.push(outcome.unwrap());
                }
            }
            let stream = claim(calls.into_iter().nth(kept).unwrap()).unwrap();
            let (name, admitted) = std::iter::repeat_with(|| reception.admit().unwrap()).flatten().next().unwrap();
            assert_eq!((name, admitted.peer_addr().unwrap()), (1, stream.local_addr().unwrap()));
        }
    }
}
