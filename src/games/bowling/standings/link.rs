//! The parameters of `#/bowling/standings`.

use recreo::bowling::NaiveDate;
use recreo::input::Name;

use super::{LeagueTerms, TermsField, TermsForm};
use crate::games::bowling::card::Refusal;
use crate::state::link::{BadParam, Link};
use crate::state::value::{read_date, read_name};

/// What the page is about.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Subject {
    #[default]
    League,
    Team(Name),
    Night(NaiveDate),
    Person(Name),
}

impl Subject {
    pub fn from_link(link: &Link) -> Result<Self, BadParam<Refusal>> {
        let name = |param| link.read::<_, Refusal, _>(param, read_name);
        let night = link.read::<_, Refusal, _>("night", read_date)?.map(Self::Night);
        Ok(name("team")?.map(Self::Team).or(night).or(name("person")?.map(Self::Person)).unwrap_or_default())
    }

    pub fn add_to(&self, link: Link) -> Link {
        match self {
            Self::League => link,
            Self::Team(name) => link.with("team", name.as_str()),
            Self::Night(date) => link.with("night", date),
            Self::Person(name) => link.with("person", name.as_str()),
        }
    }
}

impl LeagueTerms {
    /// `None` if the link has none of them. If it has any, the rest are the defaults, so that a link always
    /// gives the same table.
    pub fn from_link(link: &Link) -> Result<Option<Self>, BadParam<Refusal>> {
        let given = || TermsField::ALL.into_iter().filter_map(|field| Some((field, link.get(field.name())?)));
        let form = given()
            .fold(TermsForm::from(Self::default()), |form, (field, text)| form.with_text(field, text.into()));
        let terms = form.terms().map_err(|(field, refusal)| link.refuse(field.name(), refusal))?;
        Ok(given().next().map(|_| terms))
    }

    pub fn add_to(self, link: Link) -> Link {
        let form = TermsForm::from(self);
        let filled = TermsField::ALL.into_iter().filter(|&field| !form.text(field).is_empty());
        filled.fold(link, |link, field| link.with(field.name(), form.text(field)))
    }
}
