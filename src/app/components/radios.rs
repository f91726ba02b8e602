use stylist::yew::use_style;
use yew::prelude::*;

use super::Choice;

#[derive(Properties, PartialEq)]
pub(crate) struct Props<T: Choice> {
    pub label: &'static str,
    pub options: Vec<T>,
    pub chosen: T,
    pub on_choose: Callback<T>,
    /// Each choice is as wide as its words need.
    #[prop_or_default]
    pub fits_words: bool,
    /// The swatches are one row of small dots, and their names are tooltips.
    #[prop_or_default]
    pub is_compact: bool,
}

/// All the choices at once. A choice applies as soon as it is made.
#[component]
pub(crate) fn Radios<T: Choice>(props: &Props<T>) -> Html {
    let style = use_style!(
        r#"
        .options {
            display: grid;
            grid: auto / auto-flow minmax(0, 1fr);
            gap: 2px;
        }
        label {
            position: relative;
            font-size: 0.8125rem;
            text-align: center;
        }
        input {
            position: absolute;
            inset: 0;
            width: 100%;
            height: 100%;
            opacity: 0;
            cursor: pointer;
        }
        span {
            display: block;
            height: 100%;
            border: 2px solid transparent;
            border-radius: 0.5rem;
            color: var(--muted);
        }
        input:checked + span {
            border-color: var(--accent);
            color: var(--text);
            font-weight: 600;
        }
        input:focus-visible + span {
            outline: 2px solid var(--text);
        }
        &.words {
            display: grid;
            grid-template-columns: 4.3rem 1fr;
            align-items: center;
        }
        &.words .options {
            grid-auto-columns: minmax(max-content, 1fr);
            border-radius: 0.5rem;
            background: var(--wash);
        }
        &.words span {
            padding: 0.35rem 1px;
        }
        &.words :checked + span {
            background: var(--card);
        }
        &.fitted {
            grid-template-columns: 3.2rem 1fr;
        }
        &.fitted .options {
            grid-auto-columns: auto;
            white-space: nowrap;
        }
        &.swatches .options {
            grid: auto / repeat(auto-fit, minmax(22%, 1fr));
            margin-top: 0.25rem;
        }
        &.swatches span {
            padding: 2px;
            font-size: 0.75rem;
            line-height: 1.2;
        }
        &.dots {
            display: grid;
            grid-template-columns: auto 1fr;
            align-items: center;
            gap: 0.5rem;
        }
        &.dots .options {
            gap: 0;
        }
        &.dots span {
            --swatch-gap: 0;
            --swatch-ratio: 1;
            --swatch-radius: 50%;
            max-width: 1.875rem;
            height: auto;
            margin: 0.25rem auto;
            padding: 2px;
            border-radius: 50%;
        }
        @media (max-width: 359px) {
            &.dots {
                display: block;
            }
        }
        @media (forced-colors: active) {
            input:not(:checked) + span {
                border-color: Canvas;
            }
        }
        "#
    );
    let layout = match props.chosen.swatch() {
        None => "words",
        Some(_) if props.is_compact => "dots",
        Some(_) => "swatches",
    };
    let class = classes!(style, layout, props.fits_words.then_some("fitted"));
    let choose = |option: T| props.on_choose.reform(move |_| option.clone());

    html! {
        <div role="radiogroup" aria-label={props.label} {class}>
            <h2>{ props.label }</h2>
            <div class="options">
                for option in &props.options {
                    <label>
                        <input
                            type="radio"
                            name={format!("{} {layout}", props.label)}
                            title={props.is_compact.then(|| option.label().to_owned())}
                            aria-label={option.label().to_owned()}
                            checked={*option == props.chosen}
                            onclick={choose(option.clone())}
                        />
                        <span>{ option.swatch() }{ (!props.is_compact).then(|| option.label()) }</span>
                    </label>
                }
            </div>
        </div>
    }
}
