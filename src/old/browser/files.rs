//! Text in and out: files and the clipboard.

use std::cell::Cell;

use gloo::file::callbacks::{FileReader, read_as_text};
use gloo::file::{Blob, File, ObjectUrl};
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};

use super::{optional, when_settled};

pub enum Unread {
    TooLarge,
    Failed,
}

pub type OnRead = Box<dyn FnOnce(Result<String, Unread>)>;

thread_local! {
    /// A reading stops when it is dropped, so a newer file takes an older one's place.
    static READING: Cell<Option<FileReader>> = const { Cell::new(None) };
}

/// Reads the file chosen in `input`.
pub fn read_chosen(input: &HtmlInputElement, max_bytes: u64, done: OnRead) {
    let Some(file) = input.files().and_then(|files| files.get(0)).map(File::from) else { return };
    // So that choosing the same file again is a change.
    input.set_value("");
    if file.size() > max_bytes {
        return done(Err(Unread::TooLarge));
    }
    READING.set(Some(read_as_text(&file, |text| done(text.map_err(|_| Unread::Failed)))));
}

pub fn download(name: &str, media_type: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    let Ok(link) = gloo::utils::document().create_element("a") else { return };
    _ = link.set_attribute("href", &url);
    _ = link.set_attribute("download", name);
    link.unchecked_into::<HtmlElement>().click();
    // The download reads the address some time after the click.
    Timeout::new(60_000, move || drop(url)).forget();
}

pub fn copy(text: &str, done: impl FnOnce(bool) + 'static) {
    when_settled(optional::write_clipboard(text), Box::new(|written| done(written.is_some())));
}
