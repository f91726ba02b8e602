use yew::prelude::*;

use super::{Button, Emphasis, Icon};
use crate::app::hooks::use_playback;
use crate::app::playback::{Control, Playback};
use crate::app::preferences::Speed;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub playback: Playback,
    pub speed: Speed,
    pub on_control: Callback<Control>,
}

/// The buttons that play and step a [`Playback`]. It runs for as long as they are on the page.
#[component]
pub(crate) fn Controls(props: &Props) -> Html {
    let &Props { playback, speed, .. } = props;
    use_playback(playback, speed, &props.on_control);

    let (is_at_start, is_at_end) = (playback.step == 0, playback.step == playback.last);
    let (play_label, play_icon) = if playback.is_playing { ("Pause", Icon::Pause) } else { ("Play", Icon::Play) };
    let send = |control| props.on_control.reform(move |_| control);

    html! {
        <div class="row transport">
            <Button label="Jump to start" picture={Icon::First.svg()} onclick={send(Control::First)} disabled={is_at_start} />
            <Button label="Step back" picture={Icon::Back.svg()} onclick={send(Control::Back)} disabled={is_at_start} />
            <Button
                label={play_label}
                picture={play_icon.svg()}
                emphasis={Emphasis::Primary}
                onclick={send(Control::PlayPause)}
                disabled={playback.last == 0}
            />
            <Button label="Step forward" picture={Icon::Forward.svg()} onclick={send(Control::Forward)} disabled={is_at_end} />
            <Button label="Jump to end" picture={Icon::Last.svg()} onclick={send(Control::Last)} disabled={is_at_end} />
        </div>
    }
}
