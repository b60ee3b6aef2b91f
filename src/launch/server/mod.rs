//! The launcher's end of PMI-1, and its judgement of how ranks end. It does no I/O.

#[cfg(test)]
mod tests;

use std::fmt::Display;
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use nix::sys::signal::Signal;
use rustc_hash::FxHashMap;

use super::placement::Seat;
use crate::bootstrap::mapping;
use crate::bootstrap::wire::{self, LONG_MAPPING_KEY, MAPPING_KEY, MAX_KEY, MAX_VALUE, Message, exit_status};
use crate::error::{Class, Error, Result};
use crate::ids::Process;

const STORE: &str = "rmpi";

/// Why a job did not succeed.
#[derive(Debug)]
pub struct Failure {
    pub status: u8,
    pub cause: String,
    /// Whether the other ranks must be stopped.
    pub fatal: bool,
}

impl Failure {
    pub fn fatal(status: u8, cause: impl Display) -> Self {
        Self { status, cause: cause.to_string(), fatal: true }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Started,
    Joined,
    Left,
}

struct Member {
    name: String,
    app_number: usize,
    stage: Stage,
    in_fence: bool,
}

pub struct Server {
    members: Vec<Member>,
    values: FxHashMap<String, String>,
    fencing: usize,
    /// A rank that has exited, and that no fence can therefore wait for.
    absent: Option<usize>,
    exits: usize,
    /// Whether the greeting asks each rank for a profile.
    pub wants_profiles: bool,
    /// Lines to send, each to a rank, without their line ends.
    pub replies: Vec<(usize, String)>,
}

impl Server {
    pub fn new(seats: &[Seat], describe: impl Fn(&Seat) -> String) -> Self {
        let member = |seat: &Seat| {
            let name = format!("rank {} {}", seat.rank, describe(seat));
            Member { name, app_number: seat.program, stage: Stage::Started, in_fence: false }
        };
        let mut values = FxHashMap::default();
        let mapping = mapping::describe(&seats.iter().map(|seat| seat.host as u32).collect::<Vec<_>>());
        if mapping.len() <= MAX_VALUE {
            values.insert(MAPPING_KEY.into(), mapping);
        } else {
            let keys = (0..).map_while(|index| wire::piece_key(Process(0), LONG_MAPPING_KEY, index).ok());
            values.extend(keys.zip(wire::pieces(mapping.as_bytes())));
        }
        Self {
            members: seats.iter().map(member).collect(),
            values,
            fencing: 0,
            absent: None,
            exits: 0,
            wants_profiles: false,
            replies: vec![],
        }
    }

    /// Whether every rank has exited.
    pub fn is_over(&self) -> bool {
        self.exits >= self.members.len()
    }

    /// What a rank has published under `key`.
    pub fn published(&self, rank: usize, key: &str) -> Option<Vec<u8>> {
        let get = |key: &str| self.values.get(key).cloned().ok_or_else(|| Error::new(Class::Other, "no such key"));
        wire::join_pieces(Process(rank as u32), key, get).ok()
    }

    /// Why a rank cannot be waiting in MPI, if that is so.
    pub fn absence(&self, rank: usize) -> Option<&'static str> {
        match self.members[rank] {
            Member { stage: Stage::Started, .. } => Some("before MPI_Init"),
            Member { stage: Stage::Left, .. } => Some("finalized"),
            Member { in_fence: true, .. } => Some("waiting for the others to start or end MPI"),
            _ => None,
        }
    }

    pub fn has_left(&self, rank: usize) -> bool {
        self.members[rank].stage == Stage::Left
    }

    pub fn request(&mut self, rank: usize, line: Result<String, String>) -> Result<(), Failure> {
        match line.and_then(|line| self.answer(rank, &line.into()).map_err(|error| error.to_string())) {
            Ok(None) => self.check_fence(),
            Ok(Some(failure)) => Err(failure),
            Err(error) => Err(self.blame(rank, 1, format_args!("broke the PMI protocol: {error}"))),
        }
    }

