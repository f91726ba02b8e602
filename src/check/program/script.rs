//! A JavaScript program and its driver as one classic script, for Node.js or a worker.
//!
//! The page allows no `eval`, so imports and exports are rewritten here. Every line keeps its number.

use super::{Job, Language};

/// Starts each of a program's files, when it has several in one text.
const FILE_HEADING: &str = "// file: ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Script {
    /// A list of the driver's `SourceFile`s.
    files: String,
    /// Each file's name, and the line before its first.
    headings: Vec<(String, usize)>,
    lines: usize,
}

/// Several files as one text, which [`Script::new`] takes apart again.
pub(crate) fn join_files(files: &[(String, String)]) -> String {
    match files {
        [(_, text)] => text.clone(),
        _ => files
            .iter()
            .map(|(name, text)| format!("{FILE_HEADING}{}\n{}\n", name.replace('\n', " "), text.trim_end()))
            .collect(),
    }
}

/// The relative paths in quotes on lines that import something.
pub(crate) fn imported_paths(source: &str) -> impl Iterator<Item = &str> {
    let lines = source.lines().filter(|line| ["require", "import ", "from"].iter().any(|word| line.contains(word)));
    lines.flat_map(|line| line.split(['"', '\'', '`']).skip(1).step_by(2)).filter(|path| path.starts_with('.'))
}

impl Script {
    pub fn new(text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        // Scripts that import nothing share their names, as they do in a web page.
        let are_modules = imported_paths(text).next().is_some();
        let mut headings = Vec::new();
        let mut files = vec![(String::new(), Vec::new())];
        for (line, number) in text.lines().zip(1..) {
            if let Some(name) = line.strip_prefix(FILE_HEADING) {
                headings.push((name.to_owned(), number));
                if are_modules {
                    files.push((name.to_owned(), Vec::new()));
                }
            }
            files.last_mut().expect("it starts with one").1.push(line);
        }
        let files = files.iter().filter(|(_, lines)| !lines.is_empty()).map(|(name, lines)| module(name, lines));
        Self { files: files.collect(), headings, lines: text.lines().count() }
    }

    pub fn for_job(&self, job: &Job) -> String {
        let call = job.call.as_ref().map_or("null".into(), |call| {
            format!("(scope) => {{ with (scope) return (x1, y1, x2, y2) => ({call}\n); }}")
        });
        let (files, lines, pairs) = (&self.files, self.lines, &job.pairs);
        format!(
            "drive([{files}], {lines}, {call}, {pairs:?});\n{}\n//# sourceURL=program.js",
            Language::JavaScript.driver()
        )
    }

    /// A line of the script, as the student would find it.
    pub fn locate(&self, line: usize) -> String {
        match self.headings.iter().rfind(|&&(_, heading)| heading < line) {
            _ if line > self.lines => "the end".into(),
            Some((name, heading)) => format!("line {} of {name}", line - heading),
            None => format!("line {line}"),
        }
    }
}

/// One file as a function, which first hands over a getter for each of its names.
fn module(name: &str, lines: &[&str]) -> String {
    let getters: String =
        lines.iter().filter_map(|line| declared_name(line)).map(|name| format!("{name}: () => {name}, ")).collect();
    let mut body = String::new();
    let mut rest = lines;
    while let [line, ..] = rest {
        // A list of imports or exports may run over several lines.
        let is_list =
            ["import ", "import{", "export {", "export{"].iter().any(|start| line.trim_start().starts_with(start));
        let length = if is_list && line.contains('{') {
            rest.iter().position(|line| line.contains('}')).unwrap_or(0) + 1
        } else {
            1
        };
        let statement: Vec<&str> =
            rest[..length].iter().map(|line| if is_list { without_comment(line) } else { line }).collect();
        body += &rewrite(&statement.join(" "));
        body += &"\n".repeat(length);
        rest = &rest[length..];
    }
    format!(
        "{{ name: {name:?}, load: (expose, require, module, exports) => (function () {{ expose({{ {getters} }}); {body}}})() }}, "
    )
}

fn without_comment(line: &str) -> &str {
    line.split_once("//").map_or(line, |(code, _)| code)
}

fn leading_name(text: &str) -> Option<&str> {
    let name = text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '$').next()?;
    name.starts_with(|c: char| !c.is_numeric()).then_some(name).filter(|&name| name != "extends")
}

/// What a line that is hardly indented declares.
fn declared_name(line: &str) -> Option<&str> {
    let mut words = line.split_whitespace().skip_while(|word| matches!(*word, "export" | "default" | "async"));
    let is_declaration = matches!(words.next()?, "function" | "function*" | "class" | "const" | "let" | "var");
    leading_name(words.next()?).filter(|_| is_declaration && !line.starts_with("     "))
}

fn rewrite(line: &str) -> String {
    let code = line.trim();
    let after = |keyword| code.strip_prefix(keyword).filter(|rest: &&str| rest.starts_with([' ', '{', '*', '"', '\'']));
    if let Some(clause) = after("import") {
        import(clause)
    } else if let Some(rest) = after("export").map(str::trim_start) {
        export(rest, declared_name(code))
    } else if line.starts_with("#!") || is_example_call(line) {
        String::new()
    } else {
        line.into()
    }
}

fn import(clause: &str) -> String {
    let Some((names, path)) = clause.rsplit_once("from") else {
        return format!("require({});", clause.trim_end_matches([';', ' ']));
    };
    let module = format!("require({})", path.trim().trim_end_matches(';'));
    let (whole, list) = names.split_at(names.find('{').unwrap_or(names.len()));
    let whole = whole.trim().trim_end_matches(',');
    let mut bindings = Vec::new();
    match whole.strip_prefix("* as ") {
        Some(name) => bindings.push(format!("{name} = {module}")),
        None if !whole.is_empty() => bindings.push(format!("{whole} = {module}.default ?? {module}")),
        None => {}
    }
    bindings.extend((!list.is_empty()).then(|| format!("{} = {module}", list.replace(" as ", ": "))));
    format!("const {};", bindings.join(", "))
}

fn export(rest: &str, declared: Option<&str>) -> String {
    // A getter, since the name may be defined further down.
    let offer = |outer: &str, inner: &str| {
        format!(
            "Object.defineProperty(exports, {outer:?}, {{ get: () => {{ try {{ return {inner}; }} catch {{}} }}, enumerable: true }}); "
        )
    };
    match (rest.strip_prefix("default "), rest.strip_prefix('{'), declared) {
        (Some(declaration), _, Some(name)) => offer("default", name) + declaration,
        (Some(value), _, None) => format!("exports.default = {value}"),
        (None, Some(list), _) => {
            let names =
                list.split('}').next().unwrap_or_default().split(',').map(str::trim).filter(|name| !name.is_empty());
            names
                .map(|name| name.split_once(" as ").unwrap_or((name, name)))
                .map(|(inner, outer)| offer(outer.trim(), inner))
                .collect()
        }
        (None, None, name) => name.map(|name| offer(name, name)).unwrap_or_default() + rest,
    }
}

/// A whole, unindented statement that passes two literal squares, such as `knightMoves([0, 0], [3, 3]);`.
/// These are left out, since they could use up the program's state before the first test.
fn is_example_call(line: &str) -> bool {
    let shape: String =
        without_comment(line).chars().filter(|c| *c != ' ').map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
    let is_statement =
        leading_name(line).is_some() && !shape.contains(['=', '{']) && shape.trim_end_matches(';').ends_with(')');
    is_statement && shape.contains("([0,0],[0,0])") && shape.matches('(').count() == shape.matches(')').count()
}
