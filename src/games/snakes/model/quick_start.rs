//! Games that start with one tap.

use rand::SeedableRng;
use rand::rngs::SmallRng;
use recreo::snakes::{Board, Ending, HouseRule};

use super::boards::surprise;
use super::setup::fill_seats;
use super::{Length, Player, RulesChoice, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuickStart {
    Computer,
    Little,
    Family,
    Choose(Opponent),
    Surprise(Length),
}

/// Whom a game with a choice of die is played against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// The players of the saved game.
    Same,
    Easy,
    Best,
}

impl Opponent {
    pub const ALL: [Self; 3] = [Self::Same, Self::Easy, Self::Best];

    /// Its value in links.
    pub fn code(self) -> &'static str {
        match self {
            Self::Same => "same",
            Self::Easy => "easy",
            Self::Best => "best",
        }
    }
}

impl QuickStart {
    pub const ALL: [Self; 5] = [
        Self::Computer,
        Self::Little,
        Self::Family,
        Self::Choose(Opponent::Same),
        Self::Surprise(Length::Medium),
    ];

    /// Its name in links.
    pub fn code(self) -> &'static str {
        match self {
            Self::Computer => "computer",
            Self::Little => "little",
            Self::Family => "family",
            Self::Choose(_) => "choose",
            Self::Surprise(_) => "surprise",
        }
    }

    /// This game for the players of `current`. `seed` picks the surprise board.
    pub fn setup(self, current: &Setup, seed: u64) -> Setup {
        let on = |board, ending| RulesChoice { board, ending, ..RulesChoice::default() };
        let choice = match self {
            Self::Computer => RulesChoice::default(),
            // To a small child, whoever reaches the trophy first has won.
            Self::Little => on(Board::LITTLE, Ending::First),
            Self::Family => on(Board::CLASSIC, Ending::Exact).with_house_rule(HouseRule::SixAgain, true),
            // On the default board, the higher die is nearly always the better.
            Self::Choose(_) => RulesChoice { chooses_die: true, ..on(Board::CLASSIC, Ending::Exact) },
            Self::Surprise(length) => {
                on(surprise::draw(length, &mut SmallRng::seed_from_u64(seed)), Ending::default())
            }
        };
        let players = match self {
            Self::Computer | Self::Choose(Opponent::Best) => against_computer(current, false),
            Self::Choose(Opponent::Easy) => against_computer(current, true),
            _ => current.players.clone(),
        };
        let rules = RulesChoice { players: players.len(), ..choice }.rules();
        Setup { rules: rules.expect("these boards take any number of players"), players, ..*current }
    }
}

/// The first person of `current`, and the computer.
fn against_computer(current: &Setup, is_easy: bool) -> Vec<Player> {
    let first_of = |is_computer| current.players.iter().find(|player| player.is_computer == is_computer);
    let known: Vec<Player> =
        first_of(false).into_iter().chain(first_of(false).and(first_of(true))).cloned().collect();
    let mut players = fill_seats(&known, 2);
    (players[1].is_computer, players[1].is_easy) = (true, is_easy);
    players
}
