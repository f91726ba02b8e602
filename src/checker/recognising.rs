//! Tells a program from output, and one language from another. The visitor can overrule it.

use super::messages::{Advice, TextFile, TextKind};
use crate::check::program::{Language, file_name, is_driver_output};

/// A language that the page does not run.
struct OtherLanguage {
    name: &'static str,
    endings: &'static [&'static str],
    /// How some line of most of its programs begins.
    openings: &'static [&'static str],
    /// How a program might be started.
    command: &'static str,
}

const TYPESCRIPT: &str = "TypeScript";

const OTHER_LANGUAGES: [OtherLanguage; 6] = [
    OtherLanguage {
        name: "C or C++",
        endings: &[".c", ".cc", ".cpp"],
        openings: &["#include", "using namespace ", "std::", "vector<", "public:", "int main("],
        command: "./a.out",
    },
    OtherLanguage {
        name: "C#",
        endings: &[".cs"],
        openings: &["using System", "Console.Write"],
        command: "./Knight",
    },
    OtherLanguage {
        name: "Java",
        endings: &[".java"],
        openings: &[
            "import java",
            "public class ",
            "public static ",
            "public int",
            "public List<",
            "static int",
            "static class ",
            "System.out.",
        ],
        command: "java Main",
    },
    OtherLanguage {
        name: "Go",
        endings: &[".go"],
        openings: &["package main", "func main("],
        command: "./knight",
    },
    OtherLanguage {
        name: "Rust",
        endings: &[".rs"],
        openings: &["use std::", "fn ", "pub fn "],
        command: "./knight",
    },
    OtherLanguage {
        name: TYPESCRIPT,
        endings: &[".ts", ".mts", ".cts", ".tsx"],
        openings: &["interface ", "export interface ", "export type "],
        command: "",
    },
];

pub(super) fn recognise(files: &[TextFile]) -> TextKind {
    if files.iter().any(|file| is_driver_output(&file.text)) {
        return TextKind::Output;
    }
    let by_name = files.iter().find_map(|file| Language::of_path(&file.path));
    let by_text = || files.iter().find_map(|file| language_of_text(&file.text));
    let language = by_name.or_else(by_text);
    // Java and C++ have lines that JavaScript could have.
    let may_be_other = by_name.is_none() && matches!(language, Some(Language::JavaScript) | None);
    if may_be_other && other_language(files).is_some() {
        return TextKind::OtherLanguage;
    }
    match language {
        Some(Language::JavaScript) => TextKind::JavaScript,
        Some(Language::Ruby) => TextKind::Ruby,
        Some(Language::Python) => TextKind::Python,
        None => TextKind::Output,
    }
}

fn language_of_text(text: &str) -> Option<Language> {
    let has_line = |test: fn(&str) -> bool| lines(text).any(test);
    let is_python = has_line(|line| {
        let code = without_comment(line);
        let is_whole_head = code.matches('(').count() == code.matches(')').count();
        begins(code, &["def ", "class "]) && code.ends_with(':') && is_whole_head
    });
    let is_ruby = has_line(|line| without_comment(line) == "end")
        && has_line(|line| begins(line, &["def ", "class ", "until ", "while ", "loop "]));
    let is_javascript = text.contains('{') && has_line(defines_javascript_function);
    match (is_python, is_ruby, is_javascript) {
        (true, _, _) => Some(Language::Python),
        (_, true, _) => Some(Language::Ruby),
        (_, _, true) => Some(Language::JavaScript),
        _ => language_of_first_lines(text),
    }
}

/// A program that has only been begun may have no function yet, or a `def` that lacks its colon.
/// Output may quote a line of code, but does not end on one.
fn language_of_first_lines(text: &str) -> Option<Language> {
    let has_line = |openings: &[&str]| lines(text).any(|line| begins(line, openings));
    let last_line = lines(text).filter(|line| !matches!(*line, "" | "}" | "end")).last()?;
    if has_line(&["def ", "from collections "]) || last_line.starts_with("print(") {
        Some(Language::Python)
    } else if last_line.starts_with("console.log(")
        || last_line.ends_with(';') && has_line(&["let ", "const ", "var "])
    {
        Some(Language::JavaScript)
    } else {
        begins(last_line, &["puts ", "p "]).then_some(Language::Ruby)
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{feff}').lines().map(str::trim)
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or(line).trim_end()
}

/// Output may have `=>`, braces and the word "function", but not in these orders.
fn defines_javascript_function(line: &str) -> bool {
    let line = line.trim_start_matches("export ").trim_start_matches("default ");
    let is_name =
        |text: &str| text.trim().chars().all(|mark| mark.is_alphanumeric() || "_$*".contains(mark));
    let has_function = line.split("function").skip(1).any(|rest| {
        rest.split_once('(').is_some_and(|(name, parameters)| {
            is_name(name) && !parameters.trim_start_matches('[').starts_with(char::is_numeric)
        })
    });
    let is_assignment = line.split_once(" = ").is_some_and(|(_, value)| value.contains(") =>"));
    let has_arrow =
        line.contains("=>") && (is_assignment || begins(line, &["const ", "let ", "var "]));
    has_function || has_arrow || line.starts_with("class ")
}

fn begins(line: &str, openings: &[&str]) -> bool {
    openings.iter().any(|opening| line.starts_with(opening))
}

pub(super) fn is_in_other_language(path: &str) -> bool {
    OTHER_LANGUAGES.iter().any(|language| language.has_file(path))
}

impl OtherLanguage {
    fn has_file(&self, path: &str) -> bool {
        self.endings.iter().any(|ending| file_name(path).ends_with(ending))
    }

    fn has_line_of(&self, text: &str) -> bool {
        let is_typed_function = |line: &str| {
            self.name == TYPESCRIPT && defines_javascript_function(line) && has_type(line)
        };
        lines(text).any(|line| begins(line, self.openings) || is_typed_function(line))
    }
}

/// Whether a function's parameters or result are annotated, as in TypeScript.
fn has_type(line: &str) -> bool {
    let head = line.split(['{', '/', '"', '\'', '?']).next().unwrap_or(line);
    head.contains(": number") || head.contains(": [number") || head.contains("): ")
}

fn other_language(files: &[TextFile]) -> Option<&'static OtherLanguage> {
    let find = |fits: fn(&OtherLanguage, &TextFile) -> bool| {
        OTHER_LANGUAGES.iter().find(|language| files.iter().any(|file| fits(language, file)))
    };
    find(|language, file| language.has_file(&file.path))
        .or_else(|| find(|language, file| language.has_line_of(&file.text)))
}

pub(super) fn advice_on_other_language(files: &[TextFile]) -> Advice {
    let language = other_language(files);
    let headline = match language {
        Some(language) => format!("This looks like {}, which the page cannot run.", language.name),
        None => "The page runs JavaScript, Ruby and Python only.".into(),
    };
    if language.is_some_and(|language| language.name == TYPESCRIPT) {
        let step = "Compile it, and open the JavaScript that comes out.";
        return Advice { headline, steps: vec![(step.into(), "npx tsc".into())] };
    }
    let command = language.map_or("./knight", |language| language.command);
    let steps = vec![
        ("Run it yourself, and paste what it prints here.".into(), String::new()),
        (
            "Or try all 4,096 pairs with the command line. Compile the program, have it read \
             x1 y1 x2 y2 from standard input and print the route, and then run:"
                .into(),
            format!("knights-travails test -- {command}"),
        ),
    ];
    Advice { headline, steps }
}
