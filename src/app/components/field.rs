use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::use_text_across_reload::use_text_across_reload;
use crate::app::browser::dom;

/// What a text field shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FieldText {
    Accepted(String),
    Refused(Rc<str>),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum FieldKind {
    #[default]
    Word,
    Number,
    /// A few words, such as a title.
    Line,
    Code,
    /// For text that is usually pasted whole. A paste replaces what is there, and is submitted at
    /// once.
    Pasted,
}

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub id: &'static str,
    pub label: &'static str,
    pub text: FieldText,
    pub on_submit: Callback<String>,
    /// For text that is stored as it is typed.
    #[prop_or_default]
    pub on_input: Option<Callback<String>>,
    #[prop_or_default]
    pub is_read_only: bool,
    #[prop_or_default]
    pub kind: FieldKind,
    #[prop_or_default]
    pub placeholder: Option<&'static str>,
    /// For the parent to size and place it. The box takes up any width that it is given.
    #[prop_or_default]
    pub class: Classes,
}

/// A text field. It submits on Enter or on leaving, so that `a10` is never taken for `a1`.
///
/// Until then, what is being typed is the field's own state, and nothing that happens elsewhere
/// touches it. It outlasts a reload too.
#[component]
pub(crate) fn Field(props: &Props) -> Html {
    let style = use_style!(
        r#"
        input {
            flex: 1 1 auto;
            width: calc(max(var(--length), 4) * 1.1ch + 1rem);
            min-width: 0;
            font-size: 1rem;
            text-align: center;
        }
        &.line input, &.code input {
            padding: 0 0.5rem;
            text-align: left;
        }
        &.code input {
            font-family: monospace;
        }
        "#
    );
    let draft = use_state_eq(|| None::<String>);
    let (text, is_refused) = match &props.text {
        FieldText::Accepted(text) => (text.clone(), false),
        FieldText::Refused(text) => (text.to_string(), true),
    };

    let shown = (*draft).clone().unwrap_or(text.clone());
    let unaccepted = (is_refused || shown != text).then(|| shown.clone());
    use_text_across_reload(props.id, unaccepted, draft.setter());
    // Wide enough for `[63,63]` or a long route number.
    let width =
        (props.kind != FieldKind::Pasted).then(|| format!("--length:{}", text.len().min(14)));

    let submit = {
        let draft = draft.clone();
        let on_submit = props.on_submit.clone();
        Callback::from(move |typed: String| {
            draft.set(None);
            on_submit.emit(typed);
        })
    };
    let oninput = {
        let draft = draft.clone();
        let on_input = props.on_input.clone().unwrap_or_default();
        move |event: InputEvent| {
            draft.set(Some(dom::value(&event)));
            on_input.emit(dom::value(&event));
        }
    };
    let onkeydown = {
        let submit = submit.clone();
        move |event: KeyboardEvent| {
            if dom::key(&event) == "Enter" && !event.is_composing() {
                event.prevent_default();
                submit.emit(dom::value(&event));
            }
        }
    };
    let on_leave = {
        let draft = draft.clone();
        let submit = submit.clone();
        // With `on_input`, the text has already followed the typing.
        let submitted = props.on_input.is_none().then(|| text.clone());
        Callback::from(move |event: Event| match &*draft {
            // The visitor has turned to another window, and will be back.
            _ if dom::keeps_focus(&event) => {}
            Some(typed) if Some(typed) != submitted.as_ref() => submit.emit(typed.clone()),
            _ => draft.set(None),
        })
    };
    // A square or a number is quicker to type anew than to change.
    let selects_all = matches!(props.kind, FieldKind::Word | FieldKind::Number | FieldKind::Code)
        && draft.is_none();
    let onfocus = selects_all.then_some(|event: FocusEvent| dom::select_text(&event));
    let onpaste = (props.kind == FieldKind::Pasted).then_some(move |event: Event| {
        if let Some(pasted) = dom::pasted_text(&event) {
            event.prevent_default();
            submit.emit(pasted);
        }
    });
    let (tag, kind_class) = match props.kind {
        FieldKind::Word | FieldKind::Number => ("input", None),
        FieldKind::Line => ("input", Some("line")),
        FieldKind::Code => ("input", Some("code")),
        FieldKind::Pasted => ("textarea", Some("label-above")),
    };

    html! {
        <div class={classes!("field", kind_class, style, props.class.clone())}>
            <label for={props.id}>{ props.label }</label>
            // `@` takes the tag's name from an expression.
            <@{tag}
                id={props.id}
                class="text"
                style={width}
                value={shown}
                placeholder={props.placeholder}
                inputmode={(props.kind == FieldKind::Number).then_some("numeric")}
                aria-invalid={is_refused.then_some("true")}
                readonly={props.is_read_only}
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                enterkeyhint="go"
                onblur={on_leave.reform(Event::from)}
                // Autofill changes a field without entering or leaving it.
                onchange={on_leave}
                {onfocus}
                {oninput}
                {onkeydown}
                {onpaste}
            />
        </div>
    }
}
