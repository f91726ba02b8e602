//! Where the page stores things, and the shape of what it stores. The formats are in
//! `docs/formats.md`.

pub(crate) mod draft;
pub(crate) mod learn_place;
pub(crate) mod practice_settings;
pub(crate) mod preferences;
pub(crate) mod records;
pub(crate) mod saved_set;
pub(crate) mod scorecard;
pub(crate) mod scores;
mod shared_list;

use std::borrow::Cow;
use std::str::FromStr;

use super::browser::storage::Storage;
use saved_set::SavedSets;
use scores::Scores;

/// Prints as the end of its storage key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Slot {
    Preferences,
    Records,
    PracticeSettings,
    Set,
    Scores,
    Mazes,
    Learn,
    /// The latest `Output` of any browser tab, with which a new one starts.
    Program,
    Attempts,
    Homework,
    Output,
    Running,
    Positions,
    Game,
    Typed,
    RefusedAddress,
}

impl Slot {
    /// Empty if nothing is stored, or storage is blocked.
    pub fn read(self) -> String {
        self.storage().read(&self.key()).unwrap_or_default()
    }

    /// Returns whether `text` was stored. What a later release has stored is never overwritten.
    pub fn write(self, text: &str) -> bool {
        !self.is_from_a_later_release(&self.read()) && self.storage().write(&self.key(), text)
    }

    /// `text` with what another browser tab has added to the `stored` list, if it has added any.
    pub fn merge(self, text: &str, stored: impl FnOnce() -> String) -> Option<String> {
        match self {
            Self::Set => SavedSets::merge_texts(text, &stored()),
            Self::Scores => Scores::merge_texts(text, &stored()),
            _ => None,
        }
    }

    pub fn remove(self) {
        self.storage().remove(&self.key());
    }

    /// Work in progress belongs to one browser tab.
    pub fn storage(self) -> Storage {
        match self {
            Self::Preferences
            | Self::Records
            | Self::PracticeSettings
            | Self::Set
            | Self::Scores
            | Self::Mazes
            | Self::Learn
            | Self::Program => Storage::Local,
            Self::Attempts
            | Self::Homework
            | Self::Output
            | Self::Running
            | Self::Positions
            | Self::Game
            | Self::Typed
            | Self::RefusedAddress => Storage::Session,
        }
    }

    fn is_from_a_later_release(self, text: &str) -> bool {
        let our_version =
            if matches!(self, Self::Records | Self::Set | Self::Scores) { 2 } else { 1 };
        Fields(text).get("v").is_some_and(|version: u64| version > our_version)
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

/// These fields, as version 1.
pub(crate) fn write_fields(fields: &[(&str, String)]) -> String {
    form_urlencoded::Serializer::new("v=1".to_string()).extend_pairs(fields).finish()
}

fn join_fields(fields: &[(&str, String)]) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
}

/// The 64-bit FNV-1a hash, which, unlike the standard library's, is the same in every release.
pub(crate) fn fingerprint(text: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
