//! Changes to a program's text, at places that a parser found.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TextEdit {
    pub span: Range<usize>,
    pub text: String,
}

impl TextEdit {
    pub fn replace(span: Range<usize>, text: impl Into<String>) -> Self {
        Self { span, text: text.into() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::replace(at..at, text)
    }
}

/// The part of `text` in `span`. An outline is another program's word, so a span may not fit.
pub(crate) fn slice<'a>(text: &'a str, span: &Range<usize>) -> &'a str {
    text.get(span.clone()).unwrap_or_default()
}

/// The line that a byte is on, counted from 1.
pub(crate) fn line_of(text: &str, at: usize) -> usize {
    1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count()
}

/// The part of `text` in `span`, with the edits that fall inside it. The lines that an edit
/// replaces are left empty, so that the program's errors keep their line numbers.
pub(crate) fn edited(text: &str, span: &Range<usize>, edits: &[TextEdit]) -> String {
    let mut edits: Vec<&TextEdit> = edits.iter().filter(|edit| edit.span.end <= span.end).collect();
    edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
    let mut result = String::new();
    let mut done = span.start;
    for edit in edits {
        if edit.span.start >= done {
            result += slice(text, &(done..edit.span.start));
            result += &edit.text;
            result.extend(slice(text, &edit.span).matches('\n'));
            done = edit.span.end;
        }
    }
    result + slice(text, &(done..span.end))
}
