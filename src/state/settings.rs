//! The user's preferences for the whole page. Each game keeps its own in a model of its own.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::format::{LATEST_TIME, Migration};
use super::{Model, Transaction};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// A language's code, or `None` to follow the browser.
    pub language: Option<String>,
    pub speed: Speed,
    pub has_sound: bool,
    pub reads_aloud: bool,
    /// `None` to follow the browser's language.
    pub csv_separator: Option<CsvSeparator>,
    pub last_backup: Option<u64>,
}

/// What lies between the cells of a CSV file. With semicolons, its numbers have decimal commas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CsvSeparator {
    Comma,
    Semicolon,
}

/// How fast animations play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Normal,
    Fast,
    Immediate,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Fast, Self::Immediate];
}

#[derive(Clone, Debug)]
pub enum Action {
    ChooseLanguage(&'static str),
    ChooseSpeed(Speed),
    UseSound(bool),
    ReadAloud(bool),
    ChooseCsvSeparator(CsvSeparator),
    /// A backup was made at this time.
    NoteBackup(u64),
}

#[derive(Serialize, Deserialize)]
pub struct Save {
    /// Empty to follow the browser.
    lang: String,
    speed: Speed,
    sound: bool,
    #[serde(default)]
    aloud: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    csv: Option<CsvSeparator>,
    /// 0 for never.
    backup: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            speed: Speed::Normal,
            has_sound: true,
            reads_aloud: false,
            csv_separator: None,
            last_backup: None,
        }
    }
}

impl Model for Settings {
    const NAME: &str = "settings";
    /// Version 1 had the games' preferences too. See [`Model::WAS_IN_SETTINGS`].
    const MIGRATIONS: &[Migration] = &[|data| Some(data.into())];
    type Action = Action;
    type Refusal = Infallible;
    type Save = Save;

    fn apply(&mut self, action: Action, _: &mut Transaction) -> Result<(), Infallible> {
        match action {
            Action::ChooseLanguage(code) => self.language = Some(code.into()),
            Action::ChooseSpeed(speed) => self.speed = speed,
            Action::UseSound(is_on) => self.has_sound = is_on,
            Action::ReadAloud(is_on) => self.reads_aloud = is_on,
            Action::ChooseCsvSeparator(separator) => self.csv_separator = Some(separator),
            Action::NoteBackup(time) => self.last_backup = Some(time),
        }
        Ok(())
    }

    fn to_save(&self) -> Save {
        Save {
            lang: self.language.clone().unwrap_or_default(),
            speed: self.speed,
            sound: self.has_sound,
            aloud: self.reads_aloud,
            csv: self.csv_separator,
            backup: self.last_backup.unwrap_or(0),
        }
    }

    fn replay(save: Save) -> Option<Self> {
        (save.backup <= LATEST_TIME).then_some(Self {
            language: Some(save.lang).filter(|code| !code.is_empty()),
            speed: save.speed,
            has_sound: save.sound,
            reads_aloud: save.aloud,
            csv_separator: save.csv,
            last_backup: (save.backup > 0).then_some(save.backup),
        })
    }

    /// Neither the language nor the time of the last backup could be lost, as a restore keeps them.
    fn conflicts_with(&self, other: &Self) -> bool {
        let choices = |settings: &Self| Self { language: None, last_backup: None, ..settings.clone() };
        choices(self) != choices(other) && choices(self) != Self::default()
    }

    fn replace(&mut self, other: Self, _: &mut Transaction) -> Result<(), Infallible> {
        let language = self.language.take().or(other.language);
        *self = Self { language, last_backup: self.last_backup.max(other.last_backup), ..other };
        Ok(())
    }
}
