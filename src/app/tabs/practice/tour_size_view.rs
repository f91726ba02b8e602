use yew::prelude::*;

use crate::app::actions::PracticeAction;
use crate::app::components::{Choice, Select};
use crate::app::hooks::Dispatch;
use crate::app::workspace::Workspace;
use crate::board::Size;

/// No smaller square board has a tour.
const SIDES: [i32; 6] = [5, 6, 7, 8, 10, 12];

/// The size of the board on which a tour is played.
pub(super) fn tour_size(workspace: &Workspace, dispatch: &Dispatch) -> Html {
    let chosen = workspace.problem().size();
    let mut sizes: Vec<Size> = SIDES.iter().flat_map(|&side| Size::new(side, side)).collect();
    if !sizes.contains(&chosen) {
        sizes.push(chosen);
    }
    let named = |size: Size| NamedSize(size, size.to_string());
    let options: Vec<NamedSize> = sizes.into_iter().map(named).collect();
    let on_choose = dispatch.callback(|NamedSize(size, _)| PracticeAction::ResizeTour(size));

    html! {
        <Select<NamedSize> id="tour-size" label="Board size" {options} chosen={named(chosen)} {on_choose} />
    }
}

#[derive(Clone, PartialEq)]
struct NamedSize(Size, String);

impl Choice for NamedSize {
    fn label(&self) -> &str {
        &self.1
    }
}
