//! A plan as it is typed on the pages of odds and systems, or written in their links.

use recreo::input::read_amount;
use recreo::roulette::casino::{Bet, Plan, Sitting, Table};
use recreo::roulette::{Money, PlanError};

use super::{Amounts, Comparison, Refusal};
use crate::state::value::read_whole;

const DEFAULT_SPINS: u32 = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct PlanForm {
    pub bet: Bet,
    /// In the order of [`PlanField::ALL`].
    texts: [String; 4],
}

/// One of a form's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanField {
    Stake,
    Start,
    Target,
    Spins,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FormError {
    /// The field at fault.
    pub field: PlanField,
    /// The field that it is at odds with, or itself.
    pub other: PlanField,
    pub refusal: Refusal,
}

impl PlanField {
    pub const ALL: &[Self] = &[Self::Stake, Self::Start, Self::Target, Self::Spins];
    /// The fields of the odds page, where a sitting has no limit of spins.
    pub const AMOUNTS: &[Self] = &[Self::Stake, Self::Start, Self::Target];

    /// Its name in links, and its `data-field`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stake => "stake",
            Self::Start => "start",
            Self::Target => "target",
            Self::Spins => "spins",
        }
    }

    fn refuse(self, refusal: impl Into<Refusal>) -> FormError {
        FormError { field: self, other: self, refusal: refusal.into() }
    }
}

impl PlanForm {
    /// Doubling the starting money with a tenth of it on 7-8.
    pub fn default_plan(table: Table) -> Plan {
        doubling(usual_pair(table), Sitting::START / 10)
    }

    /// Doubling the starting money with a hundredth of it on red, or on 7-8 where that is no bet.
    pub fn default_comparison(table: Table) -> Comparison {
        let bet = table.read_bet("red").unwrap_or_else(|| usual_pair(table));
        Comparison { plan: doubling(bet, Sitting::START / 100), spins: DEFAULT_SPINS }
    }

    pub fn table(&self) -> Table {
        self.bet.table()
    }

    pub fn text(&self, field: PlanField) -> &str {
        &self.texts[field as usize]
    }

    /// The same bet if `table` has it, and otherwise 7-8.
    pub fn with_table(self, table: Table) -> Self {
        Self { bet: table.read_bet(&self.bet.to_string()).unwrap_or_else(|| usual_pair(table)), ..self }
    }

    pub fn with_bet(self, bet: Bet) -> Self {
        Self { bet, ..self }
    }

    pub fn with_text(mut self, field: PlanField, text: String) -> Self {
        self.texts[field as usize] = text;
        self
    }

    pub fn plan(&self) -> Result<Plan, FormError> {
        use PlanField::{Stake, Start, Target};
        let read = |field: PlanField| read_amount(self.text(field)).map_err(|error| field.refuse(error));
        let (stake, start, target) = (read(Stake)?, read(Start)?, read(Target)?);
        Plan::new(self.bet, stake, start, target).map_err(|error| {
            let (field, other) = match error {
                PlanError::StakeOverLimit => (Stake, Stake),
                PlanError::StakeOverStart => (Stake, Start),
                PlanError::TargetTooLow => (Target, Start),
                PlanError::TargetTooFar => (Target, Stake),
            };
            FormError { field, other, refusal: Refusal::Plan(error, Amounts { stake, start, target }) }
        })
    }

    pub fn comparison(&self) -> Result<Comparison, FormError> {
        let spins = read_whole(self.text(PlanField::Spins), 1..=Comparison::MAX_SPINS);
        Ok(Comparison { plan: self.plan()?, spins: spins.map_err(|error| PlanField::Spins.refuse(error))? })
    }
}

impl From<Comparison> for PlanForm {
    /// In plain digits, as a Backspace would leave `10,000` with decimals.
    fn from(Comparison { plan, spins }: Comparison) -> Self {
        let numbers = [plan.stake(), plan.start(), plan.target(), spins.into()];
        Self { bet: plan.bet(), texts: numbers.map(|number| number.to_string()) }
    }
}

impl From<Plan> for PlanForm {
    fn from(plan: Plan) -> Self {
        Comparison { plan, spins: DEFAULT_SPINS }.into()
    }
}

fn usual_pair(table: Table) -> Bet {
    table.read_bet("7-8").expect("7 and 8 share an edge at every table")
}

fn doubling(bet: Bet, stake: Money) -> Plan {
    Plan::new(bet, stake, Sitting::START, Sitting::START * 2)
        .expect("the default plans are within the limits")
}
