//! What all games share: the store, saves, backups, undo and links. Nothing here knows Yew or the browser.

mod any_model;
mod backup;
mod collection;
mod entry;
pub mod format;
mod input;
mod model;
mod preferences;
mod saves;
pub mod settings;
mod storage;
mod store;
mod transaction;
mod undo;
mod unopened;
mod upgrade;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use backup::{Backup, RestoreError, RestoreScope};
pub use collection::{Collection, MergeReport, changed_ids};
pub use input::{cell_text, link, simulation, value};
pub use model::{Model, OnRestore, OverLimit};
pub use preferences::GamePreferences;
pub use storage::{NotStored, Storage};
pub use store::{Consent, LinkedError, Store};
pub use transaction::Transaction;
pub use undo::UndoStack;
pub use unopened::UnopenedSave;
pub use upgrade::{BadSave, LocalDate, OldSaves, Upgrade};
