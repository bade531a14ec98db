//! The dates and the points of the standings, and how they are typed.

use recreo::bowling::{NaiveDate, Points, PointsRule};
use serde::{Deserialize, Serialize};

use crate::games::bowling::card::Refusal;
use crate::state::GamePreferences;
use crate::state::value::read_date;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "TermsForm", try_from = "TermsForm")]
pub struct LeagueTerms {
    /// Both days are included. `None` is no limit.
    pub from: Option<NaiveDate>,
    pub to: Option<NaiveDate>,
    pub rule: PointsRule,
}

/// The terms as text, which is how the form, a link and a save all have them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TermsForm {
    from: String,
    to: String,
    per_game: String,
    per_series: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TermsField {
    From,
    To,
    PerGame,
    PerSeries,
}

impl GamePreferences for LeagueTerms {
    const NAME: &str = "standings-terms";
}

impl LeagueTerms {
    pub fn has_dates(self) -> bool {
        self.from.or(self.to).is_some()
    }

    pub fn on_all_dates(self) -> Self {
        Self { from: None, to: None, ..self }
    }

    pub fn includes(self, date: NaiveDate) -> bool {
        self.from.is_none_or(|from| from <= date) && self.to.is_none_or(|to| date <= to)
    }
}

impl TermsField {
    pub const ALL: [Self; 4] = [Self::From, Self::To, Self::PerGame, Self::PerSeries];

    /// Its parameter in a link, and its `data-field`.
    pub fn name(self) -> &'static str {
        match self {
            Self::From => "from",
            Self::To => "to",
            Self::PerGame => "per-game",
            Self::PerSeries => "per-series",
        }
    }

    pub fn is_date(self) -> bool {
        matches!(self, Self::From | Self::To)
    }
}

impl TermsForm {
    pub fn text(&self, field: TermsField) -> &str {
        match field {
            TermsField::From => &self.from,
            TermsField::To => &self.to,
            TermsField::PerGame => &self.per_game,
            TermsField::PerSeries => &self.per_series,
        }
    }

    pub fn with_text(self, field: TermsField, text: String) -> Self {
        match field {
            TermsField::From => Self { from: text, ..self },
            TermsField::To => Self { to: text, ..self },
            TermsField::PerGame => Self { per_game: text, ..self },
            TermsField::PerSeries => Self { per_series: text, ..self },
        }
    }

    /// The terms, or the first field that is refused.
    pub fn terms(&self) -> Result<LeagueTerms, (TermsField, Refusal)> {
        let date = |field| {
            let text = Some(self.text(field)).filter(|text| !text.trim().is_empty());
            text.map(read_date).transpose().map_err(|error| (field, error.into()))
        };
        let points = |field| Points::read(self.text(field)).ok_or((field, Refusal::Points));
        let (from, to) = (date(TermsField::From)?, date(TermsField::To)?);
        if let Some((from, to)) = from.zip(to).filter(|(from, to)| to < from) {
            return Err((TermsField::To, Refusal::DatesReversed { from, to }));
        }
        let rule =
            PointsRule { per_game: points(TermsField::PerGame)?, per_series: points(TermsField::PerSeries)? };
        Ok(LeagueTerms { from, to, rule })
    }
}

impl From<LeagueTerms> for TermsForm {
    fn from(LeagueTerms { from, to, rule }: LeagueTerms) -> Self {
        let [from, to] = [from, to].map(|date| date.map(|date| date.to_string()).unwrap_or_default());
        Self { from, to, per_game: rule.per_game.to_string(), per_series: rule.per_series.to_string() }
    }
}

impl TryFrom<TermsForm> for LeagueTerms {
    type Error = &'static str;

    fn try_from(form: TermsForm) -> Result<Self, &'static str> {
        form.terms().map_err(|(field, _)| field.name())
    }
}
