use strum::VariantArray;
use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::actions::Action;
use crate::app::components::{Checkbox, Choice, Choices, PiecePicture, Radios};
use crate::app::contexts::use_dispatch;
use crate::app::stored::preferences::{Preference, Preferences, Scheme, Speed};
use crate::board::{Color, Piece, Role, Spelling};
use crate::diagram::{Palette, PieceSet, Theme};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub preferences: Preferences,
}

#[component]
pub(super) fn Appearance(props: &Props) -> Html {
    let style = use_style!(
        r#"
        .swatch {
            display: flex;
            margin-bottom: 0.2rem;
            overflow: hidden;
            border-radius: 0.3rem;
            box-shadow: 0 0 0 1px #0003;
            forced-color-adjust: none;
        }
        .on-light {
            background: var(--light);
        }
        .on-dark {
            background: var(--dark);
        }
        "#
    );
    let Preferences { theme, pieces, scheme, speed, spelling, sound } = props.preferences;
    let prefer = use_dispatch().callback(Action::Prefer);

    html! {
        <div class={classes!("stack", style)}>
            <Radios
                label="Board theme"
                choices={Choices::new(theme, prefer.reform(Preference::Theme))}
                swatches={Vec::from_iter(Theme::all().into_iter().map(theme_swatch))}
            />
            <Radios
                label="Pieces"
                choices={Choices::new(pieces, prefer.reform(Preference::Pieces))}
                swatches={Vec::from_iter(PieceSet::all().into_iter().map(pieces_swatch))}
            />
            <Radios
                label="Page"
                choices={Choices::new(scheme, prefer.reform(Preference::Scheme))}
            />
            <Radios label="Speed" choices={Choices::new(speed, prefer.reform(Preference::Speed))} />
            <Radios
                label="Notation"
                choices={Choices::new(spelling, prefer.reform(Preference::Spelling))}
            />
            <Checkbox
                label="Sound"
                checked={sound}
                onclick={prefer.reform(move |_| Preference::Sound(!sound))}
            />
        </div>
    }
}

/// Four squares, and a dot in the arrows' colour.
fn theme_swatch(theme: Theme) -> Html {
    let Palette { light, dark, arrow, .. } = theme.palette();
    html! {
        <svg class="swatch" viewBox="0 0 20 20" aria-hidden="true">
            <path d="M0 0h20v20H0z" fill={light} />
            <path d="M10 0h10v10H0v10h10z" fill={dark} />
            <circle cx="10" cy="10" r="3.2" fill={arrow} stroke="#fff" stroke-width="0.8" />
        </svg>
    }
}

fn pieces_swatch(set: PieceSet) -> Html {
    html! {
        <div class="swatch">
            <PiecePicture class="on-light" piece={Piece::new(Color::White, Role::Knight)} {set} />
            <PiecePicture class="on-dark" piece={Piece::new(Color::White, Role::King)} {set} />
            <PiecePicture class="on-light" piece={Piece::new(Color::Black, Role::Queen)} {set} />
        </div>
    }
}

impl Choice for Theme {
    fn all() -> Vec<Self> {
        Theme::all()
    }

    fn label(self) -> &'static str {
        Theme::label(self)
    }
}

impl Choice for PieceSet {
    fn all() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn label(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Modern => "Modern",
            Self::Rounded => "Rounded",
        }
    }
}

impl Choice for Scheme {
    fn all() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn label(self) -> &'static str {
        match self {
            Self::System => "System",
            Self::Light => "Light",
            Self::Dark => "Dark",
        }
    }
}

impl Choice for Speed {
    fn all() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn label(self) -> &'static str {
        match self {
            Self::Slow => "Slow",
            Self::Normal => "Normal",
            Self::Fast => "Fast",
            Self::Fastest => "Fastest",
        }
    }
}

impl Choice for Spelling {
    fn all() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn label(self) -> &'static str {
        match self {
            Self::Name => "Chess",
            Self::Pair => "[x,y]",
        }
    }
}
