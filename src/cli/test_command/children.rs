//! Children end when we do, and pause when we do.
//!
//! Each is in a process group of its own, so that it can be ended with all that it started. The
//! terminal's signals do not reach such a group, so they are passed on.

use std::io;
use std::process::{Child, Command};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

#[derive(Default)]
struct Children {
    /// The leader of each group that is running.
    groups: Vec<u32>,
    time_paused: Duration,
}

/// It is locked for as long as we are paused.
fn children() -> MutexGuard<'static, Children> {
    static CHILDREN: LazyLock<Mutex<Children>> = LazyLock::new(Mutex::default);
    CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// In milliseconds. It stands still during a pause, which is no program's fault.
pub(super) fn now() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let children = children();
    START.elapsed().saturating_sub(children.time_paused).as_millis() as u64
}

/// A child, and all that it starts. Dropping this ends them.
pub(super) struct Group {
    pub child: Child,
    leader: Option<Child>,
}

impl Group {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let mut children = children();
        let mut leader = platform::lead_group_for(command);
        match command.spawn() {
            Ok(child) => {
                children.groups.extend(leader.as_ref().map(Child::id));
                Ok(Self { child, leader })
            }
            Err(error) => {
                leader.iter_mut().for_each(end);
                Err(error)
            }
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if let Some(leader) = &mut self.leader {
            platform::end_group(leader.id());
            children().groups.retain(|&group| group != leader.id());
            end(leader);
        }
        end(&mut self.child);
    }
}

fn end(child: &mut Child) {
    let _ = child.kill();
    let _ = child.wait();
}

pub(super) use platform::pass_on_signals;

#[cfg(unix)]
mod platform {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};
    use std::time::Instant;

    use rustix::process::{Pid, Signal, kill_process, kill_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    use super::children;

    /// Its input ends when we do, even if we are killed, and it then ends its group.
    const WATCHMAN: &str = "trap '' HUP; read line; kill -s KILL 0";

    /// Starts a group, and has `command` join it.
    pub fn lead_group_for(command: &mut Command) -> Option<Child> {
        let mut watchman = Command::new("/bin/sh");
        watchman.args(["-c", WATCHMAN]).process_group(0);
        watchman.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let leader = watchman.spawn().ok()?;
        command.process_group(leader.id().try_into().ok()?);
        Some(leader)
    }

    pub fn end_group(leader: u32) {
        signal_group(leader, Signal::KILL);
    }

    fn signal_group(leader: u32, signal: Signal) {
        if let Some(leader) = Pid::from_raw(leader as i32) {
            let _ = kill_process_group(leader, signal);
            // The watchman must be awake if we are killed during a pause.
            let _ = kill_process(leader, Signal::CONT);
        }
    }

    pub fn pass_on_signals() {
        let caught = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP];
        let Ok(mut signals) = signal_hook::iterator::Signals::new(caught) else { return };
        std::thread::spawn(move || {
            while signals.forever().next() == Some(SIGTSTP) {
                pause();
            }
            // The list stays locked, so that no other child is started.
            let children = children();
            children.groups.iter().copied().for_each(end_group);
            std::process::exit(130);
        });
    }

    fn pause() {
        let mut children = children();
        let paused_at = Instant::now();
        for &group in &children.groups {
            signal_group(group, Signal::STOP);
        }
        let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
        for &group in &children.groups {
            signal_group(group, Signal::CONT);
        }
        children.time_paused += paused_at.elapsed();
    }
}

#[cfg(not(unix))]
mod platform {
    use std::process::{Child, Command};

    pub fn lead_group_for(_command: &mut Command) -> Option<Child> {
        None
    }

    pub fn end_group(_leader: u32) {}

    pub fn pass_on_signals() {}
}
