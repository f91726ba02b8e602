// Starts the checker in its worker. An error is reported, so that the page hears of a download that failed.
/* global wasm_bindgen */
importScripts("checker.js");
// @ts-expect-error The script above defines it.
wasm_bindgen({ module_or_path: "checker_bg.wasm" }).catch(reportError);
