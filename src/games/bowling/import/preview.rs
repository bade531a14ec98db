//! What the import page shows of a text, and how the user's answers change it.

use std::rc::Rc;

use recreo::bowling::{Format, NaiveDate};

use super::Imports;
use super::listing::{Defaults, Listing};
use crate::games::bowling::card::Refusal;
use crate::games::bowling::reader::{
    Calendar, DateAnswers, DateOrder, Doubt, NumbersAre, Proposal, Role, Row, Season, Source, Vocabulary,
};
use crate::state::value::{ValueError, read_date, read_name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub source: Rc<Source>,
    /// For each column of a table, the role that the user has given it.
    pub chosen: Vec<Option<Role>>,
    pub roles: Vec<Proposal>,
    pub answers: Answers,
    rows: Rc<[Row]>,
    pub calendar: Calendar,
    pub listing: Rc<Listing>,
}

/// What the user has said, apart from roles. It holds while a text is mended, but not for another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    pub numbers: Option<NumbersAre>,
    dates: DateAnswers,
    /// As typed, for the games that have no name or no date.
    pub bowler: String,
    pub day: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Role(Vec<usize>, Role),
    Numbers(NumbersAre),
    Order(DateOrder),
    Season(Season),
    Bowler(String),
    Day(String),
}

/// Columns that one answer settles, such as ten that are headed 1 to 10.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoleQuestion {
    pub columns: Vec<usize>,
    pub doubt: Doubt,
}

impl Answers {
    pub fn none(today: NaiveDate) -> Self {
        Self { day: today.to_string(), ..Self::default() }
    }
}

impl Preview {
    /// That of an empty text.
    pub fn empty(answers: Answers) -> Self {
        let (source, calendar, listing) =
            (Source::Lines(Vec::new()).into(), Calendar::default(), Rc::default());
        Self {
            source,
            chosen: Vec::new(),
            roles: Vec::new(),
            answers,
            rows: Rc::default(),
            calendar,
            listing,
        }
    }

    /// A table starts with the roles that `imports` remembers for its headings.
    pub fn read(
        text: &str,
        answers: Answers,
        imports: &Imports,
        vocabulary: &Vocabulary,
    ) -> Result<Self, Refusal> {
        let source = Source::read(text, Format::Standard, vocabulary)?;
        let chosen = source
            .table()
            .and_then(|table| imports.roles_for(table).filter(|it| table.suits(it, vocabulary)));
        let chosen = chosen.unwrap_or_default().into();
        Self { source: source.into(), chosen, ..Self::empty(answers) }.with_new_rows(vocabulary)
    }

    pub fn answered(&self, answer: Answer, vocabulary: &Vocabulary) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match answer {
            Answer::Role(columns, role) => {
                next.chosen.resize(self.roles.len(), None);
                columns
                    .into_iter()
                    .filter(|&column| column < self.roles.len())
                    .for_each(|column| next.chosen[column] = Some(role));
                return next.with_new_rows(vocabulary);
            }
            Answer::Numbers(numbers) => {
                next.answers.numbers = Some(numbers);
                return next.with_new_rows(vocabulary);
            }
            Answer::Order(order) => next.answers.dates.order = Some(order),
            Answer::Season(season) => next.answers.dates.season = Some(season),
            Answer::Bowler(name) => next.answers.bowler = name,
            Answer::Day(day) => next.answers.day = day,
        }
        Ok(next.with_new_listing())
    }

    /// From left to right.
    pub fn role_questions(&self) -> Vec<RoleQuestion> {
        let Some(table) = self.source.table() else { return Vec::new() };
        let mut questions = Vec::<RoleQuestion>::new();
        for (column, &proposal) in self.roles.iter().enumerate() {
            let Proposal::Asked(doubt) = proposal else { continue };
            let is_alike = |other: &&mut RoleQuestion| {
                other.doubt == doubt && table.are_of_one_set(other.columns[0], column)
            };
            match questions.iter_mut().find(is_alike) {
                Some(question) => question.columns.push(column),
                None => questions.push(RoleQuestion { columns: vec![column], doubt }),
            }
        }
        questions
    }

    pub fn open_questions(&self) -> usize {
        let is_unsure = self.answers.numbers.is_none() && self.source.unsure_line().is_some();
        self.role_questions().len() + self.calendar.open_questions() + usize::from(is_unsure)
    }

    pub fn has_nameless_games(&self) -> bool {
        self.rows.iter().flat_map(Row::game).any(|found| found.lacks_name())
    }

    /// What is wrong with the name or the date that was typed, if any game needs it.
    pub fn field_error(&self) -> Option<ValueError> {
        let name = read_name(&self.answers.bowler).err().filter(|_| self.has_nameless_games());
        name.or(read_date(&self.answers.day).err().filter(|_| self.listing.has_undated_games()))
    }

    fn with_new_rows(mut self, vocabulary: &Vocabulary) -> Result<Self, Refusal> {
        self.roles = self.source.table().map(|table| table.roles(&self.chosen)).unwrap_or_default();
        let numbers = self.answers.numbers.unwrap_or(NumbersAre::Scores);
        self.rows = self.source.rows(&self.roles, numbers, None, vocabulary)?.into();
        Ok(self.with_new_listing())
    }

    fn with_new_listing(mut self) -> Self {
        let dates = self.rows.iter().filter(|row| row.content.is_ok()).flat_map(|row| &row.date);
        self.calendar = Calendar::of(dates, self.answers.dates);
        let Answers { bowler, day, .. } = &self.answers;
        let defaults = Defaults { bowler: read_name(bowler).unwrap_or_default(), day: read_date(day).ok() };
        self.listing = Listing::of(&self.rows, &self.calendar, &defaults).into();
        self
    }
}
