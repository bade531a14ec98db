//! Saves that are in storage but not in play.

use std::rc::Rc;

use super::Storage;
use super::format::LoadError;
use super::storage::{KEY_PREFIX, Write, key_of};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnopenedSave {
    /// The [`Model::NAME`](super::Model::NAME) that it belongs to.
    pub model: &'static str,
    pub key: String,
    pub text: Rc<String>,
    /// `None` if it can be opened in place of the current state.
    pub error: Option<LoadError>,
}

/// The writes that keep `texts` under free keys of the form `recreo:aside:NAME:N`.
pub(super) fn set_aside(
    name: &str,
    texts: impl IntoIterator<Item = Rc<String>>,
    storage: &dyn Storage,
) -> Vec<Write> {
    let keys = (1..u32::MAX).map(|number| key_of(&format!("aside:{name}:{number}")));
    let free_keys = keys.filter(|key| storage.get(key).is_none());
    texts
        .into_iter()
        .zip(free_keys)
        .map(|(text, key)| Write { key, before: None, after: Some(text) })
        .collect()
}

/// The name in a key that [`set_aside`] made.
pub(super) fn name_set_aside(key: &str) -> Option<&str> {
    Some(key.strip_prefix(KEY_PREFIX)?.strip_prefix("aside:")?.split_once(':')?.0)
}
