//! Carries the ranks' output to the launcher's own, without ever blocking on a slow reader.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::os::fd::BorrowedFd;
use std::time::Instant;

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::unistd::write;

use super::lines::{CAPACITY, Merger, Sink};
use crate::error::{Attempt, Result};

#[derive(Default)]
pub struct Output {
    pub lines: Merger,
    /// Indexed like the merger's streams. `None` once closed.
    sources: Vec<(Sink, Option<File>)>,
    scratch: Vec<u8>,
}

impl Output {
    /// Adds a stream and returns its number. Without a nonblocking source, the caller feeds and ends it.
    pub fn add(&mut self, sink: Sink, tag: String, source: Option<File>) -> usize {
        self.lines.add_stream(sink, tag, Instant::now());
        self.sources.push((sink, source));
        self.sources.len() - 1
    }

    /// The sources that may be read now. Leaving one unread makes its rank wait.
    pub fn readable(&self) -> impl Iterator<Item = (usize, &File)> {
        let sources = self.sources.iter().enumerate().filter(|&(stream, _)| self.lines.has_room(stream));
        sources.filter_map(|(stream, (_, source))| Some((stream, source.as_ref()?)))
    }

    /// Gives every readable source its last call, and tells whether there was any.
    pub fn read_remains(&mut self) -> bool {
        let streams: Vec<_> = self.readable().map(|(stream, _)| stream).collect();
        streams.iter().for_each(|&stream| self.read(stream, true));
        !streams.is_empty()
    }

    /// The descriptor for which bytes are waiting.
    pub fn writable(&self) -> Option<BorrowedFd<'static>> {
        self.lines.front().map(|(sink, _)| descriptor(sink))
    }

    /// Reads once. With `last_call`, a source that has nothing to say is closed, whoever may still hold it.
    pub fn read(&mut self, stream: usize, last_call: bool) {
        let Some(source) = &mut self.sources[stream].1 else { return };
        // The spare capacity is filled without being zeroed, so a quiet job touches no pages.
        self.scratch.clear();
        let outcome = source.take(CAPACITY as u64).read_to_end(&mut self.scratch);
        self.lines.feed(stream, &self.scratch, Instant::now());
        let more = match outcome {
            Ok(length) => length == CAPACITY,
            Err(error) => error.kind() == ErrorKind::WouldBlock && !last_call,
        };
        if !more {
            self.close(stream);
        }
    }

    /// Writes what the reader will take at once. If a sink takes no more, returns it, and whether that is an error.
    ///
    /// The descriptor is shared with other programs and must stay blocking, but one that polls as writable takes
    /// `PIPE_BUF` bytes.
    pub fn write(&mut self) -> Option<(Sink, Result<()>)> {
        while let Some((sink, bytes)) = self.lines.front() {
            if poll(&mut [PollFd::new(descriptor(sink), PollFlags::POLLOUT)], PollTimeout::ZERO) != Ok(1) {
                break;
            }
            match write(descriptor(sink), &bytes[..bytes.len().min(libc::PIPE_BUF)]) {
                Ok(length) => self.lines.consume(length),
                Err(Errno::EAGAIN | Errno::EINTR) => break,
                Err(errno) => {
                    self.lines.consume(bytes.len());
                    let outcome = if errno == Errno::EPIPE { Ok(()) } else { Err(errno.desc()) };
                    return Some((sink, outcome.trying_to("write the job's output")));
                }
            }
        }
        None
    }

    pub fn close_sources(&mut self, sink: Sink) {
        for stream in 0..self.sources.len() {
            if matches!(self.sources[stream], (own, Some(_)) if own == sink) {
                self.close(stream);
            }
        }
    }

    fn close(&mut self, stream: usize) {
        self.sources[stream].1 = None;
        self.lines.end(stream);
    }
}

fn descriptor(sink: Sink) -> BorrowedFd<'static> {
    let number = if sink == Sink::Stdout { libc::STDOUT_FILENO } else { libc::STDERR_FILENO };
    // SAFETY: Rust's runtime opens the standard descriptors if they are closed, and the launcher never closes them.
    unsafe { BorrowedFd::borrow_raw(number) }
}
