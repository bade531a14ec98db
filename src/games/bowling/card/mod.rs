//! A series and its cards as the page has them: how they are entered, written and shared.

mod challenge;
mod context;
mod details;
mod link;
mod moment;
mod rack;
mod record;
mod refusal;
mod selection;
mod shared;
mod shared_text;
pub mod text;
pub mod view;

pub use challenge::Challenge;
pub use context::{ActionContext, Ids, WithContext};
pub use details::{Details, EntryKind};
pub use moment::Moment;
pub use rack::{Delivery, Rack};
pub use record::{Kind, LaneSeat, LaneSetup, SeriesCard, SeriesId, SeriesRecord};
use recreo::bowling::PERFECT;
pub use refusal::Refusal;
pub use selection::Selection;
pub use shared::{SharedGame, SharedSeries, Terms, is_not_waited_for};
pub use shared_text::Words;

use crate::state::value::{ValueError, read_whole};

/// A final score, an average or a handicap, as typed.
pub fn read_score(text: &str) -> Result<u16, ValueError> {
    read_whole(text, 0..=PERFECT)
}
