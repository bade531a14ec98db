//! Ten-pin bowling: scoring, notation, cards and series, standings, statistics and the count of possible games.
//!
//! ```
//! use recreo::bowling::{Ball, Game};
//!
//! let mut game = Game::default();
//! for pins in [10, 7, 3, 9] {
//!     game.bowl(Ball::Pins(pins))?;
//! }
//! assert_eq!(game.to_string(), "X|7/|9");
//! assert_eq!((game.total(), game.best_possible()), (39, 269));
//! # Ok::<(), recreo::bowling::BallError>(())
//! ```

mod ball;
mod card;
mod correction;
mod entry;
mod format;
mod game;
mod lane;
mod league;
pub mod notation;
mod odds;
mod pins;
mod points;
mod results;
mod series;
mod stats;

pub use ball::{Ball, Mark};
pub use card::{Attendance, BowlerId, Card, CardId, CardLine};
pub use chrono::NaiveDate;
pub use correction::Correction;
pub use entry::Entry;
pub use format::Format;
pub use game::{Frame, Game, Throw};
pub use lane::{BallError, FRAMES, Lane, PERFECT, PINS};
pub use league::{Match, NoMatch, Outcome, TeamStanding, rank_teams};
pub use notation::{Cause, LineError, read_card_line};
pub use odds::ScoreCounts;
pub use pins::Leave;
pub use points::{Points, PointsRule};
pub use results::{ResultRow, Results, Score, places};
pub use series::{Bowler, CardError, Series};
pub use stats::{Handicap, LeaveRecord, Rate, Stats, average};
