//! Carries out a trial's jobs with an interpreter, or with the user's own command.

use std::path::Path;
use std::process::Command;

use super::children::now;
use super::interpreter::{start, start_driver};
use super::launch::{Launch, LaunchEvent};
use super::progress::ProgressDisplay;
use super::submission::{Submission, read_source};
use crate::check::Base;
use crate::check::program::{
    Interruption, Job, Limits, OutputLine, Placeholder, Program, ProgramError, ProgramReport,
    Question, Reply, Trial, has_written_placeholder, replace_written,
};

/// All times are in milliseconds.
const LIMITS: Limits = Limits { call: 3000, failing_run: 60_000 };
const PARSING_TIME: u64 = 20_000;
/// For a command, whose output is read whole.
const MOST_OUTPUT: usize = 1_000_000;

/// One program's run.
pub(super) struct Runner {
    base: Option<Base>,
    progress: ProgressDisplay,
    /// When its time is up.
    end: u64,
}

impl Runner {
    pub fn new(base: Option<Base>, seconds: u32, progress: ProgressDisplay) -> Self {
        Self { base, progress, end: now() + u64::from(seconds) * 1000 }
    }

    pub fn test_path(mut self, path: &Path, call: Option<&str>) -> Result<ProgramReport, Question> {
        let submission = Submission::read(path).map_err(Question::new)?;
        let mut trial = self.new_trial(&submission, call)?;
        while let Some(job) = trial.next_job() {
            self.run_job(&job, &mut trial, &submission)?;
        }
        trial.report()
    }

    pub fn new_trial(
        &self,
        submission: &Submission,
        call: Option<&str>,
    ) -> Result<Trial, Question> {
        let mut program = parse(submission).map_err(Question::new)?;
        program.left_out = submission.left_out.clone();
        Trial::new(program, call, self.base, LIMITS)
    }

    pub fn run_job(
        &mut self,
        job: &Job,
        trial: &mut Trial,
        submission: &Submission,
    ) -> Result<(), Question> {
        let input = trial.begin(job, now());
        let language = submission.language;
        let launch = start_driver(language, language.driver(), input, submission.folder.as_deref());
        let interruption = self.follow_driver(launch.map_err(Question::new)?, trial);
        if interruption.is_some() && now() >= self.end {
            trial.run_out_of_time();
        } else {
            trial.end_job(interruption);
        }
        Ok(())
    }

    pub fn test_command(mut self, words: &[String]) -> Result<ProgramReport, Question> {
        let takes_arguments = words.iter().any(|word| has_written_placeholder(word));
        let input = if takes_arguments { "" } else { "{x1} {y1} {x2} {y2}\n" };
        let shown = if takes_arguments {
            words.join(" ")
        } else {
            format!("echo {} | {}", input.trim(), words.join(" "))
        };
        let shown = replace_written(&shown, |placeholder, _| placeholder.in_code());
        let mut trial = Trial::of_command(shown, self.base, LIMITS);
        while let Some(job) = trial.next_job() {
            let value = |placeholder: Placeholder, _| placeholder.value(job.pairs[0], job.base);
            let mut command = Command::new(&words[0]);
            command.args(words[1..].iter().map(|word| replace_written(word, value)));
            trial.begin(&job, now());
            let launch = start(command, replace_written(input, value)).map_err(Question::new)?;
            let reply = reply_of_command(launch, self.begin_wait(&trial));
            if now() >= self.end {
                trial.run_out_of_time();
            } else {
                trial.end_single_call(reply, now());
            }
        }
        trial.report()
    }

    fn follow_driver(&mut self, launch: Launch, trial: &mut Trial) -> Option<Interruption> {
        let mut deadline = self.begin_wait(trial);
        loop {
            match launch.listen(deadline) {
                LaunchEvent::Line(line) => match trial.hear(&line, now()) {
                    OutputLine::End => return None,
                    OutputLine::Progress => deadline = self.begin_wait(trial),
                    OutputLine::Stray => {}
                },
                LaunchEvent::Nothing => return Some(Interruption::TimedOut),
                LaunchEvent::End => return Some(death(&launch.finish(deadline).1)),
            }
        }
    }

    /// Shows the progress, and gives the deadline for the next.
    fn begin_wait(&mut self, trial: &Trial) -> u64 {
        self.progress.show(trial);
        self.end.min(now() + trial.patience())
    }
}

/// Ruby and Python are read by their own parsers.
fn parse(Submission { language, files, folder, .. }: &Submission) -> Result<Program, String> {
    let Some(outliner) = language.outliner() else {
        return Ok(Program::of_javascript(files.clone(), &|path| {
            read_source(Path::new(path)).ok()
        }));
    };
    let paths: Vec<&String> = files.iter().map(|(path, _)| path).collect();
    let launch =
        start_driver(*language, outliner, serde_json::json!(paths).to_string(), folder.as_deref())?;
    let deadline = now() + PARSING_TIME;
    let mut printed = String::new();
    while let LaunchEvent::Line(line) = launch.listen(deadline) {
        printed += &line;
    }
    Program::from_outlines(*language, &printed, paths.len()).ok_or_else(|| {
        format!("{language} could not read it. {}", gist(&launch.finish(deadline).1))
    })
}

/// A command answers one pair each time that it is run. `None` if it hung.
fn reply_of_command(launch: Launch, deadline: u64) -> Option<Reply> {
    let mut printed = String::new();
    loop {
        match launch.listen(deadline) {
            LaunchEvent::Line(line) if printed.len() + line.len() > MOST_OUTPUT => {
                return Some(Reply::of_error(ProgramError::new(
                    "It printed more than 1 MB. Is it in an endless loop?",
                )));
            }
            LaunchEvent::Line(line) => printed += &line,
            LaunchEvent::Nothing => return None,
            LaunchEvent::End => break,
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
