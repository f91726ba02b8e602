//! Gathers the files of a JavaScript program, by following what each of them loads.

use super::{
    CallGraph, Parsed, Program, ProgramError, SourceFile, SyntaxKind, file_name, parse_javascript,
};
use crate::check::program::Language;

const MOST_FILES: usize = 200;

impl Program {
    /// `given` has the path and the text of each file that the user gave. `read` fetches one that
    /// they import.
    pub fn of_javascript(
        given: Vec<(String, String)>,
        read: &dyn Fn(&str) -> Option<String>,
    ) -> Self {
        let file = |(path, text)| SourceFile { path, text, ..SourceFile::default() };
        let files: Vec<SourceFile> = given.into_iter().map(file).collect();
        let mut program = Self {
            language: Language::JavaScript,
            given: files.len(),
            files,
            call_graph: CallGraph::default(),
            left_out: String::new(),
        };
        let mut all_parsed = Vec::new();
        while all_parsed.len() < program.files.len() {
            all_parsed.push(program.read_file(all_parsed.len(), read));
        }
        for (index, parsed) in all_parsed.iter().enumerate() {
            program.files[index].scripts_before = program.scripts_used_by(parsed, &all_parsed);
        }
        for (file, parsed) in program.files.iter_mut().zip(all_parsed) {
            file.outline = parsed.outline;
        }
        program.call_graph = CallGraph::of(&program.files);
        program
    }

    fn read_file(&mut self, index: usize, read: &dyn Fn(&str) -> Option<String>) -> Parsed {
        let file = &mut self.files[index];
        file.text = file.text.trim_start_matches('\u{feff}').to_owned();
        if file.path.ends_with(".json") {
            file.text.insert_str(0, "module.exports = ");
        }
        let parsed = parse_javascript(&file.text).unwrap_or_else(|error| {
            file.syntax_error = Some(ProgramError { file: file.path.clone(), ..error });
            Parsed::default()
        });
        for specifier in &parsed.specifiers {
            if let Some(found) = self.find(index, specifier, read) {
                self.files[index].imports.push((specifier.clone(), found));
            }
        }
        parsed
    }

    /// The file that `specifier` means, by the rules of Node.js and of bundlers.
    fn find(
        &mut self,
        importer: usize,
        specifier: &str,
        read: &dyn Fn(&str) -> Option<String>,
    ) -> Option<usize> {
        if !specifier.starts_with(['.', '/']) {
            return None;
        }
        let path = resolved(&self.files[importer].path, specifier);
        let endings = ["", ".js", ".mjs", ".cjs", ".json", "/index.js"];
        let mut ways: Vec<String> =
            endings.iter().map(|ending| format!("{path}{ending}")).collect();
        ways.retain(|way| way.ends_with("js") || way.ends_with(".json"));
        for way in &ways {
            if let Some(known) =
                self.files.iter().position(|file| file.path.replace('\\', "/") == *way)
            {
                return Some(known);
            }
            if let Some(text) = read(way).filter(|_| self.files.len() < MOST_FILES) {
                self.files.push(SourceFile { path: way.clone(), text, ..SourceFile::default() });
                return Some(self.files.len() - 1);
            }
        }
        // Files chosen on the page have no folders, and Windows and macOS ignore case.
        let has_name = |file: &SourceFile, way: &str| {
            file_name(&file.path).eq_ignore_ascii_case(file_name(way))
        };
        let is_other = |index: usize| index != importer;
        (0..self.files.len()).find(|&index| {
            is_other(index) && ways.iter().any(|way| has_name(&self.files[index], way))
        })
    }

    /// The scripts that define what `user` uses and does not define.
    fn scripts_used_by(&self, user: &Parsed, all_parsed: &[Parsed]) -> Vec<usize> {
        let is_plain_script = |parsed: &Parsed| !parsed.is_module && parsed.specifiers.is_empty();
        let mut undefined: Vec<&str> =
            user.outline.names().filter(|_| is_plain_script(user)).collect();
        let mut defined: Vec<&str> = user.names.iter().map(String::as_str).collect();
        for node in user.outline.all() {
            match node.kind {
                SyntaxKind::Declaration => defined.extend(node.assigned_names()),
                SyntaxKind::Definition | SyntaxKind::Parameter => defined.push(&node.name),
                _ => {}
            }
        }
        undefined.sort_unstable();
        undefined.dedup();
        undefined.retain(|name| !defined.contains(name));
        let definer = |name: &str| {
            all_parsed.iter().position(|other| {
                is_plain_script(other) && other.names.iter().any(|own| own == name)
            })
        };
        let mut scripts: Vec<usize> = undefined.into_iter().filter_map(definer).collect();
        scripts.sort_unstable();
        scripts.dedup();
        scripts
    }
}

/// The path that `specifier` spells, from the folder of `importer`.
fn resolved(importer: &str, specifier: &str) -> String {
    let mut parts: Vec<&str> = importer.split(['/', '\\']).collect();
    parts.pop();
    for part in specifier.split('/') {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
