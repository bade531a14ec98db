use miniserde::{Deserialize, Serialize};
use recreo::input::Name;
use recreo::snakes::{Ending, Roll, Rules};

use super::{Match, OwnBoard, Player, Setup, Token};
use crate::old::play::save::Saved;

#[derive(Serialize, Deserialize)]
pub struct Record {
    board: String,
    ending: String,
    players: Vec<PlayerRecord>,
    draw: bool,
    /// The seat that starts, from 1. 0 until it is drawn.
    first: u64,
    rolls: String,
    tally: Vec<u64>,
}

#[derive(Serialize, Deserialize)]
struct PlayerRecord {
    name: String,
    token: String,
    computer: bool,
}

impl Saved for Match {
    const KEY: &str = "recreo:snakes";
    type Record = Record;

    fn to_record(&self) -> Record {
        let Setup { rules, players, draws_starter } = &self.setup;
        let player = |player: &Player| PlayerRecord {
            name: player.name.as_str().into(),
            token: player.token.code().into(),
            computer: player.is_computer,
        };
        Record {
            board: rules.board().to_string(),
            ending: rules.ending().code().into(),
            players: players.iter().map(player).collect(),
            draw: *draws_starter,
            first: self.first().map_or(0, |seat| seat as u64 + 1),
            rolls: Roll::write_all(&self.rolls()),
            tally: self.tally.clone(),
        }
    }

    fn from_record(record: Record) -> Option<Self> {
        let ending = Ending::from_code(&record.ending)?;
        let rules = Rules::new(record.board.parse().ok()?, ending, record.players.len()).ok()?;
        let mut players: Vec<Player> = Vec::new();
        for PlayerRecord { name, token, computer } in record.players {
            let token = Token::ALL.into_iter().find(|known| known.code() == token)?;
            if players.iter().any(|player| player.token == token) {
                return None;
            }
            players.push(Player { name: Name::new(&name).ok()?, token, is_computer: computer });
        }
        let setup = Setup { rules, players, draws_starter: record.draw };
        let first = usize::try_from(record.first).ok()?.checked_sub(1);
        let replayed = Self::replay(setup, first, Roll::read_all(&record.rolls).ok()?).ok()?;
        let tally_fits = record.tally.len() == replayed.tally.len()
            && record.tally.iter().all(|&wins| wins < u32::MAX.into());
        tally_fits.then_some(Self { tally: record.tally, ..replayed })
    }

    fn is_in_progress(&self) -> bool {
        let is_under_way = !self.moves.is_empty() && self.game.outcome().is_none();
        is_under_way || self.tally.iter().any(|&wins| wins > 0)
    }
}

impl Saved for OwnBoard {
    const KEY: &str = "recreo:board";
    type Record = String;

    fn to_record(&self) -> String {
        self.0.listing()
    }

    fn from_record(record: String) -> Option<Self> {
        record.parse().ok().map(Self)
    }
}
