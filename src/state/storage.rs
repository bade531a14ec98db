use std::rc::Rc;

/// Other sites share a GitHub Pages origin, so every key of ours starts with this.
pub const KEY_PREFIX: &str = "recreo:";

pub(super) fn key_of(name: &str) -> String {
    format!("{KEY_PREFIX}{name}")
}

/// Text kept by key: localStorage on the page, and a map in tests.
pub trait Storage {
    fn is_blocked(&self) -> bool;
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// `None` removes the key. After a failure, the key holds what it did before.
    fn set(&self, key: &str, text: Option<&str>) -> Result<(), NotStored>;
}

/// Storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotStored;

/// A change to one key. `None` is a key that isn't there.
#[derive(Hash)]
pub(super) struct Write {
    pub key: String,
    pub before: Option<Rc<String>>,
    pub after: Option<Rc<String>>,
}

/// Makes all of `writes`, in order, or none of them.
pub(super) fn write_all(storage: &dyn Storage, writes: &[&Write]) -> Result<(), NotStored> {
    for (done, write) in writes.iter().enumerate() {
        if storage.set(&write.key, write.after.as_deref().map(String::as_str)).is_err() {
            // Backwards, so that each earlier text finds the room that it had.
            for write in writes[..done].iter().rev() {
                _ = storage.set(&write.key, write.before.as_deref().map(String::as_str));
            }
            return Err(NotStored);
        }
    }
    Ok(())
}
