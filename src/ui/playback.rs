//! The transport controls, shared by the Route and Search tabs.

use yew::prelude::*;

use super::controls::{Icon, group};
use super::page::Page;
use crate::state::{Action, Control, Speed};

pub(super) fn view(page: &Page) -> Html {
    let playback = page.playback();
    let (can_go_back, can_go_on) = (playback.step > 0, playback.step < playback.last);
    let button = |label, icon, control| page.button(label, Action::Playback(control)).icon(icon);
    let (label, icon) = if playback.playing { ("Pause", Icon::Pause) } else { ("Play", Icon::Play) };
    group(
        "row transport",
        vec![
            button("Jump to start", Icon::First, Control::First).enabled(can_go_back).into(),
            button("Step back", Icon::Back, Control::Back).enabled(can_go_back).into(),
            button(label, icon, Control::PlayPause).primary().enabled(playback.last > 0).into(),
            button("Step forward", Icon::Forward, Control::Forward).enabled(can_go_on).into(),
            button("Jump to end", Icon::Last, Control::Last).enabled(can_go_on).into(),
            page.select("Speed", "speed", &Speed::CHOICES, page.preferences.speed),
        ],
    )
}
