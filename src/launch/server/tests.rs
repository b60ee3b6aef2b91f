use std::io::{BufRead, BufReader, Write};
use std::os::unix::net::UnixStream;
use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::bootstrap::{Job, pmi};
use crate::settings::Settings;
use crate::transport::Transports;

fn server(hosts: impl Iterator<Item = usize>) -> Server {
    let seats: Vec<_> = hosts.enumerate().map(|(rank, host)| Seat { rank, host, program: 0 }).collect();
    Server::new(&seats, |_| String::new())
}

/// Runs rank 0 with the real client, among ranks that only publish a card and join its fences. Returns how many
/// requests it made, and how many bytes passed both ways.
fn traffic(mut server: Server, life: impl FnOnce(Arc<Job>) + Send) -> (usize, usize) {
    let ((ours, theirs), size) = (UnixStream::pair().unwrap(), server.members.len());
    for rank in 1..size {
        let key = wire::piece_key(Process(rank as u32), "card", 0).unwrap();
        server.request(rank, Ok(format!("cmd=put key={key} value=2:{rank:04x}"))).unwrap();
    }
    std::thread::scope(|scope| {
        scope.spawn(|| life(Job::new(pmi::Client::connect(theirs.into(), Process(0), size).unwrap()).into()));
        let (mut requests, mut bytes) = (0, 0);
        for line in BufReader::new(&ours).lines().map(Result::unwrap) {
            for rank in 0..if line == "cmd=barrier_in" { size } else { 1 } {
                server.request(rank, Ok(line.clone())).unwrap();
            }
            for (_, reply) in server.replies.drain(..).filter(|&(rank, _)| rank == 0) {
                let secret = if requests == 0 { format!(" secret={}", "0".repeat(64)) } else { String::new() };
                writeln!(&ours, "{reply}{secret}").unwrap();
                (requests, bytes) = (requests + 1, bytes + line.len() + reply.len());
            }
        }
        (requests, bytes)
    })
}

#[test]
fn a_ranks_traffic_follows_its_peers_and_not_the_jobs_size() {
    let cost = |size: usize, peers: u32| {
        traffic(server((0..size).map(|rank| rank / 16)), |job| {
            drop(Transports::open(&job, &Settings::from_environment().unwrap()).unwrap());
            for peer in 1..=peers {
                assert_eq!(job.lookup(Process(peer), "card").unwrap(), (peer as u16).to_be_bytes());
            }
            assert_eq!(job.host_of(Process(size as u32 - 1)) as usize, size / 16 - 1);
            job.leave().unwrap();
        })
    };
    let (small, large) = (cost(64, 3), cost(4096, 3));
    // Only the number of hosts in the greeting has more digits.
    assert_eq!(large, (small.0, small.1 + 2));
    assert_eq!(cost(4096, 13).0, large.0 + 10);
}

#[test]
fn an_irregular_placement_arrives_whole() {
    let hosts = || (0..500).flat_map(|host| std::iter::repeat_n(host, 2 + host % 3));
    let server = server(hosts());
    assert!(!server.values.contains_key(MAPPING_KEY));
    traffic(server, |job| {
        assert!(hosts().enumerate().all(|(rank, host)| job.host_of(Process(rank as u32)) as usize == host));
        assert_eq!(job.host(), (Process(0), 2));
    });
}

const LINE: &str = "(cmd=(init|put|get|barrier_in|finalize|abort|unstarted|get_maxes|x) )?\
                    ((key|value|exitcode|errno|cmd)=(k|0|-1|99999999999|é|) ){0,3}";
const REPLY: &str = "(cmd=(response_to_init|get_result|put_result|barrier_out|x) )\
    ((kvsname|appnum|rc|value|secret|PMI_process_mapping)=(0|1:00|9:|9:0|2:é|rmpi-mapping|\\(vector,\\(0,1,1\\)\\)|) ){0,5}";

proptest! {
    #![proptest_config(crate::simulation::seeded(2000))]

    #[test]
    fn any_request_is_answered_awaited_or_blamed(requests in prop::collection::vec((0..2usize, LINE), 0..8)) {
        let mut server = server(0..2);
        for (rank, line) in requests {
            let blame = server.request(rank, Ok(line)).err().map(|failure| failure.cause);
            let answers = server.replies.drain(..).filter(|&(to, _)| to == rank).count();
            match blame {
                Some(cause) => prop_assert!(answers == 0 && cause.starts_with(&format!("rank {rank} ")), "{}", cause),
                None => prop_assert!(answers == 1 || server.members[rank].in_fence),
            }
        }
    }

    #[test]
    fn no_launcher_makes_the_client_panic_or_hang(greets: bool, replies in prop::collection::vec(REPLY, 0..6)) {
        let (mut ours, theirs) = UnixStream::pair().unwrap();
        let greeting = greets.then_some("cmd=response_to_init kvsname=k appnum=0".to_owned());
        greeting.iter().chain(&replies).for_each(|reply| writeln!(ours, "{reply}").unwrap());
        ours.shutdown(std::net::Shutdown::Write).unwrap();
        if let Ok(job) = pmi::Client::connect(theirs.into(), Process(1), 3).map(Job::new) {
            prop_assert!(job.host().0 <= job.rank() && (1..=3).contains(&job.host().1));
            // The replies run out.
            prop_assert!((0..8).filter(|_| job.lookup(Process(0), "card").is_ok()).count() <= replies.len());
        }
    }
}
