//! A plan as it is typed on the odds page, or written in its link.

use recreo::input::read_amount;
use recreo::roulette::{Bet, Money, Plan, PlanError, Sitting, Table};

use super::Refusal;

#[derive(Clone, Debug, PartialEq)]
pub struct PlanForm {
    pub table: Table,
    pub bet: Bet,
    /// In the order of [`PlanField::ALL`].
    amounts: [String; 3],
}

/// One of a plan's sums of money.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanField {
    Stake,
    Start,
    Target,
}

impl PlanField {
    pub const ALL: [Self; 3] = [Self::Stake, Self::Start, Self::Target];

    /// Its name in links, and its `data-field`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stake => "stake",
            Self::Start => "start",
            Self::Target => "target",
        }
    }

    pub fn of(self, plan: &Plan) -> Money {
        match self {
            Self::Stake => plan.stake(),
            Self::Start => plan.start(),
            Self::Target => plan.target(),
        }
    }
}

impl PlanForm {
    /// Doubling the starting money with a tenth of it on 7-8.
    pub fn default_plan(table: Table) -> Plan {
        let (bet, start) = ("7-8".parse().expect("7 and 8 share an edge"), Sitting::START);
        Plan::new(table, bet, start / 10, start, start * 2).expect("the default plan is within the limits")
    }

    pub fn new(plan: &Plan, write: impl Fn(Money) -> String) -> Self {
        Self {
            table: plan.table(),
            bet: plan.bet(),
            amounts: PlanField::ALL.map(|field| write(field.of(plan))),
        }
    }

    pub fn amount(&self, field: PlanField) -> &str {
        &self.amounts[field as usize]
    }

    pub fn with_table(self, table: Table) -> Self {
        Self { table, ..self }
    }

    pub fn with_bet(self, bet: Bet) -> Self {
        Self { bet, ..self }
    }

    pub fn with_amount(mut self, field: PlanField, text: String) -> Self {
        self.amounts[field as usize] = text;
        self
    }

    /// A refusal comes with the field that is at fault.
    pub fn plan(&self) -> Result<Plan, (PlanField, Refusal)> {
        let read = |field| read_amount(self.amount(field)).map_err(|error| (field, error.into()));
        let (stake, start, target) =
            (read(PlanField::Stake)?, read(PlanField::Start)?, read(PlanField::Target)?);
        Plan::new(self.table, self.bet, stake, start, target).map_err(|error| {
            let field = match error {
                PlanError::StakeOverStart | PlanError::StakeOverLimit => PlanField::Stake,
                PlanError::TargetTooLow | PlanError::TargetTooFar => PlanField::Target,
            };
            (field, Refusal::Plan(error))
        })
    }
}
