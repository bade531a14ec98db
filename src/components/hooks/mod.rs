//! Hooks return state and callbacks, never markup.

mod backup;
mod navigator;
mod printing;
mod simulation;
mod speed;
mod stable_callback;
mod store;
mod text;

pub use backup::use_backup_download;
pub use navigator::{Navigator, use_navigator};
pub use printing::use_printing;
pub use simulation::{Progress, RunRequest, SimulationHandle, use_simulation};
pub use speed::use_speed;
pub use stable_callback::{use_setter, use_stable_callback};
pub use store::{SharedStore, StoreHandle, Submission, use_model, use_selector, use_shared_store, use_store};
pub use text::{Text, use_text};
