//! The web worker that turns a file into text.

mod sheet_text;
mod workbook;

#[cfg(test)]
mod tests;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use js_sys::Uint8Array;
use recreo::workers::files::{FileRefusal, Opened, Sheet, is_too_long};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, FileReaderSync};

/// How a zip archive starts, which `.xlsx` and `.ods` files are.
const ZIP: &[u8] = b"PK\x03\x04";
/// How an older Office file starts, and an `.xlsx` file that has a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
/// The encoding is guessed from this much, after the first byte that is not ASCII. Guessing is slow, and more adds little.
const SAMPLE_BYTES: usize = 4_000;

fn main() {
    recreo::workers::serve(|file| open(&read(file.unchecked_ref()).map_err(|_| FileRefusal::Failed)?));
}

fn read(file: &Blob) -> Result<Vec<u8>, JsValue> {
    let bytes = FileReaderSync::new()?.read_as_array_buffer(file)?;
    Ok(Uint8Array::new(&bytes).to_vec())
}

fn open(bytes: &[u8]) -> Opened {
    let mut sheets = match bytes.get(..ZIP.len()) {
        Some(ZIP) => workbook::sheets(bytes)?,
        Some(COMPOUND_FILE) if workbook::is_locked(bytes) => return Err(FileRefusal::Locked),
        Some(COMPOUND_FILE | b"%PDF") => return Err(FileRefusal::OtherKind),
        _ => vec![Sheet { name: String::new(), text: text_of(bytes) }],
    };
    sheets.retain(|sheet| !sheet.text.as_ref().is_ok_and(|text| text.trim().is_empty()));
    if sheets.is_empty() { Err(FileRefusal::Empty) } else { Ok(sheets) }
}

fn text_of(bytes: &[u8]) -> Result<String, FileRefusal> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let sample_end = bytes.iter().take_while(|byte| byte.is_ascii()).count() + SAMPLE_BYTES;
    detector.feed(&bytes[..sample_end.min(bytes.len())], sample_end >= bytes.len());
    // Without the hint of a Western country, a short Spanish file can be taken for Windows-1250.
    let (text, ..) = detector.guess(Some(b"cl"), Utf8Detection::Allow).decode(bytes);
    match text {
        _ if text.contains('\0') => Err(FileRefusal::OtherKind),
        _ if is_too_long(&text) => Err(FileRefusal::TooLong),
        _ => Ok(text.into()),
    }
}
