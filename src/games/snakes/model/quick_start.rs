//! Games that start with one tap.

use rand::SeedableRng;
use rand::rngs::SmallRng;
use recreo::snakes::{Board, Ending, HouseRule, Rules};

use super::setup::fill_seats;
use super::{Length, Player, RulesChoice, Setup, surprise};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuickStart {
    Computer,
    Little,
    Family,
    Surprise(Length),
}

impl QuickStart {
    pub const ALL: [Self; 4] = [Self::Computer, Self::Little, Self::Family, Self::Surprise(Length::Medium)];

    /// Its name in links.
    pub fn code(self) -> &'static str {
        match self {
            Self::Computer => "computer",
            Self::Little => "little",
            Self::Family => "family",
            Self::Surprise(_) => "surprise",
        }
    }

    /// This game for the people of `current`. `seed` picks the surprise board.
    pub fn setup(self, current: &Setup, seed: u64) -> Setup {
        let on = |board| RulesChoice { board, ..RulesChoice::default() };
        let choice = match self {
            Self::Computer => return against_computer(current),
            Self::Little => on(Board::LITTLE),
            Self::Family => RulesChoice { ending: Ending::Exact, ..on(Board::CLASSIC) }
                .with_house_rule(HouseRule::SixAgain, true),
            Self::Surprise(length) => on(surprise::draw(length, &mut SmallRng::seed_from_u64(seed))),
        };
        let people: Vec<_> = current.players.iter().filter(|player| !player.is_computer).cloned().collect();
        let players = people.len().max(*Rules::PLAYERS.start());
        let rules =
            RulesChoice { players, ..choice }.rules().expect("these boards take any number of players");
        Setup { rules, players: fill_seats(&people, players), ..*current }
    }
}

/// The first person of `current`, and the computer.
fn against_computer(current: &Setup) -> Setup {
    let first_of = |is_computer| current.players.iter().find(|player| player.is_computer == is_computer);
    let known: Vec<Player> =
        first_of(false).into_iter().chain(first_of(false).and(first_of(true))).cloned().collect();
    let rules = Rules::default();
    let mut players = fill_seats(&known, rules.players());
    players[1].is_computer = true;
    Setup { rules, players, ..*current }
}
