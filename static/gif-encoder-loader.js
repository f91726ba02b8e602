// Starts the GIF encoder in its worker. An error is reported, so that the page hears of a download that failed.
/* global wasm_bindgen */
importScripts("gif-encoder.js");
// @ts-expect-error The script above defines it.
wasm_bindgen({ module_or_path: "gif-encoder_bg.wasm" }).catch(reportError);
