//! The worker that opens files is sent each file, and answers with [`Opened`].

use serde::{Deserialize, Serialize};

/// The most bytes in a file.
pub const MAX_BYTES: u64 = 10_000_000;
/// The most bytes that a workbook may unpack to.
pub const MAX_UNPACKED_BYTES: u64 = 50_000_000;
/// The most characters in a text or a sheet.
pub const MAX_CHARACTERS: usize = 1_000_000;
/// The most columns in a table.
pub const MAX_COLUMNS: usize = 256;
/// The most rows in a table. A full history at a ball a row needs 105,000.
pub const MAX_ROWS: usize = 110_000;
/// How long the page waits for an answer.
pub const MAX_SECONDS: u32 = 10;

/// The sheets that have anything in them, of which there is at least one. A text file is one sheet.
pub type Opened = Result<Vec<Sheet>, FileRefusal>;

/// A sheet as a spreadsheet would copy it: a line for each row, and tabs between cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    /// It is empty for a text file.
    pub name: String,
    /// One sheet may be refused, and another read.
    pub text: Result<String, FileRefusal>,
}

/// Why a file, or one sheet of it, gives no text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileRefusal {
    /// It starts as a workbook does, and can't be read as one.
    Damaged,
    /// It has a password.
    Locked,
    /// It is neither text, `.xlsx` nor `.ods`.
    OtherKind,
    /// It has nothing in it.
    Empty,
    /// It is past [`MAX_BYTES`] or [`MAX_UNPACKED_BYTES`].
    TooLarge,
    /// It is past [`MAX_CHARACTERS`].
    TooLong,
    /// This cell, such as `XFD1048576`, is past [`MAX_COLUMNS`] or [`MAX_ROWS`].
    FarCell(String),
    /// The worker could not be loaded.
    NoWorker,
    /// The worker died, as it does when it runs out of memory, or the browser could not read the file.
    Failed,
    /// The worker took over [`MAX_SECONDS`].
    TooSlow,
}

/// Whether `text` is past [`MAX_CHARACTERS`], found without reading all of a huge one.
pub fn is_too_long(text: &str) -> bool {
    text.chars().nth(MAX_CHARACTERS).is_some()
}
