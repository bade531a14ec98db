//! Every sentence that the page shows. `phrases` declares them, and each language has a folder that fills
//! them in: one that lacks a phrase doesn't compile. A folder's `loading.html` has the few lines that show
//! before the app runs, which index.html includes.

mod phrases;

#[cfg(test)]
mod tests;

use phrases::{
    BowlingText, ClassText, CommonText, ImportText, LaneText, OddsText, RouletteText, SettingsText,
    SnakesText, StandingsText, SystemsText,
};

use crate::games::bowling::reader::Words;

mod en;
mod es;

/// The first is for browsers that ask for none of them.
pub const LANGUAGES: &[&Language] = &[&en::LANGUAGE, &es::LANGUAGE];

pub struct Language {
    /// As in links and saves.
    pub code: &'static str,
    /// In the language itself.
    pub name: &'static str,
    /// For numbers, dates, lists and the order of names.
    pub locale: &'static str,
    pub common: CommonText,
    pub settings: SettingsText,
    pub odds: OddsText,
    pub bowling: BowlingText,
    pub standings: StandingsText,
    pub import: ImportText,
    /// The words by which files in this language are read.
    pub reader: Words,
    pub lane: LaneText,
    pub snakes: SnakesText,
    pub roulette: RouletteText,
    pub systems: SystemsText,
    pub class: ClassText,
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl Language {
    /// Takes `es` as well as `es-MX`.
    pub fn find(tag: &str) -> Option<&'static Self> {
        let code = tag.split('-').next()?;
        LANGUAGES.iter().copied().find(|language| language.code.eq_ignore_ascii_case(code))
    }
}

/// Writes figures as the reader's language does. On the page, that is `Intl`'s work.
pub trait Numbers {
    fn whole(&self, number: u64) -> String;
    fn money(&self, amount: u64) -> String;
}

/// An error that can be put into words. Errors stay typed until they are shown.
pub trait Explain {
    fn explain(&self, language: &Language, numbers: &dyn Numbers) -> String;
}
