use recreo::input::Name;
use recreo::snakes::{Board, Ending, Rules, RulesError};
use serde::{Deserialize, Serialize};

/// Tokens differ by shape as well as colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Token {
    Circle,
    Square,
    Triangle,
    Star,
    Heart,
    Diamond,
}

impl Token {
    pub const ALL: [Self; 6] =
        [Self::Circle, Self::Square, Self::Triangle, Self::Star, Self::Heart, Self::Diamond];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: Name,
    pub token: Token,
    pub is_computer: bool,
}

/// The choices behind "New game". There is a player for each seat of the rules, each with their own token.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub players: Vec<Player>,
    pub draws_starter: bool,
}

impl Default for Setup {
    fn default() -> Self {
        let rules = Rules::default();
        Self { rules, players: fill_seats(&[], rules.players()), draws_starter: true }
    }
}

impl Setup {
    /// The same players, as far as `rules` has seats for them.
    pub fn with_rules(&self, rules: Rules) -> Self {
        Self { rules, players: fill_seats(&self.players, rules.players()), ..*self }
    }

    pub fn has_computer(&self) -> bool {
        self.players.iter().any(|player| player.is_computer)
    }
}

/// The first of `players`, and then newcomers with free tokens, up to `seats`.
pub(super) fn fill_seats(players: &[Player], seats: usize) -> Vec<Player> {
    let free_tokens =
        Token::ALL.into_iter().filter(|&token| players.iter().all(|player| player.token != token));
    let newcomers = free_tokens.map(|token| Player { name: Name::default(), token, is_computer: false });
    players.iter().cloned().chain(newcomers).take(seats).collect()
}

/// A board, an ending and a number of players that may not go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RulesChoice {
    pub board: Board,
    pub ending: Ending,
    pub players: usize,
}

impl From<Rules> for RulesChoice {
    fn from(rules: Rules) -> Self {
        Self { board: *rules.board(), ending: rules.ending(), players: rules.players() }
    }
}

impl RulesChoice {
    pub fn rules(self) -> Result<Rules, RulesError> {
        Rules::new(self.board, self.ending, self.players)
    }
}
