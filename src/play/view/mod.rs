//! The hooks with which a page plays its game, and the controls that all games have.

mod sound_controls;
mod use_computer;
mod use_draft;
mod use_game;
mod use_progress;
mod use_sound;
mod use_speech;
mod use_turn;

pub use sound_controls::{ReadAloudToggle, SpeakerButton};
pub use use_computer::{Autoplay, Computer, use_computer};
pub use use_draft::use_draft;
pub use use_game::{GameHandle, LinkedGame, LinkedGameNotice, use_game};
pub use use_progress::use_progress;
pub use use_sound::{use_sound, use_sound_during, use_sound_start};
pub use use_speech::use_reading;
pub use use_turn::{TurnHandle, use_turn};
