//! A plan as it is typed on the pages of odds and systems, or written in their links.

use recreo::input::read_amount;
use recreo::roulette::casino::{Bet, Layout, LayoutPlan, Outcome, Plan, Sitting, Steps, StepsError, Table};
use recreo::roulette::{Money, PlanError};

use super::{Amounts, Comparison, Refusal, largest_bet};
use crate::state::value::read_whole;

/// More bets than any table has, so a longer list is refused for what these hold.
const MOST_ITEMS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct PlanForm {
    pub table: Table,
    /// Each bet's name and count, as written. The odds page has just one.
    pub bets: Vec<(String, String)>,
    /// When the player's own steps go on.
    pub goes_on_after: Outcome,
    /// In the order of [`PlanField::TYPED`].
    texts: [String; 6],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanField {
    Stake,
    Start,
    Target,
    Spins,
    Max,
    Steps,
    Bets,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FormError {
    /// The field at fault.
    pub field: PlanField,
    /// The fields that it is at odds with.
    pub others: &'static [PlanField],
    pub refusal: Refusal,
}

impl PlanField {
    /// Those that hold one text.
    pub const TYPED: &[Self] = &[Self::Stake, Self::Start, Self::Target, Self::Spins, Self::Max, Self::Steps];
    /// The fields of the odds page.
    pub const AMOUNTS: &[Self] = &[Self::Stake, Self::Start, Self::Target];

    /// Its name in links, and its `data-field`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stake => "stake",
            Self::Start => "start",
            Self::Target => "target",
            Self::Spins => "spins",
            Self::Max => "max",
            Self::Steps => "steps",
            Self::Bets => "bet",
        }
    }

    fn refuse(self, refusal: impl Into<Refusal>) -> FormError {
        FormError { field: self, others: &[], refusal: refusal.into() }
    }
}

impl PlanForm {
    /// Red, or 7-8 where that is no bet.
    pub fn usual_bet(table: Table) -> Bet {
        table.read_bet("red").unwrap_or_else(|| usual_pair(table))
    }

    /// Doubling the starting money with a tenth of it on 7-8.
    pub fn default_plan(table: Table) -> Plan {
        doubling(usual_pair(table), Sitting::START / 10)
    }

    /// Doubling the starting money with a hundredth of it on the usual bet.
    pub fn default_comparison(table: Table) -> Comparison {
        LayoutPlan::from(doubling(Self::usual_bet(table), Sitting::START / 100)).into()
    }

    pub fn text(&self, field: PlanField) -> &str {
        &self.texts[field as usize]
    }

    /// The same bets, unless `table` has none of them. One that it lacks is kept, to be refused by name.
    pub fn with_table(self, table: Table) -> Self {
        let has_any = self.bets.iter().any(|(name, _)| table.read_bet(name).is_some());
        let bets = if has_any { self.bets } else { vec![item(usual_pair(table), 1)] };
        Self { table, bets, ..self }
    }

    pub fn with_layout_text(self, text: &str) -> Self {
        Self { bets: Layout::items(text).into_iter().take(MOST_ITEMS).collect(), ..self }
    }

    /// The bet, if there is just one and the table takes it.
    pub fn only_bet(&self) -> Option<Bet> {
        let [(name, _)] = &self.bets[..] else { return None };
        self.table.read_bet(name)
    }

    pub fn with_only_bet(self, bet: Bet) -> Self {
        let count = self.bets.first().map_or("1", |(_, count)| count).to_owned();
        Self { bets: vec![(bet.to_string(), count)], ..self }
    }

    pub fn with_count(mut self, (place, count): (usize, String)) -> Self {
        if let Some(item) = self.bets.get_mut(place) {
            item.1 = count;
        }
        self
    }

    pub fn without_bet(mut self, place: usize) -> Self {
        if place < self.bets.len() {
            self.bets.remove(place);
        }
        self
    }

