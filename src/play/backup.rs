//! Everything but the roulette sitting, in one file. A sitting in it would let a player undo a spin.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::bowling::{History, Scorer};
use super::save::{self, Damage, Saved, VERSION};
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

impl Backup {
    /// Each part is a whole save, so that it goes through the same checks and migrations as one.
    pub fn encode(&self) -> String {
        format!(
            r#"{{"version":{VERSION},"data":{{"settings":{},"bowling":{},"history":{},"snakes":{},"board":{}}}}}"#,
            self.settings.encode(),
            self.bowling.encode(),
            self.history.encode(),
            self.snakes.encode(),
            self.board.encode(),
        )
    }

    pub fn decode(text: &str) -> Result<Self, Damage> {
        #[derive(Deserialize)]
        struct Parts<'a> {
            #[serde(borrow)]
            settings: &'a RawValue,
            bowling: &'a RawValue,
            history: &'a RawValue,
            snakes: &'a RawValue,
            board: &'a RawValue,
        }
        let parts: Parts = serde_json::from_str(save::open(text)?).map_err(|_| Damage::Broken)?;
        Ok(Self {
            settings: Saved::decode(parts.settings.get())?,
            bowling: Saved::decode(parts.bowling.get())?,
            history: Saved::decode(parts.history.get())?,
            snakes: Saved::decode(parts.snakes.get())?,
            board: Saved::decode(parts.board.get())?,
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
