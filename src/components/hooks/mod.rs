//! Hooks return state and callbacks, never markup.

mod active_tab;
mod backup;
mod navigator;
mod playback;
mod preferences;
mod printing;
mod progress;
mod simulation;
mod stable_callback;
mod store;
mod text;
mod voice;

pub use active_tab::use_active_tab;
pub use backup::use_backup_download;
pub use navigator::{Navigator, use_navigator};
pub use playback::{Playback, use_guided_playback, use_playback};
pub use preferences::{use_noise, use_sound, use_speed};
pub use printing::use_printing;
pub use progress::use_progress;
pub use simulation::{Progress, RunRequest, SimulationHandle, use_simulation};
pub use stable_callback::{use_setter, use_stable_callback};
pub use store::{
    LinkedGame, SharedStore, StoreHandle, Submission, use_model, use_selector, use_shared_store, use_store,
};
pub use text::{Text, use_text};
pub use voice::use_voice;
