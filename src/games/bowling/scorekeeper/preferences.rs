use std::convert::Infallible;

use recreo::bowling::{Handicap, PERFECT, Series};
use serde::{Deserialize, Serialize};

use crate::state::{Model, Transaction};

/// How balls are entered, and the terms that a new series starts with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub uses_deck: bool,
    uses_handicap: bool,
    /// The rule that was last in use, even if handicaps are now off.
    pub last_rule: Handicap,
    /// What is taken off an absent bowler's average, if it is not the usual.
    absent_less: Option<u16>,
}

#[derive(Clone, Copy, Debug)]
pub enum Preference {
    Deck(bool),
    Handicap(Option<Handicap>),
    AbsentLess(u16),
}

#[derive(Serialize, Deserialize)]
pub struct Save {
    deck: bool,
    handicap: bool,
    basis: u16,
    percent: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    absent_less: Option<u16>,
}

impl Preferences {
    pub fn rule(&self) -> Option<Handicap> {
        self.uses_handicap.then_some(self.last_rule)
    }

    pub fn absent_less(&self) -> u16 {
        self.absent_less.unwrap_or(Series::ABSENT_LESS)
    }
}

impl Model for Preferences {
    const NAME: &str = "bowling-preferences";
    const WAS_IN_SETTINGS: bool = true;
    type Action = Preference;
    type Refusal = Infallible;
    type Save = Save;

    fn apply(&mut self, chosen: Preference, _: &mut Transaction) -> Result<(), Infallible> {
        match chosen {
            Preference::Deck(is_on) => self.uses_deck = is_on,
            Preference::Handicap(rule) => {
                (self.uses_handicap, self.last_rule) = (rule.is_some(), rule.unwrap_or(self.last_rule));
            }
            Preference::AbsentLess(pins) => self.absent_less = (pins != Series::ABSENT_LESS).then_some(pins),
        }
        Ok(())
    }

    fn to_save(&self) -> Save {
        Save {
            deck: self.uses_deck,
            handicap: self.uses_handicap,
            basis: self.last_rule.basis(),
            percent: self.last_rule.percent(),
            absent_less: self.absent_less,
        }
    }

    fn replay(save: Save) -> Option<Self> {
        (save.absent_less <= Some(PERFECT)).then_some(Self {
            uses_deck: save.deck,
            uses_handicap: save.handicap,
            last_rule: Handicap::new(save.basis, save.percent)?,
            absent_less: save.absent_less,
        })
    }
}
