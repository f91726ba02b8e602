use yew::prelude::*;

use crate::app::actions::{Action, Export, MakerAction};
use crate::app::browser::sharing::ImageFormat;
use crate::app::components::{Checkbox, MenuItem};
use crate::app::hooks::use_dispatch;
use crate::app::workspace::WorkspaceAction;
use crate::diagram::MOST_MOVES_IN_A_GIF;

/// What the tab in view has to offer.
#[derive(Clone, PartialEq)]
pub(crate) struct Shareable {
    /// The problem's board is in view. In Test and in the lesson it is not.
    pub has_board: bool,
    pub link_detail: &'static str,
    pub has_picture: bool,
    pub has_moves: bool,
    pub has_exercise: bool,
    pub has_pgn: bool,
    pub has_gif: bool,
    pub lichess_address: Option<String>,
    pub is_embeddable: bool,
}

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub shareable: Shareable,
    pub is_worksheet: bool,
}

/// It lists only what applies.
#[component]
pub(super) fn Share(props: &Props) -> Html {
    let dispatch = use_dispatch();
    let shareable = &props.shareable;
    let item = |label: &'static str, detail: &'static str, action: Action| {
        html! { <MenuItem {label} {detail} onclick={dispatch.on_click(action)} /> }
    };
    let export = |label, detail, export| item(label, detail, Action::Export(export));

    html! {
        <>
            <div>
                { export("Copy link", shareable.link_detail, Export::Link) }
                if shareable.is_embeddable {
                    { export("Copy embed code", "For your notes", Export::Embed) }
                }
                if shareable.has_board && shareable.has_exercise {
                    { export("Copy as an exercise", "Hides the answer", Export::ExerciseLink) }
                    { item("Add to my set", "Kept in Practice", MakerAction::AddProblem.into()) }
                }
                if shareable.has_board && shareable.has_moves {
                    { export("Copy moves", "As text", Export::Moves) }
                }
            </div>
            if shareable.has_board {
                <div class="section">
                    { item("Paste a position or a game", "FEN or PGN", Action::AskForPosition) }
                    if shareable.has_pgn {
                        { export("Copy as PGN", "Arrows for a lichess study", Export::Pgn) }
                    }
                    { shareable.lichess_address.clone().map(lichess_link) }
                </div>
            }
            if shareable.has_board || shareable.has_picture {
                <div class="section">
                    // It stays in place for a worksheet, so that the checkbox below does too.
                    if shareable.has_gif {
                        <MenuItem
                            label="Download GIF"
                            detail={format!("Animated, up to {MOST_MOVES_IN_A_GIF} moves")}
                            onclick={dispatch.on_click(Action::Export(Export::Gif))}
                            disabled={props.is_worksheet}
                        />
                    }
                    { export("Download SVG", "Sharp at any size", Export::Download(ImageFormat::Svg)) }
                    { export("Download PNG", "For slides and chats", Export::Download(ImageFormat::Png)) }
                    { export("Print", "Or save as PDF", Export::Print) }
                </div>
            }
            if shareable.has_board {
                <Checkbox
                    label="Worksheet: leave the answer out"
                    checked={props.is_worksheet}
                    onclick={dispatch.on_click(WorkspaceAction::ToggleWorksheet)}
                />
            }
        </>
    }
}

fn lichess_link(address: String) -> Html {
    html! {
        <a
            class="item"
            aria-label="Open in lichess"
            aria-describedby="lichess-note"
            href={address}
            target="_blank"
            rel="noreferrer"
        >
            { "Open in lichess" }
            <span class="note" id="lichess-note">{ "The position, without arrows" }</span>
        </a>
    }
}
