use yew::prelude::*;

use crate::app::actions::PracticeAction;
use crate::app::components::{Choices, Offered, Select};
use crate::app::contexts::{use_dispatch, use_workspace};
use crate::board::Size;

/// No smaller square board has a tour.
const SIDES: [i32; 6] = [5, 6, 7, 8, 10, 12];

/// The size of the board on which a tour is played.
#[component]
pub(super) fn TourSize() -> Html {
    let chosen = use_workspace().problem().size();
    let mut sizes: Vec<Size> = SIDES.iter().flat_map(|&side| Size::new(side, side)).collect();
    if !sizes.contains(&chosen) {
        sizes.push(chosen);
    }
    let offer = |&size: &Size| Offered {
        label: size.to_string().into(),
        value: size.to_string(),
        is_chosen: size == chosen,
    };
    let options = sizes.iter().map(offer).collect();
    let on_choose =
        use_dispatch().callback(move |place: usize| PracticeAction::ResizeTour(sizes[place]));

    html! { <Select id="tour-size" label="Board size" choices={Choices { options, on_choose }} /> }
}
