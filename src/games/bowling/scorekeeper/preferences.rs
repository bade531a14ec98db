use recreo::bowling::{Handicap, PERFECT, Series};
use serde::{Deserialize, Serialize};

use crate::state::GamePreferences;

/// How balls are entered, and the terms that a new series starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    #[serde(rename = "deck")]
    pub uses_deck: bool,
    #[serde(rename = "handicap")]
    uses_handicap: bool,
    basis: u16,
    percent: u16,
    /// What is taken off an absent bowler's average, if it is not the usual.
    pub(super) absent_less: Option<u16>,
}

impl Default for Preferences {
    fn default() -> Self {
        let (basis, percent) = (Handicap::default().basis(), Handicap::default().percent());
        Self { uses_deck: false, uses_handicap: false, basis, percent, absent_less: None }
    }
}

impl GamePreferences for Preferences {
    const NAME: &str = "bowling-preferences";
    const WAS_IN_SETTINGS: bool = true;

    fn is_valid(&self) -> bool {
        Handicap::new(self.basis, self.percent).is_some() && self.absent_less <= Some(PERFECT)
    }
}

impl Preferences {
    /// The handicap rule that was last in use, even if handicaps are now off.
    pub fn last_rule(&self) -> Handicap {
        Handicap::new(self.basis, self.percent).unwrap_or_default()
    }

    pub fn rule(&self) -> Option<Handicap> {
        self.uses_handicap.then(|| self.last_rule())
    }

    pub fn with_deck(self, uses_deck: bool) -> Self {
        Self { uses_deck, ..self }
    }

    /// Takes on whichever terms differ between `old` and `new`.
    pub fn following(mut self, old: &Series, new: &Series) -> Self {
        if new.rule != old.rule {
            let rule = new.rule.unwrap_or(self.last_rule());
            (self.uses_handicap, self.basis, self.percent) =
                (new.rule.is_some(), rule.basis(), rule.percent());
        }
        if new.absent_less != old.absent_less {
            self.absent_less = Some(new.absent_less).filter(|&pins| pins != Series::ABSENT_LESS);
        }
        self
    }
}
