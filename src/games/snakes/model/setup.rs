use recreo::input::Name;
use recreo::snakes::Rules;
use serde::{Deserialize, Serialize};

use super::RulesChoice;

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

    /// Its name in links, the id of its symbol in assets/animals.svg, and the class that has its colour.
    pub fn code(self) -> &'static str {
        match self {
            Self::Fox => "fox",
            Self::Elephant => "elephant",
            Self::Frog => "frog",
            Self::Chick => "chick",
            Self::Rabbit => "rabbit",
            Self::Owl => "owl",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: Name,
    pub token: Token,
    pub is_computer: bool,
    /// Whether, as the computer, they pick either die and not the best.
    pub is_easy: bool,
    /// Whether they have chosen to find the square that each roll leads to.
    pub counts: bool,
}

impl Player {
    pub fn has_name(&self) -> bool {
        !self.name.as_str().is_empty()
    }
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

    /// The same rules, for the players of `other`.
    pub fn for_players_of(&self, other: &Self) -> Self {
        let rules = RulesChoice { players: other.players.len(), ..self.rules.into() }.rules();
        other.with_rules(rules.unwrap_or(self.rules))
    }

    /// Whoever had the token gets the one that this seat had.
    pub fn give_token(players: &mut [Player], seat: usize, token: Token) {
        let freed = players[seat].token;
        if let Some(owner) = players.iter_mut().find(|player| player.token == token) {
            owner.token = freed;
        }
        players[seat].token = token;
    }

    /// Whether nothing has been said of who plays.
    pub fn has_usual_players(&self) -> bool {
        self.has_players_of(&Self::default().with_rules(self.rules))
    }

    /// Whether each seat has the animal that it starts with.
    pub fn has_usual_tokens(&self) -> bool {
        self.players.iter().zip(Token::ALL).all(|(player, usual)| player.token == usual)
    }

    /// Whether each seat has the same name, animal and kind of player in both.
    pub fn has_players_of(&self, other: &Self) -> bool {
        let identity = |player: &Player| (player.name.clone(), player.token, player.is_computer);
        self.players.iter().map(identity).eq(other.players.iter().map(identity))
    }

    /// This set-up, with any names that only `linked` has. `None` if the link has other rules or other players.
    pub(super) fn completed_by(&self, linked: &Self) -> Option<Self> {
        let linked_has_usual_tokens = linked.has_usual_tokens();
        let complete = |(own, linked): (&Player, &Player)| {
            let name = if own.has_name() { &own.name } else { &linked.name };
            let agrees = (!linked.has_name() || linked.name == *name)
                && (linked_has_usual_tokens || linked.token == own.token)
                && (own.is_computer || !linked.is_computer);
            agrees.then(|| Player { name: name.clone(), ..*own })
        };
        let players = self.players.iter().zip(&linked.players).map(complete).collect::<Option<_>>()?;
        (self.rules == linked.rules).then_some(Self { players, ..*self })
    }

    /// Where each player sat in `earlier`. They are known by their name, or else by their animal or their seat.
    pub(super) fn seats_in(&self, earlier: &Self) -> Vec<Option<usize>> {
        let likenesses: [fn(&Player, &Player, bool) -> bool; 3] = [
            |now, then, _| now.has_name() && now.name == then.name,
            |now, then, _| !then.has_name() && now.token == then.token,
            |now, then, is_same_seat| is_same_seat && !now.has_name() && !then.has_name(),
        ];
        let mut seats = vec![None; self.players.len()];
        for is_alike in likenesses {
            for (seat, now) in self.players.iter().enumerate() {
                let is_them = |&(old_seat, then): &(usize, &Player)| {
                    now.is_computer == then.is_computer
                        && !seats.contains(&Some(old_seat))
                        && is_alike(now, then, seat == old_seat)
                };
                seats[seat] =
                    seats[seat].or(earlier.players.iter().enumerate().find(is_them).map(|(seat, _)| seat));
            }
        }
        seats
    }

    pub(super) fn has_names_of(&self, other: &Self) -> bool {
        let mut named = other.players.iter().filter(|player| player.has_name());
        named.all(|named| self.players.iter().any(|player| player.name == named.name))
    }
}

/// The first of `players`, and then newcomers with free tokens, up to `seats`.
pub(super) fn fill_seats(players: &[Player], seats: usize) -> Vec<Player> {
    let free_tokens =
        Token::ALL.into_iter().filter(|&token| players.iter().all(|player| player.token != token));
    let newcomer =
        |token| Player { name: Name::default(), token, is_computer: false, is_easy: false, counts: false };
    players.iter().cloned().chain(free_tokens.map(newcomer)).take(seats).collect()
}
