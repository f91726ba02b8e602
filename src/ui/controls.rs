//! The buttons, switches and boxes that every part of the page is made of.
//!
//! Classes that vary are set as the `className` property, here and on the board. Yew's `class`
//! would put each through a hash set, which costs time on 4,096 squares and adds to the download.

use stylist::{Style, StyleSource};
use yew::prelude::*;

use super::page::{Page, drawing, true_or_false};
use crate::browser::dom;
use crate::state::{Action, Choices, Place, Switch};

#[derive(Clone, Copy)]
pub(super) enum Icon {
    First,
    Back,
    Play,
    Pause,
    Forward,
    Last,
}

impl Icon {
    fn svg(self) -> Html {
        let path = match self {
            Self::First => "M7 6v12M17 6l-6 6 6 6",
            Self::Back => "M15 6l-6 6 6 6",
            Self::Play => "M8 6l10 6-10 6z",
            Self::Pause => "M9 6v12M15 6v12",
            Self::Forward => "M9 6l6 6-6 6",
            Self::Last => "M17 6v12M7 6l6 6-6 6",
        };
        drawing(format!(r#"<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{path}"/></svg>"#))
    }
}

/// A button, built up by its methods and shown with `into()`.
#[must_use]
pub(super) struct Button {
    label: AttrValue,
    onclick: Callback<MouseEvent>,
    class: &'static str,
    picture: Option<Html>,
    pressed: Option<bool>,
    enabled: bool,
}

impl Button {
    pub fn new(label: impl Into<AttrValue>, onclick: Callback<MouseEvent>) -> Self {
        Self { label: label.into(), onclick, class: "button", picture: None, pressed: None, enabled: true }
    }

    pub fn primary(self) -> Self {
        Self { class: "button primary", ..self }
    }

    pub fn quiet(self) -> Self {
        Self { class: "button quiet", ..self }
    }

    /// Shows a picture in place of the label, which stays as the name and the tooltip.
    pub fn picture(self, picture: Html) -> Self {
        Self { picture: Some(picture), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        self.picture(icon.svg())
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    /// A button that is not enabled keeps the focus, so that a keyboard does not lose its place.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl From<Button> for Html {
    fn from(Button { label, onclick, class, picture, pressed, enabled }: Button) -> Self {
        let name = picture.as_ref().map(|_| label.clone());
        html! {
            <button type="button" ~className={class} onclick={enabled.then_some(onclick)} title={name.clone()} aria-label={name}
                aria-pressed={pressed.map(true_or_false)} aria-disabled={(!enabled).then_some("true")}>
                { picture.unwrap_or_else(|| label.into()) }
            </button>
        }
    }
}

/// A `<div>` of a class from the style sheets.
pub(super) fn group(class: &str, children: Vec<Html>) -> Html {
    html! { <div ~className={class}>{ children }</div> }
}

/// A group with a style of its own. Values that vary go in CSS variables, since stylist mounts a
/// `<style>` for each distinct block and keeps it.
pub(super) fn styled(class: &str, css: StyleSource, children: Vec<Html>) -> Html {
    let style = Style::new(css);
    group(&format!("{class} {}", style.as_ref().map_or("", Style::get_class_name)), children)
}

/// `base`, and each of the `others` that applies.
pub(super) fn class_list(base: &str, others: &[(bool, &str)]) -> String {
    others.iter().filter(|(applies, _)| *applies).fold(base.into(), |list, (_, class)| list + " " + class)
}

pub(super) fn row(children: Vec<Html>) -> Html {
    group("row", children)
}

pub(super) fn paragraph(class: &'static str, text: String) -> Html {
    html! { <p ~className={class}>{ text }</p> }
}

pub(super) fn note(text: &str) -> Html {
    paragraph("note", text.into())
}

pub(super) fn span(class: &'static str, text: &str) -> Html {
    html! { <span ~className={class}>{ text.to_owned() }</span> }
}

pub(super) fn heading(text: &'static str) -> Html {
    html! { <h2>{ text }</h2> }
}

/// A named list.
pub(super) fn list(name: &'static str, class: &'static str, items: Vec<Html>) -> Html {
    html! { <ol ~className={class} aria-label={name}>{ items }</ol> }
}

pub(super) fn item(class: &'static str, is_current: bool, children: Vec<Html>) -> Html {
    html! { <li ~className={class} aria-current={is_current.then_some("true")}>{ children }</li> }
}

pub(super) fn disclosure(
    id: &'static str,
    summary: &'static str,
    ontoggle: Option<Callback<Event>>,
    children: Vec<Html>,
) -> Html {
    html! { <details {id} {ontoggle}><summary>{ summary }</summary>{ group("stack", children) }</details> }
}

pub(super) fn labelled(id: &'static str, label: &'static str, control: Html) -> Html {
    group("field", vec![html! { <label for={id}>{ label }</label> }, control])
}

impl Page {
    pub fn button(&self, label: &'static str, action: Action) -> Button {
        Button::new(label, self.on_click(action))
    }

    pub fn checkbox(&self, label: &str, checked: bool, action: Action) -> Html {
        html! {
            <label class="checkbox"><input type="checkbox" {checked} onclick={self.on_click(action)} />{ label.to_owned() }</label>
        }
    }

    pub fn switch(&self, label: &str, switch: Switch) -> Html {
        self.checkbox(label, self.is_on(switch), Action::Toggle(switch))
    }

    /// A `<select>` for the setting with this key.
    pub fn select<T: PartialEq>(
        &self,
        label: &'static str,
        key: &'static str,
        choices: &Choices<T>,
        chosen: T,
    ) -> Html {
        let index = choices.iter().position(|choice| choice.0 == chosen).unwrap_or(0);
        self.select_among(label, key, choices.iter().map(|&(_, id, label)| (id, label)).collect(), index)
    }

    fn select_among(
        &self,
        label: &'static str,
        key: &'static str,
        choices: Vec<(&'static str, &'static str)>,
        chosen: usize,
    ) -> Html {
        let dispatcher = self.dispatcher.clone();
        let onchange = move |event: Event| dispatcher.dispatch(Action::Choose(key, dom::value(&event)));
        let option = |(index, (value, label)): (usize, (&'static str, &'static str))| html! { <option {value} selected={index == chosen}>{ label }</option> };
        let options: Vec<Html> = choices.into_iter().enumerate().map(option).collect();
        // Once the visitor has chosen, only the property can change the choice.
        labelled(key, label, html! { <select id={key} {onchange} ~selectedIndex={chosen as u32}>{ options }</select> })
    }

    /// The alert, if there is one and this is its place.
    pub fn alert_at(&self, place: Place) -> Html {
        let Some(alert) = self.alert.as_ref().filter(|alert| alert.place == place) else { return Html::default() };
        let text = alert.text_to_copy.clone().map(|text| paragraph("to-copy", text));
        html! { <div role="alert" class="alert">{ alert.message.clone() }{ text }</div> }
    }
}
