//! Getting things out of the page: clipboard, downloads and print.

use gloo_utils::{document, window};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, HtmlImageElement, ImageData,
};

/// In pixels. It is twice the SVG's, so that it prints sharply.
const LONGER_SIDE_OF_PNG: u32 = 1760;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImageFormat {
    Svg,
    Png,
}

#[wasm_bindgen]
extern "C" {
    // web-sys's own binding cannot catch the error thrown where there is no clipboard, as on plain
    // HTTP.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

/// Returns whether the text reached the clipboard.
pub(crate) async fn copy(text: &str) -> bool {
    match write_text(text) {
        Ok(promise) => promise.await.is_ok(),
        Err(_) => false,
    }
}

/// Downloads `svg` as it is, or drawn as a PNG. Returns `None` if the browser will not.
pub(crate) async fn download(file_stem: &str, svg: &str, format: ImageFormat) -> Option<()> {
    match format {
        ImageFormat::Svg => save(&address_of(svg), file_stem, "svg"),
        ImageFormat::Png => {
            let canvas = drawn(svg, LONGER_SIDE_OF_PNG).await?.canvas()?;
            save(&canvas.to_data_url().ok()?, file_stem, "png")
        }
    }
}

/// Downloads what is at `address`.
pub(crate) fn save(address: &str, file_stem: &str, extension: &str) -> Option<()> {
    let link: HtmlElement = create("a")?;
    link.set_attribute("href", address).ok()?;
    link.set_attribute("download", &format!("{file_stem}.{extension}")).ok()?;
    link.click();
    Some(())
}

pub(crate) async fn pixels(svg: &str, longer_side: u32) -> Option<ImageData> {
    let context = drawn(svg, longer_side).await?;
    let canvas = context.canvas()?;
    context.get_image_data(0.0, 0.0, canvas.width().into(), canvas.height().into()).ok()
}

/// A new canvas with `svg` on it.
async fn drawn(svg: &str, longer_side: u32) -> Option<CanvasRenderingContext2d> {
    let image: HtmlImageElement = create("img")?;
    image.set_src(&address_of(svg));
    image.decode().await.ok()?;
    let own_longer_side = image.natural_width().max(image.natural_height());
    let width = (image.natural_width() * longer_side).checked_div(own_longer_side)?;
    let height = (image.natural_height() * longer_side).checked_div(own_longer_side)?;
    let canvas: HtmlCanvasElement = create("canvas")?;
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context
        .draw_image_with_html_image_element_and_dw_and_dh(
            &image,
            0.0,
            0.0,
            width.into(),
            height.into(),
        )
        .ok()?;
    Some(context)
}

fn address_of(svg: &str) -> String {
    format!("data:image/svg+xml,{}", String::from(js_sys::encode_uri_component(svg)))
}

fn create<T: JsCast>(tag: &str) -> Option<T> {
    Some(document().create_element(tag).ok()?.unchecked_into())
}

pub(crate) fn print() {
    let _ = window().print();
}
