//! Getting things out of the page: clipboard, downloads and print.

use gloo_utils::{document, window};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, HtmlImageElement};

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
    let svg_address =
        format!("data:image/svg+xml,{}", String::from(js_sys::encode_uri_component(svg)));
    let (address, extension) = match format {
        ImageFormat::Svg => (svg_address, "svg"),
        ImageFormat::Png => (rasterised(&svg_address).await?, "png"),
    };
    let link: HtmlElement = create("a")?;
    link.set_attribute("href", &address).ok()?;
    link.set_attribute("download", &format!("{file_stem}.{extension}")).ok()?;
    link.click();
    Some(())
}

/// At twice the picture's own size, so that it prints sharply.
async fn rasterised(address: &str) -> Option<String> {
    let image: HtmlImageElement = create("img")?;
    image.set_src(address);
    image.decode().await.ok()?;
    let canvas: HtmlCanvasElement = create("canvas")?;
    let (width, height) = (image.natural_width() * 2, image.natural_height() * 2);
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
    canvas.to_data_url().ok()
}

fn create<T: JsCast>(tag: &str) -> Option<T> {
    Some(document().create_element(tag).ok()?.unchecked_into())
}

pub(crate) fn print() {
    let _ = window().print();
}
