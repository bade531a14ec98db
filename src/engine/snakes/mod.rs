//! Snakes and ladders: boards, endings, house rules, the best of two dice, a game, its exact odds and its simulation.
//!
//! ```
//! use recreo::snakes::{Game, Roll, Rules};
//!
//! let mut game = Game::new(Rules::default(), 0).expect("seat 0 is taken");
//! let step = game.play(Roll::new(4).expect("a face of the die"))?;
//! assert_eq!((step.landed, step.to), (4, 7)); // up the first ladder
//! # Ok::<(), recreo::snakes::GameOver>(())
//! ```

mod best_die;
mod board;
mod chain;
mod game;
mod house_rules;
mod odds;
mod roll;
mod round_odds;
mod rules;
mod simulation;
mod transitions;
mod walker;

pub use best_die::BestDie;
pub use board::{Board, BoardError, Jump};
pub use game::{Game, GameOver, Move, Outcome};
pub use house_rules::{HouseRule, HouseRules, HouseRulesError};
pub use odds::{Forecast, Solo};
pub use roll::{BadRoll, Roll};
pub use rules::{ChoiceOfDieError, Ending, Rules, RulesError, Travel};
pub use simulation::Simulation;
