//! Where the page stores things, and the shape of what it stores. The formats are in `docs/formats.md`.

use std::borrow::Cow;
use std::str::FromStr;

/// Prints as the end of its storage key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Slot {
    Preferences,
    Records,
    PracticeSettings,
    Set,
    Scores,
    Attempts,
    Output,
    Positions,
    RefusedAddress,
}

impl Slot {
    /// Work in progress belongs to one browser tab. The rest is shared by all, and outlasts them.
    pub fn is_shared(self) -> bool {
        matches!(self, Self::Preferences | Self::Records | Self::PracticeSettings | Self::Set | Self::Scores)
    }

    pub fn is_from_a_later_release(self, text: &str) -> bool {
        let ours = if self == Self::Records { 2 } else { 1 };
        Fields(text).get("v").is_some_and(|version: u64| version > ours)
    }

    /// It carries our name, as other apps may share the origin.
    pub fn key(self) -> String {
        format!("knights-travails:{self}")
    }
}

/// Stored text, read as `key=value&key=value`.
#[derive(Clone, Copy)]
pub(crate) struct Fields<'a>(pub &'a str);

impl<'a> Fields<'a> {
    pub fn iter(self) -> impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)> {
        form_urlencoded::parse(self.0.as_bytes())
    }

    pub fn all(self, key: &'a str) -> impl Iterator<Item = Cow<'a, str>> {
        self.iter().filter(move |(name, _)| name == key).map(|(_, value)| value)
    }

    /// `None` for a field that is missing or damaged.
    pub fn get<T: FromStr>(self, key: &'a str) -> Option<T> {
        self.all(key).last()?.parse().ok()
    }
}

/// These fields, after the version.
pub(crate) fn write_fields(fields: &[(&str, String)]) -> String {
    form_urlencoded::Serializer::new(String::new()).append_pair("v", "1").extend_pairs(fields).finish()
}
