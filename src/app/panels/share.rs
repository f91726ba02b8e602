use yew::prelude::*;

use crate::app::actions::{Action, Export, MakerAction};
use crate::app::browser::sharing::ImageFormat;
use crate::app::components::{Checkbox, MenuItem};
use crate::app::hooks::use_dispatch;
use crate::app::workspace::WorkspaceAction;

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
    pub lichess_address: Option<String>,
    pub is_embeddable: bool,
}

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub shareable: Shareable,
    pub is_worksheet: bool,
}

#[component]
pub(super) fn Share(props: &Props) -> Html {
    let dispatch = use_dispatch();
    let shareable = &props.shareable;
    let export = |export| dispatch.on_click(Action::Export(export));
    let pictures = html! {
        <div class="section">
            <MenuItem
                label="Download SVG"
                detail="Sharp at any size"
                onclick={export(Export::Download(ImageFormat::Svg))}
            />
            <MenuItem
                label="Download PNG"
                detail="For slides and chats"
                onclick={export(Export::Download(ImageFormat::Png))}
            />
            <MenuItem label="Print" detail="Or save as PDF" onclick={export(Export::Print)} />
        </div>
    };
    let link = html! {
        <MenuItem label="Copy link" detail={shareable.link_detail} onclick={export(Export::Link)} />
    };
    let embed = shareable.is_embeddable.then(|| {
        html! {
            <MenuItem label="Copy embed code" detail="For your notes" onclick={export(Export::Embed)} />
        }
    });
    if !shareable.has_board {
        return html! {
            <>
                <div>{ link }{ embed }</div>
                { shareable.has_picture.then_some(pictures) }
            </>
        };
    }

    html! {
        <>
            <div>
                { link }
                <MenuItem
                    label="Copy as an exercise"
                    detail="Hides the answer"
                    onclick={export(Export::ExerciseLink)}
                    disabled={!shareable.has_exercise}
                />
                <MenuItem
                    label="Add to my set"
                    detail="Kept in Practice"
                    onclick={dispatch.on_click(MakerAction::AddProblem)}
                    disabled={!shareable.has_exercise}
                />
                <MenuItem
                    label="Copy moves"
                    detail="As text"
                    onclick={export(Export::Moves)}
                    disabled={!shareable.has_moves}
                />
                { embed }
            </div>
            <div class="section">
                <MenuItem
                    label="Paste a position or a game"
                    detail="FEN or PGN"
                    onclick={dispatch.on_click(Action::AskForPosition)}
                />
                <MenuItem
                    label="Copy as PGN"
                    detail="Arrows for a lichess study"
                    onclick={export(Export::Pgn)}
                    disabled={!shareable.has_pgn}
                />
                if let Some(address) = shareable.lichess_address.clone() {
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
            </div>
            { pictures }
            <Checkbox
                label="Worksheet: leave the answer out"
                checked={props.is_worksheet}
                onclick={dispatch.on_click(WorkspaceAction::ToggleWorksheet)}
            />
        </>
    }
}
