use std::rc::Rc;

use super::Session;
use super::messages::*;
use super::opening::open;
use super::recognising::{advice_on_other_language, recognise};
use super::sandbox::{DownloadError, News};
use super::sources::Sources;
use crate::board::{Safety, Size, Spelling};
use crate::check::Given;
use crate::check::program::{Language, ProgramError};

const JAVASCRIPT: &str = include_str!("../../tests/programs/knight.js");
const PYTHON: &str = include_str!("../../tests/programs/knight.py");
const RUBY: &str = include_str!("../../tests/programs/knight.rb");

fn pasted(text: &str) -> Vec<TextFile> {
    vec![TextFile { text: text.into(), ..TextFile::default() }]
}

#[test]
fn a_text_is_recognised() {
    for (text, kind) in [
        (JAVASCRIPT, TextKind::JavaScript),
        ("const go = (from, to) => {\n  return [from, to]\n", TextKind::JavaScript),
        ("export default function* (from, to) { yield from }", TextKind::JavaScript),
        ("const far = (n) => n > 7 ? { n } : null; // (x): y", TextKind::JavaScript),
        ("/*\nwhile it is not empty:\n*/\nfunction go(a, b) {}", TextKind::JavaScript),
        ("def go(a, b)\n  # Gets the @knight ready\nend", TextKind::Ruby),
        ("const jumps = [[1, 2], [2, 1]];\nconsole.log(jumps);", TextKind::JavaScript),
        ("jumps = [(1, 2), (2, 1)]\nprint(jumps)", TextKind::Python),
        ("jumps = [[1, 2], [2, 1]]\np jumps", TextKind::Ruby),
        ("console.log(knightMoves([0,0],[1,2]))\n[ [0,0], [1,2] ]", TextKind::Output),
        ("let i = 0;\nwhile (i < 3) {\n  i++;\n}", TextKind::JavaScript),
        (PYTHON, TextKind::Python),
        ("def go(start: int, end):\r\n    end\r\n", TextKind::Python),
        (RUBY, TextKind::Ruby),
        ("def go(from,\n       to:\n  )\n  [from]\nend # go", TextKind::Ruby),
        (
            "=> You made it in 1 move! It returned:\n{ x: 0, y: 0 }\n{ x: 1, y: 2 }",
            TextKind::Output,
        ),
        (
            "irb> knight_moves([0,0],[1,2])\n=> {:path=>[[0, 0], [1, 2]]} while returning",
            TextKind::Output,
        ),
        ("function knightMoves([0,0],[1,2]) => { path: [[0,0],[1,2]] }", TextKind::Output),
        ("> const path = knightMoves([0,0],[1,2])\n{ path: [[0,0],[1,2]] }", TextKind::Output),
    ] {
        for text in [text.into(), format!("\u{feff}{text}"), text.replace('\n', "\r\n")] {
            assert_eq!(recognise(&pasted(&text)), kind, "{text}");
        }
    }
}

#[test]
fn another_language_is_named_and_told_how_it_can_be_tested() {
    for (text, name, command) in [
        (
            "class Solution {\n  public int moves(int x) {\n    while (true) {}\n  }\n}",
            "Java",
            "test -- java",
        ),
        (
            "#include <queue>\nclass Knight {\n};\nint main() { return 0; }",
            "C++",
            "test -- ./a.out",
        ),
        ("function go(from: number[], to: number[]) {\n  return [];\n}", "TypeScript", "tsc"),
    ] {
        assert_eq!(recognise(&pasted(text)), TextKind::OtherLanguage, "{text}");
        let advice = advice_on_other_language(&pasted(text));
        assert!(advice.headline.contains(name), "{advice:?}");
        assert!(advice.steps.iter().any(|(_, given)| given.contains(command)), "{advice:?}");
    }
}

#[test]
fn a_folder_gives_its_sources_entry_first_and_what_they_import() {
    let paths = "test/README.md test/lib/knight.rb test/env/moves.rb test/spec/k_spec.rb test/main.rb test/.git/a.rb";
    let paths: Vec<String> = paths.split(' ').map(String::from).collect();
    let OpenedFiles { files, left_out } =
        open(&paths, &|_| Some("require_relative 'env/moves'".into())).unwrap();
    let opened: Vec<&str> = files.iter().map(|file| &*file.path).collect();
    assert_eq!(opened, ["test/main.rb", "test/lib/knight.rb", "test/env/moves.rb"]);
    assert_eq!(&*left_out, "Left out: spec/k_spec.rb (a test).");

    let sources = Sources::new(Language::Ruby, &files);
    assert_eq!(sources.given_paths(), ["/program/test/main.rb", "/program/test/lib/knight.rb"]);
    assert_eq!(sources.folder(), "/program/test");
    assert!(open(&paths[..1], &|_| Some(String::new())).unwrap_err().contains("no .js"));
}

#[test]
fn an_error_is_placed_on_its_line_of_the_box() {
    let place = |text: &str, file: &str| {
        let error = ProgramError { line: Some(2), file: file.into(), ..ProgramError::new("") };
        Sources::new(Language::Python, &pasted(text)).place_of(&error).map(|place| place.line)
    };
    assert_eq!(place("# file: a.py\n1\n# file: ../b.py\n1\n2", "/program/b.py"), Some(5));
    assert_eq!(place("# file: a.py\n1\n2", "/program/program.py"), Some(2));
}

