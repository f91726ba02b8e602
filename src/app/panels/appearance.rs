use strum::VariantArray;
use stylist::css;
use yew::prelude::*;

use crate::app::actions::Action;
use crate::app::browser;
use crate::app::components::{Checkbox, Choice, PiecePicture, Radios};
use crate::app::hooks::{Dispatch, use_dispatch};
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
    // One group of board themes is enough, and the box lies over the other.
    use_effect_with((), |()| {
        browser::mark_page("data-appearance", "open");
        || browser::mark_page("data-appearance", "closed")
    });
    let Preferences { theme, pieces, scheme, speed, spelling, sound } = props.preferences;
    let prefer = use_dispatch().callback(Action::Prefer);

    html! {
        <div class="stack">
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

/// The board's themes as a row of dots, each one tap away.
pub(crate) fn theme_row(chosen: Theme, dispatch: &Dispatch) -> Html {
    let style = css!(
        r#"
        padding-top: 0.375rem;
        [data-appearance=open] & {
            visibility: hidden;
        }
        "#
    );
    let on_choose = dispatch.callback(|theme| Action::Prefer(Preference::Theme(theme)));
    html! {
        <div class={classes!("section", style)}>
            <Radios<Theme> label="Board theme" is_compact=true options={Theme::all()} {chosen} {on_choose} />
        </div>
    }
}

/// A few squares of the board, with whatever `pieces` stand on them.
fn swatch(colours: Option<String>, pieces: Html) -> Html {
    let style = css!(
        r#"
        display: flex;
        margin-bottom: var(--swatch-gap, 0.2rem);
        aspect-ratio: var(--swatch-ratio, 2);
        border-radius: var(--swatch-radius, 0.3rem);
        background: repeating-conic-gradient(var(--dark) 0 25%, var(--light) 0 50%) 0 0 / calc(100% / var(--swatch-ratio, 2)) 100%;
        box-shadow: 0 0 0 1px #8886;
        forced-color-adjust: none;
        &.with-pieces {
            aspect-ratio: 3;
            background: linear-gradient(90deg, var(--light) 33.3%, var(--dark) 0 66.7%, var(--light) 0);
        }
        "#
    );
    let class = classes!(style, colours.is_none().then_some("with-pieces"));
    html! { <div {class} style={colours}>{ pieces }</div> }
}

impl Choice for Theme {
    fn label(&self) -> &str {
        Theme::label(*self)
    }

    fn swatch(&self) -> Option<Html> {
        let Palette { light, dark, .. } = self.palette();
        Some(swatch(Some(format!("--light:{light};--dark:{dark}")), Html::default()))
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
        let pieces = html! {
            for (color, role) in [(Color::White, Role::Knight), (Color::White, Role::King), (Color::Black, Role::Knight)] {
                <PiecePicture piece={Piece::new(color, role)} set={*self} />
            }
        };
        Some(swatch(None, pieces))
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
