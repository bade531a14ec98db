//! The saved form of a match. docs/saves.md describes it.

mod version1;

use std::collections::HashSet;

use recreo::input::Name;
use recreo::snakes::{Ending, Roll};
use serde::{Deserialize, Serialize};

use super::{HOUSE_RULE_CODES, Match, Player, RulesChoice, Setup, Token};
use crate::state::format::Migration;

pub const MIGRATIONS: &[Migration] = &[version1::upgrade];

#[derive(Serialize, Deserialize)]
pub struct MatchSave {
    board: String,
    ending: String,
    house: Vec<String>,
    players: Vec<PlayerSave>,
    draw: bool,
    /// The seat that starts, from 1. 0 until it is drawn.
    first: usize,
    tossed: bool,
    rolls: String,
    typed_from: Option<usize>,
    tally: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
struct PlayerSave {
    name: String,
    token: Token,
    computer: bool,
    counts: bool,
}

impl MatchSave {
    pub fn of(game: &Match) -> Self {
        let Setup { rules, players, draws_starter } = game.setup();
        let save_player = |&Player { ref name, token, is_computer, counts }: &Player| PlayerSave {
            name: name.as_str().into(),
            token,
            computer: is_computer,
            counts,
        };
        let house = HOUSE_RULE_CODES.into_iter().filter(|&(rule, ..)| rules.house_rules().contains(rule));
        Self {
            board: rules.board().to_string(),
            ending: rules.ending().code().into(),
            house: house.map(|(_, name, _)| name.into()).collect(),
            players: players.iter().map(save_player).collect(),
            draw: *draws_starter,
            first: game.first().map_or(0, |seat| seat + 1),
            tossed: game.was_tossed,
            rolls: Roll::write_all(&game.rolls()),
            typed_from: game.typed_from,
            tally: game.earlier_results.iter().map(|&wins| wins.try_into().unwrap_or(u32::MAX)).collect(),
        }
    }

    pub fn replay(self) -> Option<Match> {
        let rolls = Roll::read_all(&self.rolls).ok()?;
        let mut game = Match::from_rolls(self.setup()?, self.first.checked_sub(1), &rolls).ok()?;
        (game.was_tossed, game.typed_from) = (self.tossed, self.typed_from);
        game.earlier_results = self.tally.into_iter().map(u64::from).collect();
        (game.earlier_results.len() == self.players.len() + 1).then_some(game)
    }

    fn setup(&self) -> Option<Setup> {
        let house_rule = |saved: &String| {
            HOUSE_RULE_CODES.into_iter().find(|(_, name, _)| name == saved).map(|(rule, ..)| rule)
        };
        let choice = RulesChoice {
            board: self.board.parse().ok()?,
            ending: Ending::from_code(&self.ending)?,
            players: self.players.len(),
            house_rules: self.house.iter().map(house_rule).collect::<Option<_>>()?,
        };
        let rules = choice.rules().ok()?;
        let replay_player = |&PlayerSave { ref name, token, computer, counts }: &PlayerSave| {
            Some(Player { name: Name::new(name).ok()?, token, is_computer: computer, counts })
        };
        let players = self.players.iter().map(replay_player).collect::<Option<_>>()?;
        let tokens: HashSet<_> = self.players.iter().map(|player| player.token).collect();
        (tokens.len() == rules.players()).then_some(Setup { rules, players, draws_starter: self.draw })
    }
}
