//! Hooks return state and callbacks, never markup.

mod backup;
mod bulky_paste;
mod clipboard;
mod events;
mod navigator;
mod printing;
mod simulation;
mod speed;
mod stable_callback;
mod store;
mod text;

pub use backup::use_backup_download;
pub use bulky_paste::{is_bulky, use_bulky_paste};
pub use clipboard::use_clipboard;
pub use events::{use_node_event, use_window_event};
pub use navigator::{Navigator, use_navigator};
pub use printing::use_printing;
pub use simulation::{Progress, RunRequest, SimulationHandle, use_simulation};
pub use speed::use_speed;
pub use stable_callback::{use_stable_callback, use_value};
pub use store::{
    SharedStore, StoreHandle, Submission, use_model, use_selector, use_send, use_shared_store, use_store,
};
pub use text::{Text, use_text};
