//! What all games share: the store, saves, backups, undo and links. Nothing here knows Yew or the browser.

mod any_model;
mod backup;
pub mod cell_text;
mod collection;
mod entry;
pub mod format;
pub mod link;
mod model;
mod saves;
pub mod settings;
pub mod simulation;
mod storage;
mod store;
mod transaction;
mod undo;
mod unopened;
mod upgrade;
pub mod value;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use backup::{Backup, RestoreError, RestoreScope};
pub use collection::{Collection, MergeReport, changed_ids};
pub use model::{Model, OnRestore, OverLimit};
pub use storage::{NotStored, Storage};
pub use store::{Consent, LinkedError, Store};
pub use transaction::Transaction;
pub use undo::UndoStack;
pub use unopened::UnopenedSave;
pub use upgrade::{BadSave, LocalDate, OldSaves, Upgrade};
