//! The board themes. They are written in a style sheet, which the page needs before it has any
//! Rust.

use std::fmt;
use std::str::FromStr;

use super::contents_of_svg;

const SHEET: &str = include_str!("../../static/themes.css");

/// Prints and parses as its name in the sheet, which is also what preferences store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Theme(&'static str);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Palette {
    pub light: &'static str,
    pub dark: &'static str,
    pub arrow: &'static str,
    pub wall: &'static str,
    /// The two ends of the scale on which distances are tinted.
    pub near: &'static str,
    pub far: &'static str,
    /// For whatever is drawn straight on a square, or on the paper.
    pub ink: &'static str,
    /// What is around the board in a picture.
    pub paper: &'static str,
}

/// How far along the scale the squares of a layer are, as a percentage.
pub(crate) fn layer_tint(layer: usize, deepest: usize) -> usize {
    100 * layer / deepest.max(1)
}

impl Palette {
    /// The colour that is so many percent of the way from `near` to `far`.
    pub fn tint(&self, percent: usize) -> String {
        let near = channels(self.near);
        let far = channels(self.far);
        let mixed =
            |channel: usize| (near[channel] * (100 - percent) + far[channel] * percent) / 100;
        format!("rgb({},{},{})", mixed(0), mixed(1), mixed(2))
    }
}

/// The red, green and blue of `#rrggbb`.
pub(super) fn channels(colour: &str) -> [usize; 3] {
    let number = usize::from_str_radix(&colour[1..], 16).unwrap_or(0);
    [number >> 16, (number >> 8) & 0xff, number & 0xff]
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
            near: self.value("--near: "),
            far: self.value("--far: "),
            ink: self.value("--ink: "),
            paper: self.value("--paper: "),
        }
    }

    /// A pupil could not write on a dark board, and it would drink a printer's ink.
    pub fn for_worksheet(self) -> Self {
        if self.palette().paper == Self::PRINT.palette().paper { self } else { Self::PRINT }
    }

    /// The shapes of a tile of 300 by 300, if the theme has a texture.
    pub fn texture(self) -> Option<&'static str> {
        contents_of_svg(self.value("--texture: "))
    }

    /// As in the style sheet, the first theme gives what this one leaves out.
    fn value(self, property: &str) -> &'static str {
        let rule = rules().find(|(name, _)| *name == self.0).map_or("", |(_, rule)| rule);
        let (_, rest) =
            rule.split_once(property).or_else(|| SHEET.split_once(property)).unwrap_or_default();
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
