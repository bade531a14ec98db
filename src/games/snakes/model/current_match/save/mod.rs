//! The saved form of a match. docs/saves.md describes it.

mod version1;

use std::collections::HashSet;

use recreo::input::Name;
use recreo::snakes::{Ending, Roll};
use serde::{Deserialize, Serialize};

use super::Match;
use crate::games::snakes::model::{HOUSE_RULE_CODES, Player, RulesChoice, Setup, Token};
use crate::state::format::Migration;

/// Version 3 only adds fields. Its number keeps a release that lacks them from reading two dice as two moves.
pub const MIGRATIONS: &[Migration] = &[version1::upgrade, |data| Some(data.into())];

#[derive(Default, Serialize, Deserialize)]
pub struct MatchSave {
    board: String,
    ending: String,
    house: Vec<String>,
    #[serde(default)]
    choose: bool,
    players: Vec<PlayerSave>,
    draw: bool,
    /// The seat that starts, from 1. 0 until it is drawn.
    first: usize,
    tossed: bool,
    rolls: String,
    #[serde(default)]
    pending: String,
    typed_from: Option<usize>,
    tally: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
struct PlayerSave {
    name: String,
    token: Token,
    computer: bool,
    #[serde(default)]
    easy: bool,
    counts: bool,
    #[serde(default)]
    away: bool,
}

impl MatchSave {
    pub fn of(game: &Match) -> Self {
        let Setup { rules, players, draws_starter } = game.setup();
        let save_player =
            |(&Player { ref name, token, is_computer, is_easy, counts }, away): (&Player, bool)| PlayerSave {
                name: name.as_str().into(),
                token,
                computer: is_computer,
                easy: is_easy,
                counts,
                away,
            };
        let house = HOUSE_RULE_CODES.into_iter().filter(|&(rule, ..)| rules.house_rules().contains(rule));
        let [rolls, pending] = game.written_rolls();
        Self {
            board: rules.board().to_string(),
            ending: rules.ending().code().into(),
            house: house.map(|(_, name, _)| name.into()).collect(),
            choose: rules.has_choice_of_die(),
            players: players.iter().zip(game.away).map(save_player).collect(),
            draw: *draws_starter,
            first: game.first().map_or(0, |seat| seat + 1),
            tossed: game.was_tossed,
            rolls,
            pending,
            typed_from: game.typed_from,
            tally: game.earlier_results.iter().map(|&wins| wins.try_into().unwrap_or(u32::MAX)).collect(),
        }
    }

    pub fn replay(self) -> Option<Match> {
        let (rolls, pending) = (Roll::read_all(&self.rolls).ok()?, Roll::read_all(&self.pending).ok()?);
        let played = Match::from_rolls(self.setup()?, self.first.checked_sub(1), &rolls).ok()?;
        let mut game = played.with_pending(&pending).ok()?;
        game.away = std::array::from_fn(|seat| self.players.get(seat).is_some_and(|player| player.away));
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
            chooses_die: self.choose,
        };
        let rules = choice.rules().ok()?;
        let replay_player = |&PlayerSave { ref name, token, computer, easy, counts, .. }: &PlayerSave| {
            Some(Player { name: Name::new(name).ok()?, token, is_computer: computer, is_easy: easy, counts })
        };
        let players = self.players.iter().map(replay_player).collect::<Option<_>>()?;
        let tokens: HashSet<_> = self.players.iter().map(|player| player.token).collect();
        (tokens.len() == rules.players()).then_some(Setup { rules, players, draws_starter: self.draw })
    }
}
