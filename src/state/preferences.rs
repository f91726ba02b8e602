//! How the visitor likes the page, and how that is stored.

use crate::diagram::{PieceSet, Theme};
use crate::notation::{Spelling, fields};

/// The values of a setting, each with its stored name and its label.
pub(crate) type Choices<T> = [(T, &'static str, &'static str)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scheme {
    #[default]
    System,
    Light,
    Dark,
}

impl Scheme {
    pub const CHOICES: [(Self, &str, &str); 3] =
        [(Self::System, "system", "As the system"), (Self::Light, "light", "Light"), (Self::Dark, "dark", "Dark")];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Fastest,
}

impl Speed {
    pub const CHOICES: [(Self, &str, &str); 4] = [
        (Self::Slow, "slow", "Slow"),
        (Self::Normal, "normal", "Normal"),
        (Self::Fast, "fast", "Fast"),
        (Self::Fastest, "fastest", "Fastest"),
    ];

    pub fn step_millis(self) -> u32 {
        [1000, 450, 220, 70][self as usize]
    }
}

pub(crate) const NOTATIONS: [(Spelling, &str, &str); 2] =
    [(Spelling::Name, "san", "SAN"), (Spelling::Pair, "xy", "[x,y]")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Preferences {
    pub theme: Theme,
    pub pieces: PieceSet,
    pub scheme: Scheme,
    pub speed: Speed,
    pub notation: Spelling,
    pub sound: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        let (theme, pieces, scheme, speed) = Default::default();
        Self { theme, pieces, scheme, speed, notation: Spelling::Name, sound: true }
    }
}

pub(crate) fn choose<T: Copy>(setting: &mut T, choices: &Choices<T>, id: &str) {
    if let Some(&(value, ..)) = choices.iter().find(|choice| choice.1 == id) {
        *setting = value;
    }
}

impl Preferences {
    /// Reads what it can; a damaged field is left at its default.
    pub fn read(text: &str) -> Self {
        let mut preferences = Self::default();
        fields(text).for_each(|(key, value)| preferences.set(key, value));
        preferences
    }

    pub fn set(&mut self, key: &str, id: &str) {
        match key {
            "theme" => choose(&mut self.theme, &Theme::CHOICES, id),
            "pieces" => choose(&mut self.pieces, &PieceSet::CHOICES, id),
            "scheme" => choose(&mut self.scheme, &Scheme::CHOICES, id),
            "speed" => choose(&mut self.speed, &Speed::CHOICES, id),
            "notation" => choose(&mut self.notation, &NOTATIONS, id),
            "sound" => self.sound = id != "off",
            _ => {}
        }
    }

    pub fn write(&self) -> String {
        format!(
            "v=1&theme={}&pieces={}&scheme={}&speed={}&notation={}&sound={}",
            self.theme.id(),
            PieceSet::CHOICES[self.pieces as usize].1,
            Scheme::CHOICES[self.scheme as usize].1,
            Speed::CHOICES[self.speed as usize].1,
            NOTATIONS[self.notation as usize].1,
            if self.sound { "on" } else { "off" }
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_is_read_and_written() {
        let stored = "v=1&theme=ocean&pieces=rounded&scheme=dark&speed=fast&notation=xy&sound=off";
        let (theme, pieces, scheme, speed) = (Theme::Ocean, PieceSet::Rounded, Scheme::Dark, Speed::Fast);
        let preferences = Preferences { theme, pieces, scheme, speed, notation: Spelling::Pair, sound: false };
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
