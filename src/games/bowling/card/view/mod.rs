//! The parts of a card that the scorekeeper, the lane and the history all draw.

mod details_dialog;
mod figures;
mod frame;
mod frame_drawing;
mod frame_layout;
mod match_table;
pub mod paper;
mod pin_dots;
mod stamp;
mod team_totals;
mod use_context;
mod use_lasting_storage;
pub mod wording;

pub use details_dialog::DetailsDialog;
pub use figures::{BowlerFacts, Reading, Total, WinnerBadge};
pub use frame::Frame;
pub use frame_drawing::FrameDrawing;
pub use frame_layout::frame_layouts;
pub use match_table::MatchTable;
pub use pin_dots::PinDots;
pub use stamp::{MomentStamp, Stamp};
pub use team_totals::{TeamTotals, team_colour, team_style};
pub use use_context::{action_context, use_action_context};
pub use use_lasting_storage::use_lasting_storage;
