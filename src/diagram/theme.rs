//! Board colours.

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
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

pub(crate) struct Palette {
    pub light: &'static str,
    pub dark: &'static str,
    pub arrow: &'static str,
    pub wall: &'static str,
}

impl Theme {
    pub(crate) fn palette(self) -> Palette {
        match self {
            Self::Wood => {
                Palette { light: "#f0d9b5", dark: "#b58863", arrow: "#17663a", wall: "#40342b" }
            }
            Self::Meadow => {
                Palette { light: "#eeeed4", dark: "#7c9b5e", arrow: "#1f4a96", wall: "#2f3829" }
            }
            Self::Ocean => {
                Palette { light: "#e0e8ee", dark: "#7fa1bb", arrow: "#a63a12", wall: "#26333f" }
            }
            Self::Heather => {
                Palette { light: "#ece4f2", dark: "#a189b8", arrow: "#0d625e", wall: "#372d42" }
            }
            Self::Contrast => {
                Palette { light: "#ffffff", dark: "#8c8c8c", arrow: "#0018c8", wall: "#000000" }
            }
            Self::Print => {
                Palette { light: "#ffffff", dark: "#d6d6d6", arrow: "#111111", wall: "#4a4a4a" }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn the_page_has_the_same_colours_as_the_diagrams() {
        for theme in Theme::VARIANTS {
            let Palette { light, dark, arrow, wall } = theme.palette();
            let rule = format!(
                r#"[data-board="{theme}"] {{ --light: {light}; --dark: {dark}; --arrow: {arrow}; --wall: {wall}; }}"#
            );
            assert!(
                include_str!("../../static/themes.css").contains(&rule),
                "static/themes.css lacks :root{rule}"
            );
        }
    }
}
