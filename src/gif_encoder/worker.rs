//! Ties an animation to the worker's messages. A panic reaches the page as the worker's error.

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, Event, FileReaderSync, ImageData, MessageEvent};

use super::animation::Animation;
use crate::checker::scope;

/// Serves the page until the page ends the worker.
pub fn run() {
    let mut animation = None;
    let on_message = move |event: &Event| {
        let message = event.unchecked_ref::<MessageEvent>().data();
        post(&answer(&mut animation, message).expect("the page is of the same build"));
    };
    EventListener::new(&scope(), "message", on_message).forget();
    post(&JsValue::NULL);
}

fn answer(animation: &mut Option<Animation>, message: JsValue) -> Option<JsValue> {
    let Ok(parts) = message.dyn_into::<Array>() else {
        let bytes = animation.take()?.finish().ok()?;
        return data_address(&bytes).map(JsValue::from);
    };
    let picture: ImageData = parts.get(0).unchecked_into();
    match animation {
        Some(animation) => {
            let milliseconds = parts.get(1).as_f64()? as u16;
            animation.add_frame(&picture.data(), milliseconds).ok()?;
        }
        None => {
            let samples: Vec<u8> = parts
                .iter()
                .flat_map(|sample| sample.unchecked_into::<ImageData>().data().0)
                .collect();
            let width = picture.width().try_into().ok()?;
            let height = picture.height().try_into().ok()?;
            *animation = Some(Animation::new(width, height, &samples).ok()?);
        }
    }
    Some(JsValue::NULL)
}

fn data_address(gif: &[u8]) -> Option<String> {
    let options = BlobPropertyBag::new();
    options.set_type("image/gif");
    let parts = Array::of1(&Uint8Array::from(gif));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options).ok()?;
    FileReaderSync::new().ok()?.read_as_data_url(&blob).ok()
}

fn post(message: &JsValue) {
    let _ = scope().post_message(message);
}
