//! Version 1 had no house rules, and its tokens were shapes.

use serde::Deserialize;

use super::{MatchSave, PlayerSave, Token};
use crate::state::format::migrate;

#[derive(Deserialize)]
struct OldMatch {
    board: String,
    ending: String,
    players: Vec<OldPlayer>,
    draw: bool,
    first: usize,
    rolls: String,
    tally: Vec<u32>,
}

#[derive(Deserialize)]
struct OldPlayer {
    name: String,
    token: String,
    computer: bool,
}

pub fn upgrade(data: &str) -> Option<String> {
    migrate(data, |OldMatch { board, ending, players, draw, first, rolls, tally }| {
        let players = players.into_iter().map(upgrade_player).collect::<Option<_>>()?;
        Some(MatchSave { board, ending, players, draw, first, rolls, tally, ..MatchSave::default() })
    })
}

/// Each shape becomes the animal of its colour.
fn upgrade_player(OldPlayer { name, token, computer }: OldPlayer) -> Option<PlayerSave> {
    let token = match token.as_str() {
        "circle" => Token::Fox,
        "square" => Token::Elephant,
        "triangle" => Token::Frog,
        "star" => Token::Chick,
        "heart" => Token::Rabbit,
        "diamond" => Token::Owl,
        _ => return None,
    };
    Some(PlayerSave { name, token, computer, easy: false, counts: false, away: false })
}
