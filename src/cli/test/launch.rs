//! A child process whose output is read line by line, and which takes all its own children with it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Instant;

/// A longer line is cut into several, so that a flood with no line end is never held whole.
const LONGEST_LINE: u64 = 2_000_000;
const MOST_ERRORS: u64 = 20_000;

/// The running child, or 0.
static RUNNING: AtomicU32 = AtomicU32::new(0);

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

/// Children are in a process group of their own, which Ctrl+C does not reach.
pub(super) fn end_children_on_interrupt() {
    let _ = ctrlc::set_handler(|| {
        end_group(RUNNING.load(Ordering::SeqCst));
        std::process::exit(130);
    });
}

#[cfg(unix)]
fn end_group(leader: u32) {
    if let Some(leader) = i32::try_from(leader).ok().and_then(rustix::process::Pid::from_raw) {
        let _ = rustix::process::kill_process_group(leader, rustix::process::Signal::KILL);
    }
}

#[cfg(not(unix))]
fn end_group(_leader: u32) {}

impl Launch {
    pub fn start(mut command: Command, input: String) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        RUNNING.store(child.id(), Ordering::SeqCst);
        let (Some(mut stdin), Some(stdout), Some(mut stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three were piped")
        };

        // A program may exit without reading its input.
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        let (send_line, lines) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let (mut reader, mut line) = (BufReader::new(stdout), Vec::new());
            while reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|length| length > 0)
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
        let Some(patience) = deadline.checked_duration_since(Instant::now()) else { return Heard::Nothing };
        match self.lines.recv_timeout(patience) {
            Ok(line) => Heard::Line(line),
            Err(RecvTimeoutError::Disconnected) => Heard::End,
            Err(RecvTimeoutError::Timeout) => Heard::Nothing,
        }
    }

    /// Once its output has ended: whether it succeeded, and what it wrote to standard error.
    pub fn finish(mut self, deadline: Instant) -> (bool, String) {
        let errors = self.errors.recv_timeout(deadline.saturating_duration_since(Instant::now())).unwrap_or_default();
        // Closing its output is nearly the last thing that a process does.
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(std::time::Duration::from_micros(200));
        }
        (matches!(self.child.try_wait(), Ok(Some(status)) if status.success()), errors)
    }
}

impl Drop for Launch {
    fn drop(&mut self) {
        end_group(RUNNING.swap(0, Ordering::SeqCst));
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
