//! Soft synthesized taps.

use std::cell::OnceCell;

use js_sys::Promise;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::window;
use crate::state::Sound;

thread_local! {
    /// Made for the first sound, which never comes before the visitor's first action.
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

pub(crate) async fn play(sound: Sound) {
    // Starting the audio device can take a tenth of a second, so the first click is painted first.
    if CONTEXT.with(|context| context.get().is_none()) {
        next_frame().await;
        next_frame().await;
    }
    CONTEXT.with(|context| {
        if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
            let _ = tap(context, sound);
        }
    });
}

async fn next_frame() {
    let _ = Promise::new(&mut |resolve, _| drop(window().request_animation_frame(&resolve))).await;
}

fn tap(context: &AudioContext, sound: Sound) -> Result<(), JsValue> {
    let (pitch, seconds) = match sound {
        Sound::Place => (260.0, 0.09),
        Sound::Hop => (350.0, 0.07),
        Sound::Arrive => (520.0, 0.18),
    };
    // Phones suspend the context whenever the page is put away.
    let _ = context.resume()?;
    let (oscillator, volume, now) = (context.create_oscillator()?, context.create_gain()?, context.current_time());
    oscillator.set_type(OscillatorType::Triangle);
    oscillator.frequency().set_value(pitch);
    volume.gain().set_value_at_time(0.12, now)?.exponential_ramp_to_value_at_time(0.001, now + seconds)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    oscillator.start()?;
    oscillator.stop_with_when(now + seconds)
}