    pub fn with_added_bet(mut self, bet: Bet) -> Self {
        self.bets.push(item(bet, 1));
        self
    }

    pub fn going_on_after(self, goes_on_after: Outcome) -> Self {
        Self { goes_on_after, ..self }
    }

    pub fn with_text(mut self, field: PlanField, text: String) -> Self {
        self.texts[field as usize] = text;
        self
    }

    /// For the odds page.
    pub fn plan(&self) -> Result<Plan, FormError> {
        self.layout_plan().map(|plan| largest_bet(&plan))
    }

    pub fn comparison(&self) -> Result<Comparison, FormError> {
        use PlanField::{Max, Spins, Steps as OwnSteps};
        let plan = self.layout_plan()?;
        let spins =
            read_whole(self.text(Spins), 1..=Comparison::MAX_SPINS).map_err(|error| Spins.refuse(error))?;
        let own = match Steps::read(self.text(OwnSteps), self.goes_on_after) {
            Err(StepsError::Empty) => None,
            steps => Some(steps.map_err(|error| OwnSteps.refuse(Refusal::Steps(error)))?),
        };
        let max = if self.text(Max).trim().is_empty() { None } else { Some(self.amount(Max)?) };
        Comparison::new(plan, spins, own, max).map_err(|error| Max.refuse(Refusal::Max(error)))
    }

    fn amount(&self, field: PlanField) -> Result<Money, FormError> {
        read_amount(self.text(field)).map_err(|error| field.refuse(error))
    }

    fn layout_plan(&self) -> Result<LayoutPlan, FormError> {
        use PlanField::{Bets, Stake, Start, Target};
        let layout = Layout::read_items(self.table, &self.bets).map_err(|error| Bets.refuse(error))?;
        let (stake, start, target) = (self.amount(Stake)?, self.amount(Start)?, self.amount(Target)?);
        let amounts = Amounts { stake, staked: stake.saturating_mul(layout.stakes()), start, target };
        LayoutPlan::new(layout, stake, start, target).map_err(|error| {
            let (field, others): (_, &[_]) = match error {
                PlanError::StakeOverLimit => (Stake, &[Bets]),
                PlanError::StakeOverStart => (Stake, &[Start, Bets]),
                PlanError::TargetTooLow => (Target, &[Start]),
                PlanError::TargetTooFar => (Target, &[Stake]),
            };
            FormError { field, others, refusal: Refusal::Plan(error, amounts) }
        })
    }
}

impl From<&Comparison> for PlanForm {
    /// In plain digits, as a Backspace would leave `10,000` with decimals.
    fn from(Comparison { plan, spins, own, max, .. }: &Comparison) -> Self {
        let [stake, start, target] = [plan.stake(), plan.start(), plan.target()].map(|sum| sum.to_string());
        let (max, steps) = (max.map(|max| max.to_string()), own.map(|steps| steps.to_string()));
        Self {
            table: plan.layout().table(),
            bets: plan.layout().bets().iter().map(|&(bet, count)| item(bet, count)).collect(),
            goes_on_after: own.map(|steps| steps.goes_on_after()).unwrap_or_default(),
            texts: [
                stake,
                start,
                target,
                spins.to_string(),
                max.unwrap_or_default(),
                steps.unwrap_or_default(),
            ],
        }
    }
}

impl From<Plan> for PlanForm {
    fn from(plan: Plan) -> Self {
        Self::from(&Comparison::from(LayoutPlan::from(plan)))
    }
}

fn item(bet: Bet, count: Money) -> (String, String) {
    (bet.to_string(), count.to_string())
}

fn usual_pair(table: Table) -> Bet {
    table.read_bet("7-8").expect("7 and 8 share an edge at every table")
}

fn doubling(bet: Bet, stake: Money) -> Plan {
    Plan::new(bet, stake, Sitting::START, Sitting::START * 2)
        .expect("the default plans are within the limits")
}
