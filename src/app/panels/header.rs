use yew::prelude::*;

use crate::app::action::Action;
use crate::app::components::{Button, Checkbox, Choice, Emphasis, Menu, Select};
use crate::app::export::Export;
use crate::app::preferences::{Preference, Preferences, Scheme};
use crate::app::store::{use_dispatch, use_workspace};
use crate::diagram::{PieceSet, Theme};

#[component]
pub(crate) fn Header() -> Html {
    let (workspace, dispatch) = (use_workspace(), use_dispatch());
    html! {
        <header>
            <h1>{ "Knight's Travails" }</h1>
            <Button label="Share" emphasis={Emphasis::Quiet} onclick={dispatch.on_click(Action::Export(Export::Link))} />
            <Appearance preferences={workspace.preferences} />
            <div aria-live="polite">
                if let Some(text) = workspace.confirmation {
                    <p class="toast" onanimationend={dispatch.callback(|_| Action::DismissConfirmation)}>{ text }</p>
                }
            </div>
        </header>
    }
}

#[derive(Properties, PartialEq)]
struct AppearanceProps {
    preferences: Preferences,
}

#[component]
fn Appearance(props: &AppearanceProps) -> Html {
    let Preferences { theme, pieces, scheme, sound, .. } = props.preferences;
    let prefer = use_dispatch().callback(Action::Prefer);
    html! {
        <Menu id="appearance" label="Appearance">
            <Select<Theme> id="theme" label="Board theme" chosen={theme} on_choose={prefer.reform(Preference::Theme)} />
            <Select<PieceSet> id="pieces" label="Pieces" chosen={pieces} on_choose={prefer.reform(Preference::Pieces)} />
            <Select<Scheme> id="scheme" label="Page" chosen={scheme} on_choose={prefer.reform(Preference::Scheme)} />
            <Checkbox label="Sound" checked={sound} onclick={prefer.reform(move |_| Preference::Sound(!sound))} />
        </Menu>
    }
}

impl Choice for Theme {
    fn label(self) -> &'static str {
        match self {
            Self::Wood => "Wood",
            Self::Meadow => "Meadow",
            Self::Ocean => "Ocean",
            Self::Heather => "Heather",
            Self::Contrast => "High contrast",
            Self::Print => "Print",
        }
    }
}

impl Choice for PieceSet {
    fn label(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Modern => "Modern",
            Self::Rounded => "Rounded",
        }
    }
}

impl Choice for Scheme {
    fn label(self) -> &'static str {
        match self {
            Self::System => "As the system",
            Self::Light => "Light",
            Self::Dark => "Dark",
        }
    }
}
