//! The saved form of a match. docs/saves.md describes it.

use std::collections::HashSet;

use recreo::input::Name;
use recreo::snakes::{Ending, Roll};
use serde::{Deserialize, Serialize};

use super::{Match, Player, RulesChoice, Setup, Token};

#[derive(Serialize, Deserialize)]
pub struct MatchSave {
    board: String,
    ending: String,
    players: Vec<PlayerSave>,
    draw: bool,
    /// The seat that starts, from 1. 0 until it is drawn.
    first: usize,
    rolls: String,
    tally: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
struct PlayerSave {
    name: String,
    token: Token,
    computer: bool,
}

impl MatchSave {
    pub fn of(game: &Match) -> Self {
        let Setup { rules, players, draws_starter } = game.setup();
        let save_player = |&Player { ref name, token, is_computer }: &Player| PlayerSave {
            name: name.as_str().into(),
            token,
            computer: is_computer,
        };
        Self {
            board: rules.board().to_string(),
            ending: rules.ending().code().into(),
            players: players.iter().map(save_player).collect(),
            draw: *draws_starter,
            first: game.first().map_or(0, |seat| seat + 1),
            rolls: Roll::write_all(&game.rolls()),
            tally: game.earlier_results.iter().map(|&wins| wins.try_into().unwrap_or(u32::MAX)).collect(),
        }
    }

    pub fn replay(self) -> Option<Match> {
        let (board, ending) = (self.board.parse().ok()?, Ending::from_code(&self.ending)?);
        let rules = RulesChoice { board, ending, players: self.players.len() }.rules().ok()?;
        let replay_player = |&PlayerSave { ref name, token, computer }: &PlayerSave| {
            Some(Player { name: Name::new(name).ok()?, token, is_computer: computer })
        };
        let players = self.players.iter().map(replay_player).collect::<Option<_>>()?;
        let setup = Setup { rules, players, draws_starter: self.draw };
        let mut game =
            Match::from_rolls(setup, self.first.checked_sub(1), &Roll::read_all(&self.rolls).ok()?).ok()?;
        game.earlier_results = self.tally.into_iter().map(u64::from).collect();

        let tokens: HashSet<_> = self.players.iter().map(|player| player.token).collect();
        (tokens.len() == rules.players() && game.earlier_results.len() == rules.players() + 1).then_some(game)
    }
}
