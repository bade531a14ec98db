//! Text in and out: files and the clipboard.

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

/// Reads the file chosen in `input`. The reading stops if the result is dropped.
pub fn read_chosen(input: &HtmlInputElement, max_bytes: u64, done: OnRead) -> Option<FileReader> {
    let file = File::from(input.files()?.get(0)?);
    // So that choosing the same file again is a change.
    input.set_value("");
    if file.size() > max_bytes {
        done(Err(Unread::TooLarge));
        return None;
    }
    Some(read_as_text(&file, |text| done(text.map_err(|_| Unread::Failed))))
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
