use yew::prelude::*;

use super::colours::Part;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub number: usize,
    pub parts: Vec<Part>,
    pub is_current: bool,
    pub is_previous: bool,
    pub is_faulty: bool,
    pub begins_fault: bool,
    pub is_in_view: bool,
    pub has_run: bool,
    pub on_pick: Option<Callback<usize>>,
}

/// A number, and a copy of the line, which makes the row as high as the line wraps.
#[component]
pub(super) fn Line(props: &Props) -> Html {
    let number = props.number;
    let class = classes!(
        "line",
        props.is_current.then_some("current"),
        props.is_previous.then_some("previous"),
        props.is_faulty.then_some("faulty"),
        props.is_in_view.then_some("in-view"),
    );

    html! {
        <div {class} data-error-line={props.begins_fault.then(|| number.to_string())}>
            if let Some(on_pick) = &props.on_pick {
                <button
                    type="button"
                    class={classes!("number", props.has_run.then_some("has-run"))}
                    tabindex="-1"
                    title={if props.has_run { "Go to the next time that it runs" } else { "It did not run" }}
                    aria-label={format!("Line {number}")}
                    aria-current={props.is_current.then_some("step")}
                    data-line={number.to_string()}
                    onclick={on_pick.reform(move |_| number)}
                >
                    { number }
                </button>
            } else {
                <span class="number" aria-hidden="true">{ number }</span>
            }
            { copy(&props.parts) }
        </div>
    }
}

/// Its text is put there by CSS, so that a search of the page does not find the program twice.
pub(super) fn copy(parts: &[Part]) -> Html {
    html! {
        <div class="copy" aria-hidden="true">
            for (text, kind) in parts {
                <span class={kind.map(<&'static str>::from)} data-text={text.clone()} />
            }
        </div>
    }
}
