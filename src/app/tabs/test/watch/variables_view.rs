//! The program's variables at the step in view, under their own names.

use stylist::css;
use yew::prelude::*;

use super::Watch;
use crate::app::actions::WatchAction;
use crate::app::components::marker_key;
use crate::app::hooks::Dispatch;
use crate::board::{Size, Spell, Square};
use crate::check::Reading;
use crate::check::program::{Holding, HoldingKind};
use crate::notation::{counted, grouped};

/// A long list shows so many squares from its front, and from its back.
const FRONT: usize = 8;
const BACK: usize = 6;
const MOST_GONE: usize = 2;

/// The main variables, which are drawn at first, or else all the others. The main ones keep their
/// rows while they are out of scope, so that nothing below them moves.
pub(super) fn variable_list(watch: &Watch, is_main: bool, dispatch: &Dispatch) -> Html {
    let style = css!(
        r#"
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.2rem;
        font-size: 0.8125rem;
        &:empty {
            display: none;
        }
        .head {
            display: flex;
            align-items: baseline;
            gap: 0.5rem;
        }
        .checkbox {
            flex: none;
            align-self: start;
            max-width: 65%;
            min-height: 1.5rem;
            gap: 0.35rem;
        }
        .name {
            font: 600 0.8125rem / 1.5rem ui-monospace, monospace;
        }
        .plain {
            flex: none;
            max-width: 65%;
            margin-left: 1.4rem;
        }
        .marker-key {
            flex: none;
            width: 1.15rem;
        }
        .value {
            flex: 1;
            overflow: hidden;
            font: 0.8125rem / 1.5rem ui-monospace, monospace;
            text-overflow: ellipsis;
            white-space: nowrap;
        }
        .size {
            flex: 1;
            line-height: 1.5rem;
            white-space: nowrap;
        }
        .squares {
            display: flex;
            flex-wrap: wrap;
            align-content: start;
            gap: 3px;
        }
        .roomy {
            min-height: calc(2.5rem + 3px);
        }
        .chip {
            padding: 0 3px;
            border: 1px solid var(--line);
            border-radius: 4px;
            background: var(--wash);
            line-height: calc(1.25rem - 2px);
            white-space: nowrap;
        }
        ins.chip {
            border-color: var(--accent);
            box-shadow: inset 0 0 0 1px var(--accent);
            font-weight: 700;
            text-decoration: none;
        }
        del.chip {
            border-style: dashed;
            border-color: var(--edge);
            background: none;
        }
        .squares li {
            display: flex;
        }
        .off-board {
            color: var(--danger);
        }
        "#
    );
    let recording = watch.recording();
    let reading = watch.call.watched.reading;
    let markers = watch.markers();
    let listed =
        recording.listing_order.iter().map(|&number| (number, &recording.variables[number]));
    let variables = listed.filter(|(_, variable)| variable.rank.is_some() == is_main);

    let rows = variables.filter_map(|(number, variable)| {
        let name = &variable.name;
        let holding = recording.holding(watch.playback.step, number).map(|holding| &**holding);
        let marker = markers.iter().find(|(drawn, _)| drawn == name).map(|&(_, marker)| marker);
        if holding.is_none() && marker.is_none() && !is_main {
            return None;
        }
        let is_listed = variable.is_ever_a_collection && (is_main || marker.is_some());
        Some(html! {
            <div key={name.clone()} data-name={name.clone()}>
                <div class="head">
                    if variable.ever_has_squares {
                        <label class="checkbox">
                            <input
                                type="checkbox"
                                aria-label={name.clone()}
                                checked={marker.is_some()}
                                onclick={dispatch.on_click(WatchAction::ToggleVariable(name.clone()))}
                            />
                            if let Some(marker) = marker {
                                { marker_key(marker) }
                            }
                            <span class="name">{ name }</span>
                        </label>
                    } else {
                        <span class="name plain">{ name }</span>
                    }
                    if watch.playback.step < variable.first_step {
                        <span class="note size">{ "comes later" }</span>
                    } else {
                        { summary(holding, is_listed) }
                    }
                    { holding.filter(|_| is_listed && !variable.is_route).map(|it| gone(it, reading)) }
                </div>
                if is_listed {
                    <ol class={classes!("squares", is_main.then_some("roomy"))} aria-label={name.clone()}>
                        { holding.filter(|it| it.is_collection()).map(|it| squares(it, reading)) }
                    </ol>
                }
            </div>
        })
    });

    html! { <div class={classes!(style)}>{ for rows }</div> }
}

/// Its value or, if that is listed below, its size.
fn summary(holding: Option<&Holding>, is_listed: bool) -> Html {
    match holding {
        None => html! { <span class="note size">{ "not in use here" }</span> },
        Some(holding) if is_listed && holding.is_collection() => {
            let noun = if holding.kind == HoldingKind::Grid { "changed cell" } else { "item" };
            html! { <span class="note size">{ counted(holding.size, noun) }</span> }
        }
        Some(holding) => html! {
            <>
                <span class="value" title={holding.text.clone()}>{ &holding.text }</span>
                if holding.squares.iter().any(|&square| is_off_board(square)) {
                    <span class="off-board">{ "off the board" }</span>
                }
            </>
        },
    }
}

/// What has just left it, unless it was given a whole new value.
fn gone(holding: &Holding, reading: Reading) -> Html {
    html! {
        if holding.is_collection() && (1..=MOST_GONE).contains(&holding.gone.len()) {
            <span class="note">{ "just gone" }</span>
            for &square in &holding.gone {
                <del class="chip">{ reading.write(square) }</del>
            }
        }
    }
}

/// Of a huge value only the front is known.
fn squares(holding: &Holding, reading: Reading) -> Html {
    let known = holding.squares.len();
    let size = holding.size.max(known);
    let (front, back) = match size {
        _ if size <= FRONT + BACK + 1 => (known, 0),
        _ if size > known => (known.min(FRONT + BACK), 0),
        _ => (FRONT, BACK),
    };
    let chip = |place: usize| {
        let square = holding.squares[place];
        let tag = if holding.come.contains(&place) { "ins" } else { "span" };
        html! {
            <li>
                <@{tag} class={classes!("chip", is_off_board(square).then_some("off-board"))}>
                    { reading.write(square) }
                    if is_off_board(square) {
                        { " off" }
                    }
                </@>
            </li>
        }
    };

    html! {
        <>
            { for (0..front).map(chip) }
            if size > front + back {
                <li class="note">{ format!("… {} more …", grouped(size - front - back)) }</li>
            }
            { for (known - back..known).map(chip) }
        </>
    }
}

fn is_off_board(square: Square) -> bool {
    !Size::STANDARD.contains(square)
}
