//! The board themes. They are written in a style sheet, which the page needs before it has any
//! Rust.

use std::fmt;
use std::str::FromStr;

use super::contents_of_svg;

const SHEET: &str = include_str!("../../static/themes.css");

/// Prints and parses as its name in the sheet, which is also what preferences store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Theme(&'static str);

pub(crate) struct Palette {
    pub light: &'static str,
    pub dark: &'static str,
    pub arrow: &'static str,
    pub wall: &'static str,
}

/// How strongly to tint the squares of a layer, as a percentage.
pub(crate) fn layer_tint(layer: usize, deepest: usize) -> usize {
    6 + 64 * layer / deepest.max(1)
}

impl Palette {
    /// White, with so many percent of the arrows' colour.
    pub fn tint(&self, percent: usize) -> String {
        let channel = |start: usize| {
            let full = usize::from_str_radix(&self.arrow[start..start + 2], 16).unwrap_or(0);
            255 - (255 - full) * percent / 100
        };
        format!("rgb({},{},{})", channel(1), channel(3), channel(5))
    }
}

impl Theme {
    pub const PRINT: Self = Self("print");

    pub fn all() -> Vec<Self> {
        rules().map(|(name, _)| Self(name)).collect()
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    pub fn label(self) -> &'static str {
        self.value("--label: ").trim_matches('"')
    }

    pub fn palette(self) -> Palette {
        Palette {
            light: self.value("--light: "),
            dark: self.value("--dark: "),
            arrow: self.value("--arrow: "),
            wall: self.value("--wall: "),
        }
    }

    /// The shapes of a tile of 300 by 300, if the theme has a texture.
    pub fn texture(self) -> Option<&'static str> {
        contents_of_svg(self.value("--texture: "))
    }

    fn value(self, property: &str) -> &'static str {
        let rule = rules().find(|(name, _)| *name == self.0).map_or("", |(_, rule)| rule);
        let (_, rest) = rule.split_once(property).unwrap_or_default();
        rest.split(';').next().unwrap_or_default()
    }
}

/// Each theme's name, and the rest of its rule.
fn rules() -> impl Iterator<Item = (&'static str, &'static str)> {
    SHEET.split("[data-board=\"").skip(1).filter_map(|rule| rule.split_once('"'))
}

impl Default for Theme {
    fn default() -> Self {
        Self::all()[0]
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("there is no such theme")]
pub(crate) struct NoSuchTheme;

impl FromStr for Theme {
    type Err = NoSuchTheme;

    fn from_str(name: &str) -> Result<Self, NoSuchTheme> {
        Self::all().into_iter().find(|theme| theme.0 == name).ok_or(NoSuchTheme)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_theme_is_whole() {
        for theme in Theme::all() {
            let Palette { light, dark, arrow, wall } = theme.palette();
            for colour in [light, dark, arrow, wall] {
                assert!(colour.starts_with('#') && colour.len() == 7, "{theme}: {colour:?}");
            }
            assert!(!theme.label().is_empty(), "{theme}");
            assert!(theme.texture().is_some() || theme.value("--texture: ") == "none", "{theme}");
        }
    }

    #[test]
    fn the_released_names_still_open() {
        for name in ["wood", "meadow", "ocean", "heather", "contrast", "print"] {
            assert_eq!(name.parse::<Theme>().unwrap().name(), name);
        }
        assert_eq!(Theme::default().palette().dark, "#b58863");
    }
}
