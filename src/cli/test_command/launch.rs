//! A child process whose output is read line by line. A deadline is a time of [`now`].

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::children::{Group, now};

/// A longer line is cut into several, so that a flood with no line end is never held whole.
const LONGEST_LINE: u64 = 30_000_000;
const MOST_ERRORS: u64 = 20_000;

pub(super) struct Launch {
    group: Group,
    lines: Receiver<String>,
    errors: Receiver<String>,
}

pub(super) enum LaunchEvent {
    Line(String),
    End,
    Nothing,
}

#[cfg(target_os = "linux")]
fn limit_memory(child: u32) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    const MOST_MEMORY: Option<u64> = Some(2 << 30);
    if let Some(child) = Pid::from_raw(child as i32) {
        // This fails only where the limit is lower already.
        let _ = prlimit(
            Some(child),
            Resource::Data,
            Rlimit { current: MOST_MEMORY, maximum: MOST_MEMORY },
        );
    }
}

#[cfg(not(target_os = "linux"))]
fn limit_memory(_child: u32) {}

impl Launch {
    pub fn start(mut command: Command, input: String) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = Group::start(&mut command)?;
        let child = &mut group.child;
        limit_memory(child.id());
        let (Some(mut stdin), Some(stdout), Some(mut stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three were piped")
        };

        // A program may exit without reading its input.
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        let (send_line, lines) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let mut reader = BufReader::new(stdout);
            let mut line = Vec::new();
            while reader
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)
                .is_ok_and(|length| length > 0)
                && send_line.send(String::from_utf8_lossy(&line).into_owned()).is_ok()
            {
                line.clear();
            }
        });
        let (send_errors, errors) = mpsc::channel();
        thread::spawn(move || {
            let mut kept = Vec::new();
            let _ = stderr.by_ref().take(MOST_ERRORS).read_to_end(&mut kept);
            let _ = send_errors.send(String::from_utf8_lossy(&kept).into_owned());
            io::copy(&mut stderr, &mut io::sink())
        });
        Ok(Self { group, lines, errors })
    }

    pub fn listen(&self, deadline: u64) -> LaunchEvent {
        // A wait that took in a pause ends early by our clock.
        while now() < deadline {
            match self.lines.recv_timeout(time_until(deadline)) {
                Ok(line) => return LaunchEvent::Line(line),
                Err(RecvTimeoutError::Disconnected) => return LaunchEvent::End,
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        LaunchEvent::Nothing
    }

    /// Once its output has ended: whether it succeeded, and what it wrote to standard error.
    pub fn finish(mut self, deadline: u64) -> (bool, String) {
        let errors = self.errors.recv_timeout(time_until(deadline)).unwrap_or_default();
        let child = &mut self.group.child;
        // Closing its output is nearly the last thing that a process does.
        while matches!(child.try_wait(), Ok(None)) && now() < deadline {
            thread::sleep(Duration::from_micros(200));
        }
        (matches!(child.try_wait(), Ok(Some(status)) if status.success()), errors)
    }
}

fn time_until(deadline: u64) -> Duration {
    Duration::from_millis(deadline.saturating_sub(now()))
}
