//! The scorekeeper's page and the big screen.

mod ball_entry;
mod bowler_card;
mod card_commands;
mod keypad;
mod line_up;
mod more;
mod page;
mod pin_deck;
mod prompt;
mod scorecard;
mod sharing;
mod text_entry;
mod tv_page;
mod use_keys;
mod use_scorekeeper;

pub use page::ScorekeeperPage;
pub use text_entry::DraftApplier;
pub use tv_page::TvPage;
