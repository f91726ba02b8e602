//! A child process whose output is read line by line, and which takes all its own children with it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Instant;

/// A longer line is cut into several, so that a flood with no line end is never held whole.
const LONGEST_LINE: u64 = 30_000_000;
const MOST_ERRORS: u64 = 20_000;

/// The children that are running.
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

pub(super) struct Launch {
    child: Child,
    lines: Receiver<String>,
    errors: Receiver<String>,
}

pub(super) enum Heard {
    Line(String),
    End,
    Nothing,
}

fn running() -> MutexGuard<'static, Vec<u32>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Children are in process groups of their own, which the terminal's signals do not reach.
#[cfg(unix)]
pub(super) fn end_children_on_interrupt() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])
    else {
        return;
    };
    thread::spawn(move || {
        signals.forever().next();
        // The list stays locked, so that no other child is started.
        let children = running();
        children.iter().copied().for_each(end_group);
        std::process::exit(130);
    });
}

#[cfg(not(unix))]
pub(super) fn end_children_on_interrupt() {}

#[cfg(unix)]
fn process_id(child: u32) -> Option<rustix::process::Pid> {
    rustix::process::Pid::from_raw(child.try_into().ok()?)
}

#[cfg(unix)]
fn end_group(leader: u32) {
    if let Some(leader) = process_id(leader) {
        let _ = rustix::process::kill_process_group(leader, rustix::process::Signal::KILL);
    }
}

#[cfg(not(unix))]
fn end_group(_leader: u32) {}

#[cfg(target_os = "linux")]
fn limit_memory(child: u32) {
    use rustix::process::{Resource, Rlimit, prlimit};
    const MOST_MEMORY: Option<u64> = Some(2 << 30);
    if let Some(child) = process_id(child) {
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
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut children = running();
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        children.push(child.id());
        drop(children);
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
        Ok(Self { child, lines, errors })
    }

    pub fn listen(&self, deadline: Instant) -> Heard {
        let Some(patience) = deadline.checked_duration_since(Instant::now()) else {
            return Heard::Nothing;
        };
        match self.lines.recv_timeout(patience) {
            Ok(line) => Heard::Line(line),
            Err(RecvTimeoutError::Disconnected) => Heard::End,
            Err(RecvTimeoutError::Timeout) => Heard::Nothing,
        }
    }

    /// Once its output has ended: whether it succeeded, and what it wrote to standard error.
    pub fn finish(mut self, deadline: Instant) -> (bool, String) {
        let errors = self
            .errors
            .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            .unwrap_or_default();
        // Closing its output is nearly the last thing that a process does.
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(std::time::Duration::from_micros(200));
        }
        (matches!(self.child.try_wait(), Ok(Some(status)) if status.success()), errors)
    }
}

impl Drop for Launch {
    fn drop(&mut self) {
        end_group(self.child.id());
        running().retain(|&child| child != self.child.id());
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
