//! Text in and out: files and the clipboard.

use gloo::file::futures::read_as_text;
use gloo::file::{Blob, File, FileList, ObjectUrl};
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};

use crate::browser::optional;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Unreadable,
}

/// The files in `list`, if there are any.
pub fn listed(list: Option<web_sys::FileList>) -> Option<Vec<File>> {
    Some(FileList::from(list?).to_vec()).filter(|files| !files.is_empty())
}

/// The files chosen in `input`. The input is emptied, so that choosing the same again is a change.
pub fn take_chosen(input: &HtmlInputElement) -> Option<Vec<File>> {
    let files = listed(input.files());
    input.set_value("");
    files
}

pub async fn read(file: &File, max_bytes: u64) -> Result<String, FileError> {
    if file.size() > max_bytes {
        return Err(FileError::TooLarge);
    }
    read_as_text(file).await.map_err(|_| FileError::Unreadable)
}

pub fn download(name: &str, media_type: &str, text: &str) {
    download_blob(name, Blob::new_with_options(text, Some(media_type)));
}

pub fn download_blob(name: &str, blob: Blob) {
    let url = ObjectUrl::from(blob);
    let Ok(link) = gloo::utils::document().create_element("a") else { return };
    _ = link.set_attribute("href", &url);
    _ = link.set_attribute("download", name);
    link.unchecked_into::<HtmlElement>().click();
    // The download reads the address some time after the click.
    Timeout::new(60_000, move || drop(url)).forget();
}

/// Returns whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    optional::outcome(optional::write_clipboard(text)).await.is_some()
}

/// Hands `text` to the device's share sheet. Returns whether it has one.
pub async fn share(text: &str) -> bool {
    let data = web_sys::ShareData::new();
    data.set_text(text);
    optional::offer(&data).await
}
