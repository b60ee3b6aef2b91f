use std::ffi::OsString;

use proptest::prelude::*;

use super::*;
use crate::launch::options::{Request, parse};

/// Each rank's host, where every host has 2 sockets of 2 cores, and then the hosts that would be contacted.
fn place(line: &str, allocation: Option<&str>) -> Result<(String, String)> {
    let Request::Run(options) = parse(line.split_whitespace().map(OsString::from))? else { panic!("{line}") };
    let placement = Placement::among(&options, allocation.map(HostList::from_option).transpose()?, "Head.lan");
    let name = |host: usize| if placement.sites[host].is_here { "." } else { &placement.sites[host].name };
    let seats = placement.seats(|_| Shape([2, 2, 4, 8]))?;
    let contacted = placement.remote_hosts()?.into_iter().map(name).collect();
    Ok((seats.iter().map(|seat| name(seat.host)).collect(), contacted))
}

#[test]
fn ranks_fill_slots() {
    for (line, hosts) in [
        ("p", "...."),
        ("--use-hwthread-cpus p", "........"),
        ("--map-by slot:PE=2 p", ".."),
        ("p : q", ".."),
        ("--host a:2,b:3 p", "aabbb"),
        ("--host a,b,a p", "aba"),
        ("--host a,A:2 p", "aaa"),
        ("--host a:2,b -n 7 p", "aabaaba"),
        ("--host head:2,a,localhost,HEAD.lan p", "..a.."),
        ("--host head:2,a --nolocal p", "a"),
        ("--host a:3,b:1,c:2 --map-by node p", "abcaca"),
        ("--host a:9,b -ppn 2 p", "aabb"),
        ("--host a,a,b -npernode 2 -n 3 p", "aab"),
        ("--host a,b --map-by ppr:1:socket p", "aabb"),
        ("-hosts a,b p", "aaaabbbb"),
        ("-hosts a,b -n 3 p", "aba"),
        ("-hosts a,a,b:0,c:1 p", "aac"),
        ("-hosts a:2,b:3,c:4 --host b,c:1 p", "bbbc"),
        ("--host a:2,b:2 -n 1 p : -n 2 q", "aab"),
        ("-n 2 -host a p : -host b:2 q : -n 1 -host head r", "aabb."),
        ("-hosts a:2,b -n 1 -host c p : -n 3 q", "caab"),
    ] {
        assert_eq!(place(line, None).unwrap().0, hosts, "{line}");
    }
}

#[test]
fn an_allocation_gives_the_hosts() {
    for (line, hosts) in [("p", "aabc"), ("-n 2 --map-by node p", "ab"), ("--host a p", "aa")] {
        assert_eq!(place(line, Some("a:2,b:1,c:1")).unwrap().0, hosts, "{line}");
    }
}

#[test]
fn only_hosts_that_may_get_ranks_are_contacted() {
    for (line, hosts) in [("-hosts head,a:2,b:2 -n 3 p", "a"), ("-hosts a,b p", "ab"), ("-hosts a,b --host b p", "b")] {
        assert_eq!(place(line, None).unwrap().1, hosts, "{line}");
    }
}

#[test]
fn limits_are_kept() {
    let limited = |ranks| {
        let mut list = HostList::from_option("a slots=1 max_slots=2, b slots=2 max_slots=5").ok();
        let Request::Run(mut options) = parse(["-n", ranks, "p"].map(OsString::from)).unwrap() else { panic!() };
        options.hosts = list.take();
        let seats = Placement::among(&options, None, "head").seats(|_| Shape::SMALLEST);
        seats.map(|seats| seats.iter().map(|seat| seat.host).collect::<Vec<_>>())
    };
    assert_eq!(limited("7").unwrap(), [0, 1, 1, 0, 1, 1, 1]);
    assert!(limited("8").unwrap_err().to_string().contains("rank 7"));
    for line in ["--host a:2 -n 3 --nooversubscribe p", "--host a:0 p", "--nolocal p", "--host a:4194304,b p"] {
        assert!(place(line, None).is_err(), "{line}");
    }
}

proptest! {
    #![proptest_config(crate::simulation::seeded(256))]

    /// Fuzzes the command line.
    #[test]
    fn any_command_line_gives_ranks_or_an_error(
        line in "((-n|--host|-hosts|-ppn|--map-by|--bind-to|-x|-env|--mca|--stdin|-|--|-é|:|p|3|0|a:2,b|ppr:2:core|node:pe=3|core:2|=)[ =]){0,6}p",
    ) {
        if let Ok((ranks, _)) = place(&line, None) {
            prop_assert!(!ranks.is_empty());
        }
    }
}
