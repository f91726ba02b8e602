use strum::VariantArray;
use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::actions::Action;
use crate::app::browser;
use crate::app::components::{Checkbox, Choice, PiecePicture, Radios};
use crate::app::hooks::use_dispatch;
use crate::app::persistence::preferences::{Preference, Preferences, Scheme, Speed};
use crate::app::workspace::Workspace;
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
            <Radios<Theme>
                label="Board theme"
                options={Theme::all()}
                chosen={theme}
                on_choose={prefer.reform(Preference::Theme)}
            />
            <Radios<PieceSet>
                label="Pieces"
                options={PieceSet::VARIANTS.to_vec()}
                chosen={pieces}
                on_choose={prefer.reform(Preference::Pieces)}
            />
            <Radios<Scheme>
                label="Page"
                options={Scheme::VARIANTS.to_vec()}
                chosen={scheme}
                on_choose={prefer.reform(Preference::Scheme)}
            />
            <Radios<Speed>
                label="Speed"
                options={Speed::VARIANTS.to_vec()}
                chosen={speed}
                on_choose={prefer.reform(Preference::Speed)}
            />
            <Radios<Spelling>
                label="Notation"
                options={Spelling::VARIANTS.to_vec()}
                chosen={spelling}
                on_choose={prefer.reform(Preference::Spelling)}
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
    fn label(&self) -> &str {
        Theme::label(*self)
    }

    fn swatch(&self) -> Option<Html> {
        Some(theme_swatch(*self))
    }
}

impl Choice for PieceSet {
    fn label(&self) -> &str {
        match self {
            Self::Classic => "Classic",
            Self::Modern => "Modern",
            Self::Rounded => "Rounded",
        }
    }

    fn swatch(&self) -> Option<Html> {
        Some(pieces_swatch(*self))
    }
}

impl Choice for Scheme {
    fn label(&self) -> &str {
        match self {
            Self::System => "System",
            Self::Light => "Light",
            Self::Dark => "Dark",
        }
    }
}

impl Choice for Speed {
    fn label(&self) -> &str {
        match self {
            Self::Slow => "Slow",
            Self::Normal => "Normal",
            Self::Fast => "Fast",
            Self::Fastest => "Fastest",
        }
    }
}

impl Choice for Spelling {
    fn label(&self) -> &str {
        match self {
            Self::Name => "Chess",
            Self::Pair => "[x,y]",
        }
    }
}

/// The style sheets look for these on `<html>`.
#[hook]
pub(crate) fn use_page_attributes(workspace: &Workspace) {
    let preferences = workspace.preferences;
    let attributes = (preferences.theme, preferences.scheme, workspace.is_embedded);
    use_effect_with(attributes, |(theme, scheme, is_embedded)| {
        browser::mark_page("data-board", &theme.to_string());
        browser::mark_page("data-scheme", &scheme.to_string());
        browser::set_theme_color(&scheme.to_string());
        browser::mark_page("data-embed", &is_embedded.to_string());
    });
}