/// A session that has been told to run the Ruby program, with a clock that the test moves.
struct Run {
    session: Session,
    request: Request,
    now: u64,
}

impl Run {
    fn start() -> Self {
        let request = Request {
            number: 1,
            task: RequestKind::Run,
            files: pasted(RUBY),
            left_out: Rc::default(),
            kind: None,
            call: "go({from}, {to})".into(),
            given: Given::size(Size::STANDARD),
            board: Rc::default(),
            safety: Safety::Off,
            spelling: Spelling::Name,
            picked: Picked::default(),
        };
        let mut run = Self { session: Session::default(), request, now: 0 };
        run.ask(RequestKind::Run);
        run
    }

    fn ask(&mut self, task: RequestKind) -> &mut Self {
        self.session.take_request(Rc::new(Request { task, ..self.request.clone() }));
        self.session.step(self.now);
        self
    }

    fn hear(&mut self, news: News) -> &mut Self {
        self.session.take_news(self.session.orders.launch, news);
        self.session.step(self.now);
        self
    }

    fn hear_lines(&mut self, lines: &[&str]) -> &mut Self {
        lines.iter().fold(self, |run, &line| run.hear(News::Line(line.into())))
    }

    fn finished(&self) -> &Tested {
        match self.session.orders.messages.last() {
            Some(ToPage::Answer { answer: Response::Finished(tested), .. }) => tested,
            _ => panic!("it has not finished"),
        }
    }

    fn question(&self) -> String {
        match &self.finished().result {
            TestResult::Question(question) => {
                format!("{} {}", question.headline, question.details.join(" "))
            }
            other => panic!("{other:?}"),
        }
    }

    /// Up to the first call of the program.
    fn load(&mut self) -> &mut Self {
        let outline = r#"{"path": "/program/program.rb", "imports": []}"#;
        self.hear(News::Downloaded(Ok(())))
            .hear_lines(&["@sandbox idle", "@sandbox begun", outline, "@sandbox idle"])
            .hear_lines(&["@sandbox begun", "@knight ready"])
    }
}

#[test]
fn an_interpreter_that_cannot_be_had_is_no_fault_of_the_programs() {
    let not_fetched = |error| Run::start().hear(News::Downloaded(Err(error))).question();
    assert!(not_fetched(DownloadError::Failed).contains("press Run to try again"));
    assert!(Run::start().hear(News::Refused).question().contains("This browser could not run"));
    assert!(
        not_fetched(DownloadError::NotInThisBuild).contains("knights-travails test program.rb")
    );

    let mut run = Run::start();
    run.hear(News::Downloaded(Ok(()))).hear_lines(&["@sandbox broken CompileError: no"]);
    for part in ["could not run Ruby", "knights-travails test", "CompileError"] {
        assert!(run.question().contains(part), "{}", run.question());
    }
}

#[test]
fn a_browsers_small_stack_is_no_fault_of_the_programs() {
    let mut run = Run::start();
    run.load().hear_lines(&["@sandbox broken RangeError: Maximum call stack size exceeded"]);
    while run.session.is_running() {
        run.hear(News::Downloaded(Ok(())))
            .hear_lines(&["@sandbox idle", "@sandbox begun", "@knight ready"])
            .hear_lines(&["@sandbox broken InternalError: too much recursion"]);
    }
    assert!(run.question().contains("more stack than a browser gives"), "{}", run.question());
}

#[test]
fn stop_before_any_pair_is_only_a_stop() {
    assert_eq!(Run::start().ask(RequestKind::Stop).finished().result, TestResult::Stopped);
    assert_eq!(Run::start().load().ask(RequestKind::Stop).finished().result, TestResult::Stopped);
}

#[test]
fn a_job_that_keeps_printing_does_not_hold_up_the_next() {
    let mut run = Run::start();
    run.load().hear_lines(&[
        "@knight 2,3,5,6 [2,3] [3,5] [5,6]|||",
        "@knight 5,2,2,2 [5,2] [3,1] [4,3] [2,2]|||",
        "@knight 4,5,2,3 [4,5] [2,4] [3,2] [4,4] [2,3]|||",
    ]);
    let launch = run.session.orders.launch;
    run.now += 2000;
    assert_eq!(run.hear_lines(&["and on"]).session.orders.launch, launch + 1);
}

#[test]
fn comments_strings_and_keywords_are_found_in_each_language() {
    for (language, text, expected) in [
        (Language::JavaScript, "if (é) say('if'); // if", "Keyword if, String 'if', Comment // if"),
        (Language::Python, "while 'é#': # x", "Keyword while, String 'é#', Comment # x"),
        (
            Language::Ruby,
            "def go(from) # é\n  ending\nend",
            "Keyword def, Comment # é, Keyword end",
        ),
    ] {
        let tokens = super::colouring::tokens(language, text).into_iter();
        let found = tokens.map(|token| format!("{:?} {}", token.kind, &text[token.bytes]));
        assert_eq!(found.collect::<Vec<_>>().join(", "), expected);
    }
}
