//! Board colours. They live in a style sheet, because the page needs them before the app has loaded.

const STYLE_SHEET: &str = include_str!("../../static/themes.css");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Theme {
    #[default]
    Wood,
    Meadow,
    Ocean,
    Heather,
    Contrast,
    Print,
}

impl Theme {
    /// Each theme with its stored name and its label.
    pub const CHOICES: [(Self, &str, &str); 6] = [
        (Self::Wood, "wood", "Wood"),
        (Self::Meadow, "meadow", "Meadow"),
        (Self::Ocean, "ocean", "Ocean"),
        (Self::Heather, "heather", "Heather"),
        (Self::Contrast, "contrast", "High contrast"),
        (Self::Print, "print", "Print"),
    ];

    pub fn id(self) -> &'static str {
        Self::CHOICES[self as usize].1
    }

    /// The `#rrggbb` of a variable such as `--dark`.
    pub(super) fn colour(self, variable: &str) -> &'static str {
        let rule = STYLE_SHEET.split('\n').nth(1 + self as usize).unwrap_or_default();
        let colour = rule.split(['{', ';']).find_map(|part| part.trim_ascii().strip_prefix(variable));
        colour.map_or("", |colour| colour.trim_start_matches([':', ' ']))
    }
}
