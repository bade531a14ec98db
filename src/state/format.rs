//! The envelope around every save, and the migrations that bring an old one up to date.
//!
//! JSON is only ever parsed into typed records, so a hostile file can't fill the memory with a tree.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Model;

/// The last moment that a JavaScript `Date` can hold, in milliseconds since 1970.
pub const LATEST_TIME: u64 = 8_640_000_000_000_000;

/// Takes the JSON of one version's data to that of the next. `None` if it is damaged.
pub type Migration = fn(&str) -> Option<String>;

/// Why a save can't be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    /// It is not in the format, or it breaks the rules.
    Damaged,
    /// A later version of the page wrote it.
    Newer,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Envelope<T> {
    pub version: usize,
    pub data: T,
}

pub fn encode<M: Model>(state: &M) -> String {
    wrap(&state.to_save(), M::MIGRATIONS)
}

pub fn decode<M: Model>(text: &str) -> Result<M, LoadError> {
    decode_with(text, M::MIGRATIONS, M::replay)
}

pub(super) fn decode_with<Save: DeserializeOwned, T>(
    text: &str,
    migrations: &[Migration],
    replay: impl FnOnce(Save) -> Option<T>,
) -> Result<T, LoadError> {
    serde_json::from_str(&latest_data(text, migrations)?).ok().and_then(replay).ok_or(LoadError::Damaged)
}

/// Puts `data` in an envelope, with the version that `migrations` end on.
pub(super) fn wrap(data: &impl Serialize, migrations: &[Migration]) -> String {
    let envelope = Envelope { version: migrations.len() + 1, data };
    serde_json::to_string(&envelope).expect("a save is plain data")
}

pub(super) fn is_version_1(text: &str) -> bool {
    serde_json::from_str(text).is_ok_and(|envelope: Envelope<Option<&RawValue>>| envelope.version == 1)
}

/// The JSON inside an envelope, after the migrations that it needs.
pub(super) fn latest_data(text: &str, migrations: &[Migration]) -> Result<String, LoadError> {
    let envelope: Envelope<Option<&RawValue>> = serde_json::from_str(text).map_err(|_| LoadError::Damaged)?;
    let already_made = envelope.version.checked_sub(1).ok_or(LoadError::Damaged)?;
    let needed = migrations.get(already_made..).ok_or(LoadError::Newer)?;
    let data = envelope.data.ok_or(LoadError::Damaged)?.get().to_owned();
    needed.iter().try_fold(data, |data, migration| migration(&data)).ok_or(LoadError::Damaged)
}

/// The body of a [`Migration`] from one record type to another.
pub fn migrate<'a, Old: Deserialize<'a>, New: Serialize>(
    data: &'a str,
    upgrade: impl FnOnce(Old) -> Option<New>,
) -> Option<String> {
    serde_json::to_string(&upgrade(serde_json::from_str(data).ok()?)?).ok()
}
