//! A command that a test talks to while it runs.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::process::{Finished, hang_limit};

pub struct Session {
    child: Child,
    /// Lines of standard output and error. Each ends when every process that can write to it is gone.
    output: [Receiver<String>; 2],
}

fn lines(source: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || BufReader::new(source).lines().try_for_each(|line| sender.send(line.unwrap())));
    receiver
}

impl Session {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let output = [lines(child.stdout.take().unwrap()), lines(child.stderr.take().unwrap())];
        Self { child, output }
    }

    /// The next lines of standard output, sorted.
    #[track_caller]
    pub fn read(&self, count: usize) -> Vec<String> {
        let mut lines: Vec<_> = (0..count).map_while(|_| self.output[0].recv_timeout(hang_limit()).ok()).collect();
        assert_eq!(lines.len(), count, "got only {lines:?}, and {:?}", self.output[1].try_iter().collect::<Vec<_>>());
        lines.sort();
        lines
    }

    pub fn write(&mut self, text: &str) {
        self.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.id() as i32)
    }

    pub fn signal(&self, signal: Signal) {
        kill(self.pid(), signal).unwrap();
    }

    /// Waits for the end, and returns the output that has not been read.
    #[track_caller]
    pub fn finish(mut self) -> Finished {
        let [stdout, stderr] = self.output.each_ref().map(|lines| {
            let mut text = String::new();
            loop {
                match lines.recv_timeout(hang_limit()) {
                    Ok(line) => text += &(line + "\n"),
                    Err(std::sync::mpsc::RecvTimeoutError::Disconnected) => return text,
                    Err(_) => panic!("hung after {text:?}"),
                }
            }
        });
        Finished { status: self.child.wait().unwrap(), stdout, stderr }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

/// Waits for something that no event announces.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = std::time::Instant::now();
    while !holds() {
        assert!(start.elapsed() < hang_limit(), "it never happened that {what}");
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}
