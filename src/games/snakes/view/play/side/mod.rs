//! What lies beside the stage, or below it on a phone.

mod game_commands;
mod moves_table;
mod options;
mod replay_bar;
mod typed_rolls;

pub use game_commands::{GameCommands, PlayOutButton, TallyTools};
pub use moves_table::MovesTable;
pub use options::{ChancesToggle, HowToPlay, Options, Terms};
pub use replay_bar::ReplayBar;
pub use typed_rolls::TypedRolls;
