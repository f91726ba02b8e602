use stylist::yew::use_style;
use yew::prelude::*;

use super::{Button, Emphasis, Icon};
use crate::app::persistence::preferences::Speed;
use crate::app::playback::{Control, Playback, use_playback};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub playback: Playback,
    pub speed: Speed,
    pub on_control: Callback<Control>,
    #[prop_or("Step back")]
    pub back_label: &'static str,
    #[prop_or("Step forward")]
    pub forward_label: &'static str,
}

/// The buttons that play and step a [`Playback`]. It runs for as long as they are on the page.
#[component]
pub(crate) fn Controls(props: &Props) -> Html {
    let style = use_style!(
        r#"
        flex-wrap: nowrap;
        .step, .play {
            flex: 1;
            min-width: 0;
            padding: 0;
        }
        .play {
            flex: 1.6;
        }
        "#
    );
    let &Props { playback, speed, .. } = props;
    // The timer. Its ticks go to `on_control`, as the buttons' presses do.
    use_playback(playback, speed, &props.on_control);

    let is_at_start = playback.step == 0;
    let is_at_end = playback.step == playback.last;
    let (play_label, play_icon) =
        if playback.is_playing { ("Pause", Icon::Pause) } else { ("Play", Icon::Play) };
    let send = |control| props.on_control.reform(move |_| control);

    html! {
        <div class={classes!("row", style)}>
            <Button
                class="step"
                label="Jump to start"
                picture={Icon::First.svg()}
                onclick={send(Control::First)}
                disabled={is_at_start}
            />
            <Button
                class="step"
                label={props.back_label}
                picture={Icon::Back.svg()}
                onclick={send(Control::Back)}
                disabled={is_at_start}
            />
            <Button
                class="play"
                label={play_label}
                picture={play_icon.svg()}
                emphasis={Emphasis::Primary}
                onclick={send(Control::PlayPause)}
                disabled={playback.last == 0}
            />
            <Button
                class="step"
                label={props.forward_label}
                picture={Icon::Forward.svg()}
                onclick={send(Control::Forward)}
                disabled={is_at_end}
            />
            <Button
                class="step"
                label="Jump to end"
                picture={Icon::Last.svg()}
                onclick={send(Control::Last)}
                disabled={is_at_end}
            />
        </div>
    }
}
