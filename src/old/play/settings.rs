use miniserde::{Deserialize, Serialize};
use recreo::bowling::Handicap;

use super::save::{LATEST_TIME, Saved};
use crate::old::lang::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    #[default]
    Normal,
    Fast,
    Immediate,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Fast, Self::Immediate];

    pub fn code(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Fast => "fast",
            Self::Immediate => "immediate",
        }
    }

    /// How long a motion takes, in hundredths of its normal time.
    pub fn pace(self) -> u32 {
        match self {
            Self::Normal => 100,
            Self::Fast => 40,
            Self::Immediate => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub lang: Option<Lang>,
    pub speed: Speed,
    pub sound: bool,
    pub shows_chances: bool,
    pub uses_deck: bool,
    pub uses_handicap: bool,
    pub handicap: Handicap,
    pub last_backup: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub struct Record {
    /// Empty to follow the browser.
    lang: String,
    speed: String,
    sound: bool,
    chances: bool,
    deck: bool,
    handicap: bool,
    basis: u64,
    percent: u64,
    /// 0 for never.
    backup: u64,
}

impl Saved for Settings {
    const KEY: &str = "recreo:settings";
    type Record = Record;

    fn to_record(&self) -> Record {
        Record {
            lang: self.lang.map_or("", Lang::code).into(),
            speed: self.speed.code().into(),
            sound: self.sound,
            chances: self.shows_chances,
            deck: self.uses_deck,
            handicap: self.uses_handicap,
            basis: self.handicap.basis().into(),
            percent: self.handicap.percent().into(),
            backup: self.last_backup.unwrap_or(0),
        }
    }

    fn from_record(record: Record) -> Option<Self> {
        (record.backup <= LATEST_TIME).then_some(Self {
            lang: if record.lang.is_empty() { None } else { Some(Lang::from_tag(&record.lang)?) },
            speed: Speed::ALL.into_iter().find(|speed| speed.code() == record.speed)?,
            sound: record.sound,
            shows_chances: record.chances,
            uses_deck: record.deck,
            uses_handicap: record.handicap,
            handicap: Handicap::new(record.basis.try_into().ok()?, record.percent.try_into().ok()?)?,
            last_backup: (record.backup > 0).then_some(record.backup),
        })
    }
}
