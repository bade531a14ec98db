use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use crate::browser::intl::Formatter;
use crate::text::{Explain, Language, Numbers};

/// The reader's language: its phrases, as in `text.bowling.total`, and its way of writing figures.
#[derive(Clone)]
pub struct Text {
    pub language: &'static Language,
    pub format: Rc<Formatter>,
}

#[hook]
pub fn use_text() -> Text {
    use_context().expect("the shell provides the language")
}

impl Text {
    pub fn new(language: &'static Language) -> Self {
        Self { language, format: Formatter::new(language.locale).into() }
    }

    pub fn explain(&self, error: &dyn Explain) -> String {
        error.explain(self.language, &*self.format)
    }

    /// "About 1 in 900,000", for a chance short of certainty that is too small or too large for a percentage.
    pub fn chance_in_words(&self, chance: f64) -> Option<String> {
        let odds = &self.odds;
        let one_in = |chance: f64| self.format.roughly(chance.recip());
        match (chance, 1.0 - chance) {
            (0.0, _) => None,
            (..1e-9, _) => Some(odds.under_one_in_a_billion.into()),
            (..1e-4, _) => Some(odds.one_in(&one_in(chance))),
            (_, ..1e-9) => Some(odds.all_but_certain.into()),
            (_, miss @ ..=1e-3) => Some(odds.all_but_one_in(&one_in(miss))),
            _ => None,
        }
    }

    /// Why the field called `label` is refused.
    pub fn explain_field(&self, label: &str, error: &dyn Explain) -> String {
        format!("{label}: {}", self.explain(error))
    }
}

impl Deref for Text {
    type Target = Language;

    fn deref(&self) -> &Language {
        self.language
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language
    }
}

impl Numbers for Formatter {
    fn whole(&self, number: u64) -> String {
        self.whole(number)
    }

    fn money(&self, amount: u64) -> String {
        self.money(amount)
    }
}
