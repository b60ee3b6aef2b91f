//! The ranks' records, joined into what the JSON says. `docs/profiling.md` describes the fields. Times are seconds.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;

use crate::profile::{Kind, Record, Tally};

#[derive(Serialize)]
pub struct Report {
    generator: &'static str,
    version: &'static str,
    command: String,
    exit_status: u8,
    pub size: usize,
    pub missing_ranks: Vec<u32>,
    summary: Summary,
    calls: Vec<Function>,
    ranks: Vec<Rank>,
    message_sizes: Vec<SizeClass>,
    traffic: Vec<Traffic>,
}

/// The times but `elapsed` are means over the ranks.
#[derive(Serialize)]
struct Summary {
    elapsed: f64,
    compute: f64,
    mpi: f64,
    waiting: f64,
    busiest_rank: u32,
    most_compute: f64,
    imbalance: f64,
}

#[derive(Serialize)]
struct Rank {
    rank: u32,
    host: String,
    elapsed: f64,
    compute: f64,
    mpi: f64,
    waiting: f64,
    calls: BTreeMap<String, Calls>,
}

#[derive(Serialize)]
struct Calls {
    count: u64,
    time: f64,
    waiting: f64,
    longest: f64,
}

#[derive(Serialize)]
struct Function {
    name: String,
    #[serde(flatten)]
    total: Calls,
    least_time: f64,
    most_time: f64,
    most_time_rank: u32,
}

#[derive(Serialize)]
struct SizeClass {
    least_bytes: u64,
    messages: u64,
}

#[derive(Serialize)]
struct Traffic {
    from: Option<u32>,
    to: Option<u32>,
    transport: String,
    kind: Kind,
    messages: u64,
    bytes: u64,
}

impl From<Tally> for Calls {
    fn from(Tally { count, time, waiting, longest }: Tally) -> Self {
        Self { count, time: seconds(time), waiting: seconds(waiting), longest: seconds(longest) }
    }
}

/// One division gives the number that prints with nine decimals at most.
fn seconds(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e9
}

impl Report {
    /// Takes each rank's host and record, in order.
    pub fn new(command: String, exit_status: u8, records: impl Iterator<Item = (String, Option<Record>)>) -> Self {
        let (mut ranks, mut missing_ranks, mut traffic) = (Vec::new(), Vec::new(), Vec::new());
        let (mut totals, mut sizes) = (BTreeMap::<String, Tally>::new(), BTreeMap::<u32, u64>::new());
        for (rank, (host, record)) in (0..).zip(records) {
            let Some(Record { times, flows, sizes: own_sizes }) = record else {
                missing_ranks.push(rank);
                continue;
            };
            times.calls.iter().for_each(|(name, &tally)| totals.entry(name.clone()).or_default().add(tally));
            own_sizes.into_iter().for_each(|(digits, messages)| *sizes.entry(digits).or_default() += messages);
            traffic.extend(flows.into_iter().map(|flow| {
                let (from, to) = if flow.kind == Kind::Get { (flow.peer, Some(rank)) } else { (Some(rank), flow.peer) };
                Traffic {
                    from,
                    to,
                    transport: flow.transport,
                    kind: flow.kind,
                    messages: flow.messages,
                    bytes: flow.bytes,
                }
            }));
            ranks.push(Rank {
                rank,
                host,
                elapsed: seconds(times.elapsed),
                compute: seconds(times.elapsed.saturating_sub(times.in_mpi)),
                mpi: seconds(times.in_mpi),
                waiting: seconds(times.waiting),
                calls: times.calls.into_iter().map(|(name, tally)| (name, tally.into())).collect(),
            });
        }
        traffic.sort_unstable_by_key(|it| (it.from, it.to, it.kind));
        let mut calls: Vec<_> = totals.into_iter().map(|(name, total)| Function::new(name, total, &ranks)).collect();
        calls.sort_by(|a, b| b.total.time.total_cmp(&a.total.time));
        let class = |(digits, messages)| SizeClass { least_bytes: ((1_u128 << digits) / 2) as u64, messages };
        Self {
            generator: super::GENERATOR,
            version: env!("CARGO_PKG_VERSION"),
            command,
            exit_status,
            size: ranks.len() + missing_ranks.len(),
            missing_ranks,
            summary: Summary::of(&ranks),
            calls,
            ranks,
            message_sizes: sizes.into_iter().map(class).collect(),
            traffic,
        }
    }
}

/// The rank with the most of something, and how much that is.
fn most(ranks: &[Rank], value: impl Fn(&Rank) -> f64) -> (u32, f64) {
    ranks.iter().map(|rank| (rank.rank, value(rank))).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}

impl Summary {
    fn of(ranks: &[Rank]) -> Self {
        let mean = |value: fn(&Rank) -> f64| ranks.iter().map(value).sum::<f64>() / ranks.len() as f64;
        let (compute, (busiest_rank, most_compute)) = (mean(|rank| rank.compute), most(ranks, |rank| rank.compute));
        Self {
            elapsed: most(ranks, |rank| rank.elapsed).1,
            compute,
            mpi: mean(|rank| rank.mpi),
            waiting: mean(|rank| rank.waiting),
            busiest_rank,
            most_compute,
            imbalance: if most_compute > compute { 1.0 - compute / most_compute } else { 0.0 },
        }
    }
}

impl Function {
    fn new(name: String, total: Tally, ranks: &[Rank]) -> Self {
        let time = |rank: &Rank| rank.calls.get(&name).map_or(0.0, |calls| calls.time);
        let (most_time_rank, most_time) = most(ranks, time);
        let least_time = ranks.iter().map(time).fold(most_time, f64::min);
        Self { name, total: total.into(), least_time, most_time, most_time_rank }
    }
}
