//! The envelope that every save is in. docs/saves.md describes the format.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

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
    type Record: Serialize + DeserializeOwned;

    fn to_record(&self) -> Self::Record;

    /// `None` if the record breaks a rule.
    fn from_record(record: Self::Record) -> Option<Self>;

    /// Whether putting something else in its place would lose anything.
    fn is_in_progress(&self) -> bool {
        false
    }

    fn encode(&self) -> String {
        format!(r#"{{"version":{VERSION},"data":{}}}"#, to_json(&self.to_record()))
    }

    fn decode(text: &str) -> Result<Self, Damage> {
        serde_json::from_str(open(text)?).ok().and_then(Self::from_record).ok_or(Damage::Broken)
    }
}

pub fn to_json(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("records hold only text, whole numbers and lists")
}

/// The JSON inside an envelope. A change of format adds its migration here.
pub fn open(text: &str) -> Result<&str, Damage> {
    #[derive(Deserialize)]
    struct Envelope<'a> {
        version: u64,
        #[serde(borrow)]
        data: Option<&'a RawValue>,
    }
    match serde_json::from_str(text) {
        Ok(Envelope { version: VERSION, data: Some(data) }) => Ok(data.get()),
        Ok(Envelope { version, .. }) if version > VERSION => Err(Damage::Newer),
        _ => Err(Damage::Broken),
    }
}
