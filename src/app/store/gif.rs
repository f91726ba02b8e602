//! Makes a GIF of the knight's ride. The page draws one frame at a time, and a worker encodes it.

use js_sys::Array;
use wasm_bindgen::JsValue;

use crate::app::browser::sharing;
use crate::app::browser::worker::GifEncoder;
use crate::app::hooks::Dispatch;
use crate::app::reducer::App;
use crate::app::workspace::{AlertMessage, WorkspaceAction};
use crate::diagram::{Diagram, Frame};

/// The GIF's longer side, in pixels.
const LONGER_SIDE: u32 = 640;

/// It has its own copy of the `app`, so the visitor may go on to something else meanwhile.
pub(super) async fn download_gif(app: App, dispatch: Dispatch) {
    let mut diagram = app.diagram();
    let address = encode(&mut diagram, &dispatch).await;
    let saved = address.and_then(|address| sharing::save(&address, &diagram.file_stem(), "gif"));
    dispatch.send(WorkspaceAction::NoteGifProgress(None));
    dispatch.send(match saved {
        Some(()) => WorkspaceAction::Confirm("GIF downloaded"),
        None => WorkspaceAction::Warn(AlertMessage::GifNotMade),
    });
}

/// Returns the GIF as a `data:` address. `crate::gif_encoder` describes the messages.
async fn encode(diagram: &mut Diagram<'_>, dispatch: &Dispatch) -> Option<String> {
    let frames = diagram.frames();
    let encoder = GifEncoder::start().await?;
    // Between them, these two have every colour.
    let first = draw(diagram, *frames.first()?).await?;
    let last = draw(diagram, *frames.last()?).await?;
    encoder.ask(&Array::of2(&first, &last)).await?;

    for (index, &frame) in frames.iter().enumerate() {
        let pixels = draw(diagram, frame).await?;
        encoder.ask(&Array::of2(&pixels, &frame.milliseconds.into())).await?;
        dispatch.send(WorkspaceAction::NoteGifProgress(Some(100 * index / frames.len())));
    }
    encoder.ask(&JsValue::NULL).await?.as_string()
}

async fn draw(diagram: &mut Diagram<'_>, frame: Frame) -> Option<JsValue> {
    diagram.ride = Some(frame.ride);
    Some(sharing::pixels(&diagram.svg(), LONGER_SIDE).await?.into())
}
