//! Carries out a trial's jobs with an interpreter, or with the user's own command.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::interpreter::{start, start_driver};
use super::launch::{Heard, Launch};
use super::submission::{Submission, read_source};
use crate::check::Base;
use crate::check::program::{
    Interruption, Job, LineKind, Placeholder, Program, ProgramError, ProgramReport, Question,
    Reply, Trial, has_written_placeholder, replace_written,
};

const CALL_TIME: Duration = Duration::from_secs(3);
/// An interpreter's start-up, on a busy machine, is not the first call's fault.
const START_TIME: Duration = Duration::from_secs(2);
const PARSING_TIME: Duration = Duration::from_secs(20);
const RUN_TIME: Duration = Duration::from_secs(60);
/// For a command, whose output is read whole.
const MOST_OUTPUT: usize = 1_000_000;

pub(super) fn test_path(
    path: &Path,
    call: Option<&str>,
    base: Option<Base>,
    bar: &ProgressBar,
) -> Result<ProgramReport, Question> {
    let submission = Submission::read(path).map_err(Question::new)?;
    let language = submission.language;
    let folder = submission.folder.clone();
    let program = parse(submission).map_err(Question::new)?;
    let mut run = RunningTrial::new(Trial::new(program, call, base)?, bar);
    while let Some(job) = run.trial.next_job() {
        let input = run.trial.begin(&job);
        run.follow_driver(
            start_driver(language, language.driver(), input, folder.as_deref())
                .map_err(Question::new)?,
        );
    }
    run.trial.report()
}

pub(super) fn test_command(
    words: &[String],
    base: Option<Base>,
    bar: &ProgressBar,
) -> Result<ProgramReport, Question> {
    let takes_arguments = words.iter().any(|word| has_written_placeholder(word));
    let input = if takes_arguments { "" } else { "{x1} {y1} {x2} {y2}\n" };
    let shown = if takes_arguments {
        words.join(" ")
    } else {
        format!("echo {} | {}", input.trim(), words.join(" "))
    };
    let mut run = RunningTrial::new(
        Trial::of_command(replace_written(&shown, |placeholder, _| placeholder.in_code()), base),
        bar,
    );
    while let Some(Job { pairs, base, .. }) = run.trial.next_job() {
        let fill = |text: &str| {
            replace_written(text, |placeholder: Placeholder, _| placeholder.value(pairs[0], base))
        };
        let mut command = Command::new(&words[0]);
        command.args(words[1..].iter().map(|word| fill(word)));
        run.trial
            .end_single_call(reply_of_command(start(command, fill(input)).map_err(Question::new)?));
        run.is_out_of_time();
    }
    run.trial.report()
}

/// Ruby and Python are read by their own parsers.
fn parse(Submission { language, files, folder }: Submission) -> Result<Program, String> {
    let Some(outliner) = language.outliner() else {
        return Ok(Program::of_javascript(files, &|path| read_source(Path::new(path)).ok()));
    };
    let paths: Vec<&String> = files.iter().map(|(path, _)| path).collect();
    let launch =
        start_driver(language, outliner, serde_json::json!(paths).to_string(), folder.as_deref())?;
    let deadline = Instant::now() + PARSING_TIME;
    let mut printed = String::new();
    while let Heard::Line(line) = launch.listen(deadline) {
        printed += &line;
    }
    Program::from_outlines(language, &printed, paths.len()).ok_or_else(|| {
        format!("{language} could not read it. {}", gist(&launch.finish(deadline).1))
    })
}

struct RunningTrial<'a> {
    trial: Trial,
    bar: &'a ProgressBar,
    end: Instant,
}

impl<'a> RunningTrial<'a> {
    fn new(trial: Trial, bar: &'a ProgressBar) -> Self {
        Self { trial, bar, end: Instant::now() + RUN_TIME }
    }

    fn follow_driver(&mut self, launch: Launch) {
        let mut deadline = Instant::now() + START_TIME + CALL_TIME;
        let interruption = loop {
            match launch.listen(deadline) {
                Heard::Line(line) => match self.trial.hear(&line) {
                    LineKind::End => break None,
                    LineKind::Progress if self.is_out_of_time() => return,
                    LineKind::Progress => deadline = Instant::now() + CALL_TIME,
                    LineKind::Stray => {}
                },
                Heard::Nothing => break Some(Interruption::TimedOut),
                Heard::End => break Some(death(&launch.finish(deadline).1)),
            }
        };
        self.trial.end_job(interruption);
    }

    /// Shows the progress too.
    fn is_out_of_time(&mut self) -> bool {
        self.bar.set_position(self.trial.answered() as u64);
        Instant::now() > self.end && self.trial.run_out_of_time()
    }
}

/// A command answers one pair each time that it is run. `None` if it hung.
fn reply_of_command(launch: Launch) -> Option<Reply> {
    let deadline = Instant::now() + CALL_TIME;
    let mut printed = String::new();
    loop {
        match launch.listen(deadline) {
            Heard::Line(line) if printed.len() + line.len() > MOST_OUTPUT => {
                return Some(Reply::of_error(ProgramError::new(
                    "It printed more than 1 MB. Is it in an endless loop?",
                )));
            }
            Heard::Line(line) => printed += &line,
            Heard::Nothing => return None,
            Heard::End => break,
        }
    }
    let (has_succeeded, errors) = launch.finish(deadline);
    let reply = if has_succeeded {
        Reply::default()
    } else {
        Reply::of_error(ProgramError::new(gist(&errors)))
    };
    Some(Reply { printed, ..reply })
}

/// The line of standard error that says what went wrong.
fn gist(errors: &str) -> String {
    if ["out of memory", "failed to allocate memory"].iter().any(|words| errors.contains(words)) {
        return "It ran out of memory. Is it in an endless loop?".into();
    }
    let line = errors
        .lines()
        .find(|line| line.contains("Error:"))
        .or(errors.lines().rfind(|line| !line.trim().is_empty()));
    line.unwrap_or("The program exited.").chars().take(300).collect()
}

/// Node.js names the line of a syntax error first, as `[stdin]:12`.
fn death(errors: &str) -> Interruption {
    let line = errors.lines().find_map(|line| line.strip_prefix("[stdin]:")?.parse().ok());
    Interruption::Died(ProgramError { line, ..ProgramError::new(gist(errors)) })
}