    pub fn exited(&mut self, rank: usize, status: ExitStatus) -> Result<(), Failure> {
        self.absent.get_or_insert(rank);
        self.exits += 1;
        if let Some(number) = status.signal() {
            let name = Signal::try_from(number).map_or("real-time", Signal::as_str);
            return Err(self.blame(rank, 128 + number as u8, format_args!("was killed by signal {number} ({name})")));
        }
        let (code, stage) = (status.code().unwrap_or(1) as u8, self.members[rank].stage);
        if stage == Stage::Joined {
            let deed = format_args!("exited with status {code} without calling MPI_Finalize");
            return Err(self.blame(rank, code.max(1), deed));
        }
        if code != 0 {
            // After MPI_Finalize nobody waits for this rank, and the others may still be writing results.
            let fatal = stage != Stage::Left || self.fencing > 0;
            return Err(Failure { fatal, ..self.blame(rank, code, format_args!("exited with status {code}")) });
        }
        self.check_fence()
    }

    fn answer(&mut self, rank: usize, request: &Message) -> Result<Option<Failure>> {
        let member = &mut self.members[rank];
        let reply = match request.command() {
            "init" if member.stage == Stage::Joined => {
                return Ok(Some(self.blame(
                    rank,
                    1,
                    "started a second MPI program before the first called MPI_Finalize",
                )));
            }
            "init" => {
                member.stage = Stage::Joined;
                let (app, mapping) = (member.app_number, self.values.get(MAPPING_KEY).map_or(LONG_MAPPING_KEY, |m| m));
                let extras = format!("inquiries=1 kvsname={STORE} appnum={app} {MAPPING_KEY}={mapping}");
                let profile = if self.wants_profiles { " profile=1" } else { "" };
                format!("response_to_init pmi_version=1 pmi_subversion=1 rc=0 {extras}{profile}")
            }
            "get_maxes" => format!("maxes kvsname_max=256 keylen_max={} vallen_max={}", MAX_KEY + 1, MAX_VALUE + 1),
            "get_appnum" => format!("appnum appnum={}", member.app_number),
            "get_my_kvsname" => format!("my_kvsname kvsname={STORE}"),
            "get_universe_size" => format!("universe_size size={}", self.members.len()),
            "put" => {
                self.values.insert(request.require("key")?, request.require("value")?);
                "put_result rc=0".into()
            }
            "get" => match self.values.get(&request.require::<String>("key")?) {
                Some(value) => format!("get_result rc=0 value={value}"),
                None => "get_result rc=-1 msg=key_not_found".into(),
            },
            "barrier_in" if !member.in_fence => {
                self.enter_fence(rank);
                return Ok(None);
            }
            "finalize" => {
                member.stage = Stage::Left;
                "finalize_ack".into()
            }
            "abort" => {
                let code = request.require("exitcode")?;
                return Ok(Some(self.blame(rank, exit_status(code), format_args!("aborted the job with code {code}"))));
            }
            // Not part of PMI: the launcher's own child says that `exec` failed. The statuses are the shell's.
            "unstarted" => {
                let error = io::Error::from_raw_os_error(request.require("errno")?);
                let status = if error.kind() == io::ErrorKind::NotFound { 127 } else { 126 };
                return Ok(Some(self.blame(rank, status, format_args!("cannot start: {error}"))));
            }
            _ => return Err(Error::new(Class::Other, format_args!("unexpected request {:?}", request.text()))),
        };
        self.replies.push((rank, format!("cmd={reply}")));
        Ok(None)
    }

    fn enter_fence(&mut self, rank: usize) {
        self.members[rank].in_fence = true;
        self.fencing += 1;
        if self.fencing == self.members.len() {
            self.fencing = 0;
            for (rank, member) in self.members.iter_mut().enumerate() {
                member.in_fence = false;
                self.replies.push((rank, "cmd=barrier_out".into()));
            }
        }
    }

    fn check_fence(&self) -> Result<(), Failure> {
        match self.absent {
            Some(rank) if self.fencing > 0 => {
                Err(self.blame(rank, 1, "exited without calling MPI_Init, while other ranks wait for it"))
            }
            _ => Ok(()),
        }
    }

    fn blame(&self, rank: usize, status: u8, deed: impl Display) -> Failure {
        Failure::fatal(status, format_args!("{} {deed}", self.members[rank].name))
    }
}
