//! A link as `key=value&key=value`.

use crate::notation::percent_decoded;

/// A link at the end of a sentence, or in brackets, often takes the punctuation with it.
const TRAILING_MARKS: [char; 12] = ['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', ' '];

/// In the order they are read: each may depend on those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Key {
    Size,
    Fen,
    Walls,
    WallMap,
    From,
    To,
    Stars,
    Safe,
    Trades,
    Drill,
    Route,
    View,
    Algo,
    Heuristic,
    Step,
    Tree,
    Closed,
    Lesson,
    Set,
    Title,
    Exercise,
    Maker,
    Tab,
    Embed,
}

/// A fragment, without what mail and chat programs have done to it.
pub(super) struct Fragment(String);

impl Fragment {
    pub fn new(text: &str) -> Self {
        let decoded = percent_decoded(text.trim_start_matches('#'));
        let unescaped = decoded.replace("&amp;", "&").replace('+', " ");
        Self(unescaped.trim_end_matches(TRAILING_MARKS).into())
    }

    /// The last value that is given for `key`, unless it is empty.
    pub fn value(&self, key: Key) -> Option<&str> {
        let name = key.to_string();
        let mut fields = self.0.split('&').filter_map(|field| field.split_once('='));
        let (_, value) = fields.rfind(|(given, _)| given.trim().eq_ignore_ascii_case(&name))?;
        (!value.is_empty()).then(|| value.trim())
    }
}

/// The keys that are to be written, in order. Defaults are left out.
#[derive(Default)]
pub(super) struct Values(pub Vec<(Key, String)>);

impl Values {
    pub fn add(&mut self, key: Key, value: Option<impl ToString>) {
        self.0.extend(value.map(|value| (key, value.to_string())));
    }

    pub fn add_flag(&mut self, key: Key, is_set: bool) {
        self.add(key, is_set.then_some("1"));
    }
}
