//! The envelope that every save is in. docs/saves.md describes the format.

use miniserde::{Deserialize, Serialize, json};

pub const VERSION: u64 = 1;

/// The last moment that a JavaScript `Date` can hold, in milliseconds.
pub const LATEST_TIME: u64 = 8_640_000_000_000_000;

/// Why a save can't be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    /// It is not in the format, or it breaks the rules.
    Broken,
    /// A later version of the page wrote it.
    Newer,
}

/// A state that is kept under a key of its own. Its record holds what happened, never what follows
/// from it, and is replayed through the engine on the way back.
pub trait Saved: Clone + Default + 'static {
    const KEY: &str;
    type Record: Serialize + Deserialize;

    fn to_record(&self) -> Self::Record;

    /// `None` if the record breaks a rule.
    fn from_record(record: Self::Record) -> Option<Self>;

    /// Whether putting something else in its place would lose anything.
    fn is_in_progress(&self) -> bool {
        false
    }

    fn encode(&self) -> String {
        seal(&self.to_record())
    }

    fn decode(text: &str) -> Result<Self, Damage> {
        Self::from_record(open(text)?).ok_or(Damage::Broken)
    }
}

pub fn seal(record: &dyn Serialize) -> String {
    format!(r#"{{"version":{VERSION},"data":{}}}"#, json::to_string(record))
}

/// The record inside an envelope. A change of format adds its migration here.
pub fn open<R: Deserialize>(text: &str) -> Result<R, Damage> {
    #[derive(Deserialize)]
    struct Envelope<R> {
        version: u64,
        data: R,
    }
    match json::from_str(text) {
        Ok(Envelope { version: VERSION, data }) => Ok(data),
        _ => Err(diagnose(text)),
    }
}

/// Why `text` could not be opened.
pub fn diagnose(text: &str) -> Damage {
    #[derive(Deserialize)]
    struct Label {
        version: u64,
    }
    match json::from_str(text) {
        Ok(Label { version }) if version > VERSION => Damage::Newer,
        _ => Damage::Broken,
    }
}
