//! Everything but the roulette sitting, in one file. A sitting in it would let a player undo a spin.

use miniserde::{Deserialize, Serialize};

use super::bowling::{History, Scorer};
use super::save::{self, Damage, Saved};
use super::settings::Settings;
use super::snakes::{Match, OwnBoard};

pub const MAX_MEGABYTES: u64 = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backup {
    pub settings: Settings,
    pub bowling: Scorer,
    pub history: History,
    pub snakes: Match,
    pub board: OwnBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLarge,
    Damaged(Damage),
    HistoryFull,
    NotStored,
}

/// Each part is the record of a save, and goes through the same checks.
#[derive(Serialize, Deserialize)]
struct Record {
    settings: <Settings as Saved>::Record,
    bowling: <Scorer as Saved>::Record,
    history: <History as Saved>::Record,
    snakes: <Match as Saved>::Record,
    board: <OwnBoard as Saved>::Record,
}

impl Backup {
    pub fn encode(&self) -> String {
        save::seal(&Record {
            settings: self.settings.to_record(),
            bowling: self.bowling.to_record(),
            history: self.history.to_record(),
            snakes: self.snakes.to_record(),
            board: self.board.to_record(),
        })
    }

    pub fn decode(text: &str) -> Result<Self, Damage> {
        Self::from_record(save::open(text)?).ok_or(Damage::Broken)
    }

    fn from_record(record: Record) -> Option<Self> {
        Some(Self {
            settings: Saved::from_record(record.settings)?,
            bowling: Saved::from_record(record.bowling)?,
            history: Saved::from_record(record.history)?,
            snakes: Saved::from_record(record.snakes)?,
            board: Saved::from_record(record.board)?,
        })
    }

    /// Whether restoring `incoming` would replace anything that someone has changed here.
    pub fn conflicts_with(&self, incoming: &Self) -> bool {
        let fresh = Self::default().replaceable();
        let parts = self.replaceable().into_iter().zip(incoming.replaceable()).zip(fresh);
        parts.into_iter().any(|((here, there), fresh)| here != there && here != fresh)
    }

    fn replaceable(&self) -> [String; 4] {
        let settings = Settings { last_backup: None, ..self.settings };
        [settings.encode(), self.bowling.encode(), self.snakes.encode(), self.board.encode()]
    }

    /// These saves with the history of `incoming` merged in, and with the rest of it if `replaces`.
    pub fn restored(&self, incoming: &Self, replaces: bool) -> Result<Self, Refusal> {
        let mut restored = if replaces { incoming.clone() } else { self.clone() };
        restored.settings.last_backup = self.settings.last_backup.max(incoming.settings.last_backup);
        restored.history = self.history.clone();
        let displaced =
            self.bowling.retired().filter(|_| restored.bowling.retired() != self.bowling.retired());
        if let Some(card) = displaced {
            restored.history.file(card).map_err(|_| Refusal::HistoryFull)?;
        }
        restored.history.merge(&incoming.history).map_err(|_| Refusal::HistoryFull)?;
        Ok(restored)
    }
}
