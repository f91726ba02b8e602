//! Soft synthesized taps.

use std::cell::{Cell, OnceCell};

use gloo_events::EventListener;
use gloo_utils::window;
use js_sys::Promise;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Place,
    Hop,
    Arrive,
}

thread_local! {
    static HAS_VISITOR_ACTED: Cell<bool> = const { Cell::new(false) };
    /// Made for the first sound.
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// A page that has only been opened stays silent.
pub(crate) fn wait_for_visitor() {
    for kind in ["pointerdown", "click", "keydown"] {
        EventListener::once(&window(), kind, |_| HAS_VISITOR_ACTED.set(true)).forget();
    }
}

pub(crate) async fn play(sound: Sound) {
    if !HAS_VISITOR_ACTED.get() {
        return;
    }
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
    let oscillator = context.create_oscillator()?;
    let volume = context.create_gain()?;
    let now = context.current_time();
    oscillator.set_type(OscillatorType::Triangle);
    oscillator.frequency().set_value(pitch);
    volume
        .gain()
        .set_value_at_time(0.12, now)?
        .exponential_ramp_to_value_at_time(0.001, now + seconds)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    oscillator.start()?;
    oscillator.stop_with_when(now + seconds)
}
