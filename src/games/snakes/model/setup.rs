use recreo::input::Name;
use recreo::snakes::Rules;
use serde::{Deserialize, Serialize};

/// Tokens differ by shape as well as colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Token {
    Fox,
    Elephant,
    Frog,
    Chick,
    Rabbit,
    Owl,
}

impl Token {
    pub const ALL: [Self; 6] = [Self::Fox, Self::Elephant, Self::Frog, Self::Chick, Self::Rabbit, Self::Owl];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: Name,
    pub token: Token,
    pub is_computer: bool,
    /// Whether they have chosen to find the square that each roll leads to.
    pub counts: bool,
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

    /// Whether each seat has the same name, and the same kind of player, in both.
    pub(super) fn has_players_of(&self, other: &Self) -> bool {
        let identity = |player: &Player| (player.name.clone(), player.is_computer);
        self.players.iter().map(identity).eq(other.players.iter().map(identity))
    }

    pub(super) fn has_names_of(&self, other: &Self) -> bool {
        let mut names =
            other.players.iter().map(|player| &player.name).filter(|name| !name.as_str().is_empty());
        names.all(|name| self.players.iter().any(|player| player.name == *name))
    }
}

/// The first of `players`, and then newcomers with free tokens, up to `seats`.
pub(super) fn fill_seats(players: &[Player], seats: usize) -> Vec<Player> {
    let free_tokens =
        Token::ALL.into_iter().filter(|&token| players.iter().all(|player| player.token != token));
    let newcomer = |token| Player { name: Name::default(), token, is_computer: false, counts: false };
    players.iter().cloned().chain(free_tokens.map(newcomer)).take(seats).collect()
}
