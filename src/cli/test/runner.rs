//! Carries out a trial's jobs with an interpreter, or with the user's own command.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::launch::{Heard, Launch};
use crate::board::Square;
use crate::check::Base;
use crate::check::program::{
    ALL_PAIRS, Interruption, Job, Language, LineKind, PLACEHOLDERS, ProgramError, ProgramReport, Reply, Script, Trial,
    fill_in, imported_paths, join_files,
};
use crate::cli::input::Input;
use crate::notation::MAX_TEXT;

const CALL_TIME: Duration = Duration::from_secs(3);
/// An interpreter's start-up, on a busy machine, is not the first call's fault.
const START_TIME: Duration = Duration::from_secs(2);
const RUN_TIME: Duration = Duration::from_secs(60);
const MOST_OUTPUT: usize = 200_000;

pub(super) enum Program {
    JavaScript(Script),
    Ruby(PathBuf),
    Python(PathBuf),
    Command(Vec<String>),
}

impl Program {
    pub fn read(file: &Path) -> Result<Self, String> {
        let text = read_source(file)?;
        match file.extension().and_then(|extension| Language::of_extension(extension.to_str()?)) {
            Some(Language::JavaScript) => Ok(Self::JavaScript(Script::new(&with_imports(file, text)))),
            Some(Language::Ruby) => Ok(Self::Ruby(file.into())),
            Some(Language::Python) => Ok(Self::Python(file.into())),
            None => {
                Err("It is not a .js, .mjs, .cjs, .rb or .py file. For any other language, give a command after --."
                    .into())
            }
        }
    }

    pub fn test(self, name: &str, call: Option<&str>, base: Option<Base>) -> Result<ProgramReport, String> {
        let mut trial = match &self {
            Self::JavaScript(script) => Trial::new(call, base, Some(script.clone())),
            Self::Ruby(_) | Self::Python(_) => Trial::new(call, base, None),
            Self::Command(words) => Trial::of_command(describe(words), base),
        };
        let style = ProgressStyle::with_template("{msg} {bar:30} {pos} of {len}").expect("the template is valid");
        let bar = ProgressBar::new(ALL_PAIRS as u64).with_style(style).with_finish(ProgressFinish::AndClear);
        bar.set_message(super::printable(name));
        let mut run = Run { trial: &mut trial, bar, end: Instant::now() + RUN_TIME };
        while let Some(job) = run.trial.next_job() {
            match &self {
                Self::JavaScript(script) => run.driver(Command::new("node"), script.for_job(&job)),
                Self::Ruby(file) => {
                    run.driver(interpreter("ruby", &["-W0", "-e"], Language::Ruby, file, &job), String::new())
                }
                Self::Python(file) => {
                    run.driver(interpreter("python3", &["-B", "-c"], Language::Python, file, &job), String::new())
                }
                Self::Command(words) => run.command(words, job.pairs[0], job.base),
            }?;
        }
        drop(run);
        trial.report().map_err(|error| error.to_string())
    }
}

struct Run<'a> {
    trial: &'a mut Trial,
    bar: ProgressBar,
    end: Instant,
}

impl Run<'_> {
    fn driver(&mut self, command: Command, input: String) -> Result<(), String> {
        let launch = start(command, input)?;
        let mut deadline = Instant::now() + START_TIME + CALL_TIME;
        let interruption = loop {
            match launch.listen(deadline) {
                Heard::Line(line) => match self.trial.hear(&line) {
                    LineKind::End => break None,
                    LineKind::Progress if self.is_out_of_time() => return Ok(()),
                    LineKind::Progress => deadline = Instant::now() + CALL_TIME,
                    LineKind::Stray => {}
                },
                Heard::Nothing => break Some(Interruption::TimedOut),
                Heard::End => break Some(death(&launch.finish(deadline).1)),
            }
        };
        self.trial.end_job(interruption);
        Ok(())
    }

    /// A command answers one pair each time that it is run.
    fn command(&mut self, words: &[String], numbers: [i32; 4], base: Base) -> Result<(), String> {
        let [x1, y1, x2, y2] = numbers;
        let name = |x, y| Square::new(x - base.first(), y - base.first()).to_string();
        let values = [x1.to_string(), y1.to_string(), x2.to_string(), y2.to_string(), name(x1, y1), name(x2, y2)];
        let mut command = Command::new(&words[0]);
        command.args(words[1..].iter().map(|word| fill_in(word, &values)));
        let launch =
            start(command, if has_placeholders(words) { String::new() } else { format!("{x1} {y1} {x2} {y2}\n") })?;

        let (deadline, mut printed) = (Instant::now() + CALL_TIME, String::new());
        let reply = loop {
            match launch.listen(deadline) {
                Heard::Line(_) if printed.len() > MOST_OUTPUT => {
                    break Some(Reply::of_error("It printed more than 200 kB.".into()));
                }
                Heard::Line(line) => printed += &line,
                Heard::Nothing => break None,
                Heard::End => match launch.finish(deadline) {
                    (true, _) => break Some(Reply { printed, ..Reply::default() }),
                    (false, errors) => break Some(Reply::of_error(gist(&errors))),
                },
            }
        };
        self.trial.end_single_call(reply);
        self.is_out_of_time();
        Ok(())
    }

    /// Shows the progress too.
    fn is_out_of_time(&mut self) -> bool {
        self.bar.set_position(self.trial.answered() as u64);
        let is_late = Instant::now() > self.end;
        is_late && self.trial.run_out_of_time()
    }
}

