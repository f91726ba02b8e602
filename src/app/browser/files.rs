//! Files that the visitor has chosen or dropped. The checker reads them.

use js_sys::{Array, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, File, FileList, HtmlInputElement};
use yew::TargetCast;

pub(crate) struct ChosenFiles {
    /// Those of a folder begin with its name.
    pub(super) paths: Vec<String>,
    pub(super) files: Array,
}

impl ChosenFiles {
    pub fn of_input(event: &Event) -> Self {
        let input: HtmlInputElement = event.target_unchecked_into();
        let chosen = Self::of_list(input.files());
        // Choosing the same file again, once it is mended, must count as a change.
        input.set_value("");
        chosen
    }

    /// Dragged text is left to the browser.
    pub fn allow_drop(event: &DragEvent) {
        if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
        }
    }

    pub fn of_drop(event: &DragEvent) -> Self {
        Self::allow_drop(event);
        Self::of_list(event.data_transfer().and_then(|data| data.files()))
    }

    fn of_list(list: Option<FileList>) -> Self {
        let files = list.map_or(Array::new(), |list| Array::from(&list));
        Self { paths: files.iter().map(|file| path(file.unchecked_ref())).collect(), files }
    }
}

fn path(file: &File) -> String {
    let in_folder = Reflect::get(file, &"webkitRelativePath".into()).unwrap_or_default();
    in_folder.as_string().filter(|path| !path.is_empty()).unwrap_or(file.name())
}
