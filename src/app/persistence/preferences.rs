//! How the visitor likes the page, and how that is stored.

use strum::{Display, EnumString, VariantArray};

use super::{Fields, write_fields};
use crate::board::Spelling;
use crate::diagram::{PieceSet, Theme};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Scheme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Fastest,
}

impl Speed {
    pub fn step_millis(self) -> u32 {
        match self {
            Self::Slow => 1000,
            Self::Normal => 450,
            Self::Fast => 220,
            Self::Fastest => 70,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Preferences {
    pub theme: Theme,
    pub pieces: PieceSet,
    pub scheme: Scheme,
    pub speed: Speed,
    pub spelling: Spelling,
    pub sound: bool,
}

/// A new value for one of the preferences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preference {
    Theme(Theme),
    Pieces(PieceSet),
    Scheme(Scheme),
    Speed(Speed),
    Spelling(Spelling),
    Sound(bool),
}

impl Default for Preferences {
    fn default() -> Self {
        Self::read("")
    }
}

impl Preferences {
    pub fn set(&mut self, preference: Preference) {
        match preference {
            Preference::Theme(theme) => self.theme = theme,
            Preference::Pieces(pieces) => self.pieces = pieces,
            Preference::Scheme(scheme) => self.scheme = scheme,
            Preference::Speed(speed) => self.speed = speed,
            Preference::Spelling(spelling) => self.spelling = spelling,
            Preference::Sound(sound) => self.sound = sound,
        }
    }

    /// Reads what it can; a damaged field is left at its default.
    pub fn read(text: &str) -> Self {
        let fields = Fields(text);
        Self {
            theme: fields.get("theme").unwrap_or_default(),
            pieces: fields.get("pieces").unwrap_or_default(),
            scheme: fields.get("scheme").unwrap_or_default(),
            speed: fields.get("speed").unwrap_or_default(),
            spelling: fields.get("notation").unwrap_or_default(),
            sound: fields.get::<String>("sound").as_deref() != Some("off"),
        }
    }

    pub fn write(&self) -> String {
        write_fields(&[
            ("theme", self.theme.to_string()),
            ("pieces", self.pieces.to_string()),
            ("scheme", self.scheme.to_string()),
            ("speed", self.speed.to_string()),
            ("notation", self.spelling.to_string()),
            ("sound", if self.sound { "on" } else { "off" }.into()),
        ])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_is_read_and_written() {
        let stored = "v=1&theme=ocean&pieces=rounded&scheme=dark&speed=fast&notation=xy&sound=off";
        let theme = "ocean".parse().unwrap();
        let pieces = PieceSet::Rounded;
        let scheme = Scheme::Dark;
        let speed = Speed::Fast;
        let preferences =
            Preferences { theme, pieces, scheme, speed, spelling: Spelling::Pair, sound: false };
        assert_eq!(Preferences::read(stored), preferences);
        assert_eq!(preferences.write(), stored);
    }

    #[test]
    fn damage_costs_only_the_damaged_field() {
        assert_eq!(
            Preferences::read("{]&theme=lava&scheme=dark"),
            Preferences { scheme: Scheme::Dark, ..Preferences::default() }
        );
    }
}
