//! What Enter, Tab and a closing brace put into a program.

use std::ops::Range;

/// A line of Ruby that starts with one of these opens a block.
const RUBY_OPENERS: [&str; 10] =
    ["def", "class", "module", "if", "elsif", "else", "unless", "while", "until", "when"];

/// A text, and the bytes of it that are selected. Those may be none.
pub(super) struct Selected<'a> {
    pub text: &'a str,
    pub range: Range<usize>,
}

/// Some bytes of the text, and what takes their place.
type Replacement = (Range<usize>, String);

impl Selected<'_> {
    pub fn line_number(&self) -> usize {
        self.text[..self.range.start].matches('\n').count() + 1
    }

    fn line_start(&self) -> usize {
        self.text[..self.range.start].rfind('\n').map_or(0, |end| end + 1)
    }

    fn line_so_far(&self) -> &str {
        &self.text[self.line_start()..self.range.start]
    }

    /// The program's own step, or else what is usual in its language.
    fn one_level(&self) -> &str {
        let code = self.text.lines().filter(|line| !line.trim().is_empty());
        // The lines of a `/* */` comment are one space in.
        let own = code.map(indentation).find(|indent| !["", " "].contains(indent));
        let is_python = self.text.lines().any(|line| line.ends_with(':'));
        own.unwrap_or(if is_python { "    " } else { "  " })
    }
}

fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

fn opens_block(line: &str) -> bool {
    let line = line.trim();
    let first_word = line.split(' ').next().unwrap_or_default();
    let is_ruby = RUBY_OPENERS.contains(&first_word) && !line.contains([';', '{', ':']);
    let is_comment = line.starts_with(['#', '/']);
    let has_opening_end = line.ends_with(['{', '[', '(', ':'])
        || line.ends_with(" do")
        || line.ends_with('|') && line.contains(" do |");
    !is_comment && (is_ruby || has_opening_end)
}

pub(super) fn new_line(selected: &Selected) -> Replacement {
    let line = selected.line_so_far();
    let deeper = if opens_block(line) { selected.one_level() } else { "" };
    (selected.range.clone(), format!("\n{}{deeper}", indentation(line)))
}

/// A selection is moved in, line by line, and not typed over.
pub(super) fn indent(selected: &Selected) -> Replacement {
    let level = selected.one_level();
    if selected.range.is_empty() {
        return (selected.range.clone(), level.into());
    }
    let range = selected.line_start()..selected.range.end;
    let lines = selected.text[range.clone()].split_inclusive('\n');
    (range, lines.map(|line| format!("{level}{line}")).collect())
}

/// `None` if no line is indented.
pub(super) fn outdent(selected: &Selected) -> Option<Replacement> {
    let level = selected.one_level();
    let range = selected.line_start()..selected.range.end;
    let lines = selected.text[range.clone()].split_inclusive('\n');
    let moved: String = lines.map(|line| line.strip_prefix(level).unwrap_or(line)).collect();
    (moved.len() < range.len()).then_some((range, moved))
}

/// A `}` that begins its line goes under the line that opened its block.
pub(super) fn close_block(selected: &Selected) -> Option<Replacement> {
    if !selected.line_so_far().trim().is_empty() {
        return None;
    }
    let mut unclosed = Vec::new();
    for line in selected.text[..selected.range.start].lines() {
        for character in line.chars() {
            match character {
                '{' => unclosed.push(line),
                '}' => drop(unclosed.pop()),
                _ => {}
            }
        }
    }
    let range = selected.line_start()..selected.range.end;
    Some((range, format!("{}}}", indentation(unclosed.last()?))))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `«` and `»` are the ends of the selection. Without them, the caret is at the end.
    fn after(key: fn(&Selected) -> Replacement, marked: &str) -> String {
        let mut text = marked.replace(['«', '»'], "");
        let start = marked.find('«').unwrap_or(text.len());
        let end = marked.find('»').map_or(start, |end| end - '«'.len_utf8());
        let (range, new_text) = key(&Selected { text: &text, range: start..end });
        text.replace_range(range, &new_text);
        text
    }

    #[test]
    fn a_new_line_keeps_its_depth_or_goes_one_deeper() {
        for (before, added) in [
            ("def go(a):", "\n    "),
            ("def go(a)", "\n  "),
            ("function go() {", "\n  "),
            ("def go():\n\twhile é:", "\n\t\t"),
            ("def go\n  all.each do |x|", "\n    "),
            ("function go() {\n    if (a) return;", "\n    "),
            ("/*\n * Go\n */\nif (a) {", "\n  "),
            ("# Steps:", "\n"),
            ("", "\n"),
        ] {
            assert_eq!(after(new_line, before), format!("{before}{added}"));
        }
    }

    #[test]
    fn tab_never_types_over_a_selection() {
        assert_eq!(after(indent, "a\nb«c\nd\n»e"), "a\n  bc\n  d\ne");
        assert_eq!(after(indent, "if a:\n«»b"), "if a:\n    b");
    }

    #[test]
    fn shift_tab_moves_lines_out_while_it_can() {
        let outdented = |selected: &Selected| outdent(selected).unwrap();
        assert_eq!(after(outdented, "if a:\n  if b:\n    c\n    "), "if a:\n  if b:\n    c\n  ");
        assert_eq!(outdent(&Selected { text: "a\n  b\nc", range: 7..7 }), None);
    }

    #[test]
    fn a_closing_brace_goes_under_its_opening_line() {
        let close = |selected: &Selected| close_block(selected).unwrap();
        assert_eq!(after(close, "a {\n  b {\n    c {}\n    "), "a {\n  b {\n    c {}\n  }");
        assert_eq!(close_block(&Selected { text: "a { b", range: 5..5 }), None);
    }
}
