//! Fetches an interpreter from the site, and keeps it for offline use.
//!
//! `scripts/lib/add-interpreters.sh` gzips its files, names them by their hashes, and lists them.

use std::io::Read;

use flate2::read::GzDecoder;
use js_sys::{Array, Object, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Cache, ReadableStreamDefaultReader, ReadableStreamReadResult, Request, Response, Url,
};

use super::memory_limit::limit_memory;
use super::sandbox::DownloadError;
use super::scope::scope;
use crate::check::program::Language;

const SCRIPT: &str = "start.js";

#[derive(Clone)]
pub(super) struct Interpreter {
    pub language: Language,
    pub script: String,
    /// The bytes of its other files, by name.
    pub files: Object,
}

struct ListedFile {
    name: String,
    address: String,
    bytes: usize,
}

impl From<JsValue> for DownloadError {
    fn from(_: JsValue) -> Self {
        Self::Failed
    }
}

/// `on_progress` is told the bytes that have come and the total, and says whether to go on.
pub(super) async fn download(
    language: Language,
    on_progress: &dyn Fn(usize, usize) -> bool,
) -> Result<Interpreter, DownloadError> {
    let list = list(language).await?;
    let total = list.iter().map(|file| file.bytes).sum();
    // Without it, as in a private window, the files are fetched on each visit.
    let cache = open_cache(language).await.ok();
    let mut interpreter = Interpreter { language, script: String::new(), files: Object::new() };
    let mut done = 0;
    for file in &list {
        let on_bytes = |bytes| on_progress(done + bytes, total);
        let mut bytes = unzipped(file, cache.as_ref(), &on_bytes).await?;
        done += file.bytes;
        if file.name.ends_with(".wasm") {
            limit_memory(&mut bytes).ok_or(DownloadError::Failed)?;
        }
        if file.name == SCRIPT {
            interpreter.script = String::from_utf8_lossy(&bytes).into_owned();
        } else {
            Reflect::set(&interpreter.files, &(&file.name).into(), &Uint8Array::from(&bytes[..]))?;
        }
    }
    if let Some(cache) = cache {
        drop_unlisted(&cache, &list).await?;
    }
    Ok(interpreter)
}

async fn list(language: Language) -> Result<Vec<ListedFile>, DownloadError> {
    let text = fetch("interpreters.txt").await?.text()?.await?.as_string().unwrap_or_default();
    let folder = folder()?;
    let listed = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
        [owner, name, stored, bytes] if owner == language.to_string() => Some(ListedFile {
            name: name.into(),
            address: format!("{folder}{stored}"),
            bytes: bytes.parse().ok()?,
        }),
        _ => None,
    };
    let list: Vec<ListedFile> = text.lines().filter_map(listed).collect();
    if list.is_empty() { Err(DownloadError::NotInThisBuild) } else { Ok(list) }
}

fn folder() -> Result<String, JsValue> {
    Ok(Url::new_with_base("../interpreters/", &scope().location().href())?.href())
}

/// It is not the service worker's, so it outlasts a new build of the app.
async fn open_cache(language: Language) -> Result<Cache, JsValue> {
    let storage = scope().caches()?;
    if storage.is_undefined() {
        return Err(storage.into());
    }
    Ok(storage.open(&format!("knights-travails {language} {}", folder()?)).await?.unchecked_into())
}

/// Only what unzips is stored, since a host may answer with a page of its own.
async fn unzipped(
    file: &ListedFile,
    cache: Option<&Cache>,
    on_bytes: &dyn Fn(usize) -> bool,
) -> Result<Vec<u8>, DownloadError> {
    if let Some(cache) = cache
        && let Ok(stored) = cache.match_with_str(&file.address).await
        && let Some(response) = stored.dyn_ref::<Response>()
        && let Ok(bytes) = body(response, &|_| true).await.and_then(|zipped| unzip(&zipped))
    {
        return Ok(bytes);
    }
    if !on_bytes(0) {
        return Err(DownloadError::Failed);
    }
    let mut zipped = body(&fetch(&file.address).await?, on_bytes).await?;
    let bytes = unzip(&zipped)?;
    if let Some(cache) = cache {
        let response = Response::new_with_opt_u8_array(Some(&mut zipped))?;
        // A full disk costs only the offline copy.
        let _ = cache.put_with_str(&file.address, &response).await;
    }
    Ok(bytes)
}

async fn fetch(address: &str) -> Result<Response, DownloadError> {
    let response: Response = scope().fetch_with_str(address).await?.unchecked_into();
    if response.ok() { Ok(response) } else { Err(DownloadError::Failed) }
}

async fn body(
    response: &Response,
    on_bytes: &dyn Fn(usize) -> bool,
) -> Result<Vec<u8>, DownloadError> {
    let stream = response.body().ok_or(DownloadError::Failed)?;
    let reader: ReadableStreamDefaultReader = stream.get_reader().unchecked_into();
    let mut bytes = Vec::new();
    loop {
        let chunk: ReadableStreamReadResult = reader.read().await?.unchecked_into();
        if chunk.get_done() == Some(true) {
            return Ok(bytes);
        }
        bytes.extend(Uint8Array::new(&chunk.get_value()).to_vec());
        if !on_bytes(bytes.len()) {
            reader.cancel().await?;
            return Err(DownloadError::Failed);
        }
    }
}

fn unzip(zipped: &[u8]) -> Result<Vec<u8>, DownloadError> {
    let mut bytes = Vec::new();
    GzDecoder::new(zipped).read_to_end(&mut bytes).map_err(|_| DownloadError::Failed)?;
    Ok(bytes)
}

async fn drop_unlisted(cache: &Cache, list: &[ListedFile]) -> Result<(), JsValue> {
    for request in Array::from(&cache.keys().await?) {
        let address = request.unchecked_into::<Request>().url();
        if list.iter().all(|file| file.address != address) {
            cache.delete_with_str(&address).await?;
        }
    }
    Ok(())
}
