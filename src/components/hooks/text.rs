use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use crate::browser::intl::Formatter;
use crate::text::{Explain, Language, Numbers};

/// The reader's language: its phrases, as in `text.common.undo`, and its way of writing figures.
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

    /// The same language, with more digits in its means and percentages.
    pub fn with_more_digits(&self) -> Self {
        Self { format: Formatter::new(self.locale).with_more_digits().into(), ..*self }
    }

    pub fn explain(&self, error: &dyn Explain) -> String {
        error.explain(self.language, &*self.format)
    }

    /// A share or a chance, as a percentage, or in words if it is too near 0 or 1 for that.
    pub fn chance(&self, chance: f64) -> String {
        let one_in = |chance: f64| self.format.roughly(chance.recip());
        self.odds.in_words(chance, one_in).unwrap_or_else(|| self.format.percent(chance))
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
        self.language == other.language && self.format.has_more_digits == other.format.has_more_digits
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
