//! What the links between the table, the odds and the systems carry.

use recreo::roulette::Money;
use recreo::roulette::casino::{Bet, Layout, LayoutPlan, Plan, Sitting, Table};

use crate::games::roulette::model::{Ledger, PlanForm};

/// The most stakes that a player can start with, and still aim for twice as many.
const MOST_IN_HAND: Money = Plan::MAX_STAKES / 2;
/// Rounding may add a stake to each of a table's bets, so a rounded layout aims lower.
const MOST_WHEN_ROUNDED: Money = MOST_IN_HAND - 200;

/// What was changed to bring a sitting within [`Plan::MAX_STAKES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lowered {
    /// The start is less than the balance.
    Money,
    /// The chips are rounded, as no stake that measures them all is large enough.
    Chips,
}

impl Lowered {
    pub const ALL: &[Self] = &[Self::Money, Self::Chips];

    pub fn code(self) -> &'static str {
        match self {
            Self::Money => "money",
            Self::Chips => "chips",
        }
    }
}

/// Doubling the balance with the chips on the table, or else the last spin's, or else `stake` on the usual bet.
pub fn plan_at_table(ledger: &Ledger, stake: Money) -> (LayoutPlan, Option<Lowered>) {
    let balance = Some(ledger.sitting().balance()).filter(|&balance| balance > 0).unwrap_or(Sitting::START);
    let usual = [(PlanForm::usual_bet(ledger.table()), stake.clamp(1, balance.min(Table::LIMIT)))];
    let chips = ledger.latest_chips().filter(|chips| total(chips) <= balance).unwrap_or(&usual);

    let exact = chips.iter().map(|&(_, amount)| amount).fold(0, greatest_common_divisor);
    let is_rounded = total(chips) / exact > MOST_IN_HAND;
    let stake = if is_rounded { round_stake(balance.min(Table::LIMIT)) } else { exact };
    let layout = Layout::new(chips.iter().map(|&(bet, amount)| (bet, (amount / stake).max(1))));
    let layout = layout.expect("a table holds each bet once");
    // Rounding may also take the chips past the balance or the table's limit, where the stake gives way.
    let stake = stake.min(balance.min(Table::LIMIT) / layout.stakes());
    let start = balance.min(stake * MOST_IN_HAND);
    let plan =
        LayoutPlan::new(layout, stake, start, start * 2).expect("the amounts were fitted to the limits");
    (plan, if is_rounded { Some(Lowered::Chips) } else { (start < balance).then_some(Lowered::Money) })
}

/// The bet with the most on it, alone, since the odds page takes only one.
pub fn largest_bet(plan: &LayoutPlan) -> Plan {
    let bets = plan.layout().bets().iter().rev();
    let &(bet, count) = bets.max_by_key(|(_, count)| count).expect("a layout has a bet");
    Plan::new(bet, plan.stake() * count, plan.start(), plan.target())
        .expect("a part of a layout is within its limits")
}

fn total(chips: &[(Bet, Money)]) -> Money {
    chips.iter().map(|(_, amount)| amount).sum()
}

fn round_stake(balance: Money) -> Money {
    Money::pow(10, (balance / MOST_WHEN_ROUNDED).max(1).ilog10() + 1)
}

fn greatest_common_divisor(a: Money, b: Money) -> Money {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
