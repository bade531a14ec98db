//! The user's preferences.

use std::convert::Infallible;

use recreo::bowling::{Handicap, PERFECT, Series};
use serde::{Deserialize, Serialize};

use super::format::LATEST_TIME;
use super::{Model, Transaction};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// A language's code, or `None` to follow the browser.
    pub language: Option<String>,
    pub speed: Speed,
    pub has_sound: bool,
    pub shows_chances: bool,
    pub reads_aloud: bool,
    pub uses_deck: bool,
    /// With `handicap`, the rule that a new bowling card starts with.
    pub uses_handicap: bool,
    pub handicap: Handicap,
    /// What a new series takes off an absent bowler's average, if it is not the usual.
    pub absent_less: Option<u16>,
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    #[default]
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
    ShowChances(bool),
    ReadAloud(bool),
    UseDeck(bool),
    UseHandicap(Option<Handicap>),
    UseAbsentLess(u16),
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
    chances: bool,
    #[serde(default)]
    aloud: bool,
    deck: bool,
    handicap: bool,
    basis: u16,
    percent: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    absent_less: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    csv: Option<CsvSeparator>,
    /// 0 for never.
    backup: u64,
}

impl Settings {
    pub fn handicap_rule(&self) -> Option<Handicap> {
        self.uses_handicap.then_some(self.handicap)
    }
}

impl Model for Settings {
    const NAME: &str = "settings";
    type Action = Action;
    type Refusal = Infallible;
    type Save = Save;

    fn apply(&mut self, action: Action, _: &mut Transaction) -> Result<(), Infallible> {
        match action {
            Action::ChooseLanguage(code) => self.language = Some(code.into()),
            Action::ChooseSpeed(speed) => self.speed = speed,
            Action::UseSound(is_on) => self.has_sound = is_on,
            Action::ShowChances(is_on) => self.shows_chances = is_on,
            Action::ReadAloud(is_on) => self.reads_aloud = is_on,
            Action::UseDeck(is_on) => self.uses_deck = is_on,
            Action::UseHandicap(rule) => {
                (self.uses_handicap, self.handicap) = (rule.is_some(), rule.unwrap_or(self.handicap));
            }
            Action::UseAbsentLess(pins) => self.absent_less = (pins != Series::ABSENT_LESS).then_some(pins),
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
            chances: self.shows_chances,
            aloud: self.reads_aloud,
            deck: self.uses_deck,
            handicap: self.uses_handicap,
            basis: self.handicap.basis(),
            percent: self.handicap.percent(),
            absent_less: self.absent_less,
            csv: self.csv_separator,
            backup: self.last_backup.unwrap_or(0),
        }
    }

    fn replay(save: Save) -> Option<Self> {
        (save.backup <= LATEST_TIME && save.absent_less <= Some(PERFECT)).then_some(Self {
            language: Some(save.lang).filter(|code| !code.is_empty()),
            speed: save.speed,
            has_sound: save.sound,
            shows_chances: save.chances,
            reads_aloud: save.aloud,
            uses_deck: save.deck,
            uses_handicap: save.handicap,
            handicap: Handicap::new(save.basis, save.percent)?,
            absent_less: save.absent_less,
            csv_separator: save.csv,
            last_backup: (save.backup > 0).then_some(save.backup),
        })
    }

    /// The time of the last backup is not a choice that could be lost.
    fn conflicts_with(&self, other: &Self) -> bool {
        let choices = |settings: &Self| Self { last_backup: None, ..settings.clone() };
        choices(self) != choices(other) && choices(self) != Self::default()
    }

    fn replace(&mut self, other: Self, _: &mut Transaction) -> Result<(), Infallible> {
        *self = Self { last_backup: self.last_backup.max(other.last_backup), ..other };
        Ok(())
    }
}
