use recreo::input::Name;
use recreo::snakes::Rules;

/// Tokens differ by shape as well as colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    pub fn code(self) -> &'static str {
        ["circle", "square", "triangle", "star", "heart", "diamond"][self as usize]
    }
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
        Self { rules: Rules::default(), players: Vec::new(), draws_starter: true }
            .with_rules(Rules::default())
    }
}

impl Setup {
    /// The same players, as far as `rules` has seats for them. New seats get a free token.
    pub fn with_rules(&self, rules: Rules) -> Self {
        let mut players = self.players.clone();
        for token in Token::ALL {
            if players.iter().all(|player| player.token != token) {
                players.push(Player { name: Name::default(), token, is_computer: false });
            }
        }
        players.truncate(rules.players());
        Self { rules, players, draws_starter: self.draws_starter }
    }

    /// Whoever had `token` gets the one that `seat` had.
    pub fn give_token(&mut self, seat: usize, token: Token) {
        let freed = self.players[seat].token;
        for player in self.players.iter_mut().filter(|player| player.token == token) {
            player.token = freed;
        }
        self.players[seat].token = token;
    }
}