fn start(command: Command, input: String) -> Result<Launch, String> {
    let program = command.get_program().to_string_lossy().into_owned();
    Launch::start(command, input).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => format!("{program} was not found. Install it, or put it on PATH."),
        _ => format!("{program} could not be started: {error}."),
    })
}

/// The driver is an argument and the file's name is in the environment, so no shell sees either.
fn interpreter(program: &str, flags: &[&str], language: Language, file: &Path, job: &Job) -> Command {
    let pairs: Vec<String> =
        job.pairs.iter().map(|numbers| numbers.map(|number| number.to_string()).concat()).collect();
    let mut command = Command::new(program);
    command.args(flags).arg(language.driver());
    command
        .env("KNIGHT_FILE", file)
        .env("KNIGHT_CALL", job.call.as_deref().unwrap_or_default())
        .env("KNIGHT_PAIRS", pairs.join(" "));
    command
}

fn has_placeholders(words: &[String]) -> bool {
    words.iter().any(|word| PLACEHOLDERS.iter().any(|placeholder| word.contains(placeholder)))
}

/// The command, with `x1` and the rest where its numbers go.
fn describe(words: &[String]) -> String {
    if has_placeholders(words) {
        fill_in(&words.join(" "), &["x1", "y1", "x2", "y2", "{from}", "{to}"])
    } else {
        format!("echo x1 y1 x2 y2 | {}", words.join(" "))
    }
}

/// The line of standard error that says what went wrong.
fn gist(errors: &str) -> String {
    let line =
        errors.lines().find(|line| line.contains("Error:")).or(errors.lines().rfind(|line| !line.trim().is_empty()));
    line.unwrap_or("The program exited.").chars().take(300).collect()
}

/// Node.js names the line of a syntax error first, as `[stdin]:12`.
fn death(errors: &str) -> Interruption {
    let line = errors.lines().find_map(|line| line.strip_prefix("[stdin]:")?.parse().ok());
    Interruption::Died(ProgramError { message: gist(errors), line })
}

fn read_source(file: &Path) -> Result<String, String> {
    let text = Input::open(Some(file)).and_then(Input::text);
    match text.map_err(|error| format!("It could not be read: {error}."))? {
        text if text.len() > MAX_TEXT => Err("It is longer than the limit of 1 MB.".into()),
        text => Ok(text),
    }
}

/// The file, after those that it imports, directly or not. One that is missing is left for the driver to name.
fn with_imports(file: &Path, text: String) -> String {
    let mut files = vec![(file.canonicalize().unwrap_or(file.into()), text)];
    let mut next = 0;
    while let Some((importer, text)) = files.get(next).cloned() {
        for path in imported_paths(&text) {
            let ways = ["", ".js", ".mjs", ".cjs"].map(|ending| importer.with_file_name(format!("{path}{ending}")));
            let is_script =
                |way: &PathBuf| way.extension().is_some_and(|ending| ending.to_string_lossy().ends_with("js"));
            if let Some(found) = ways.into_iter().filter(is_script).find_map(|way| way.canonicalize().ok())
                && files.iter().all(|(known, _)| *known != found)
                && let Ok(text) = read_source(&found)
            {
                files.push((found, text));
            }
        }
        next += 1;
    }
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    join_files(&files.into_iter().rev().map(|(path, text)| (name(&path), text)).collect::<Vec<_>>())
}
