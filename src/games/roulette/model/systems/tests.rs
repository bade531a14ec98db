use proptest::collection::btree_map;
use proptest::prelude::*;
use recreo::roulette::Money;
use recreo::roulette::casino::{Sitting, System, Table};

use super::*;
use crate::games::roulette::link::RouletteRoute;
use crate::games::roulette::model::{Ledger, chips_of};
use crate::state::testing::{open, seeded};

fn compared(query: &str) -> (Comparison, Vec<SystemResult>) {
    let RouletteRoute::Systems(comparison, ..) = open(&format!("#/roulette/systems?{query}")) else {
        panic!("{query}")
    };
    let mut work = ComparisonInProgress::new(&comparison);
    while !work.advance() {}
    (comparison, work.results().unwrap())
}

fn at_table(balance: Money, chips: &[(&str, Money)]) -> Ledger {
    let mut ledger = Ledger::new(Table::European);
    ledger.sitting = Sitting::with_balance(Table::European, balance);
    let chips: Vec<_> =
        chips.iter().map(|&(bet, amount)| (Table::European.read_bet(bet).unwrap(), amount)).collect();
    ledger.lay(&chips).unwrap();
    ledger
}

fn asked(ledger: &Ledger) -> (String, [Money; 3], Option<Lowered>) {
    let (plan, lowered) = plan_at_table(ledger, 5_000);
    (plan.layout().to_string(), [plan.stake(), plan.start(), plan.target()], lowered)
}

#[test]
fn the_bars_of_final_balances_hold_every_run() {
    let (comparison, results) = compared("steps=1-3-2-6");
    assert_eq!(results.len(), 6);
    for SystemResult { odds, .. } in results {
        let bars = final_bars(&comparison.plan, &odds.finals);
        let chance_from = |least| bars.iter().filter(|bar| bar.0 >= least).map(|bar| bar.1).sum::<f64>();
        assert!((chance_from(0) - 1.0).abs() < 1e-12 && (chance_from(200_000) - odds.reach).abs() < 1e-12);
    }
}

#[test]
fn the_verdict_says_why_a_system_ends_with_the_most() {
    let verdict = |query| {
        let (comparison, results) = compared(query);
        Verdict::of(comparison.plan.layout(), &results)
    };
    assert_eq!(verdict("table=house"), Verdict::GoesBustSoonest(System::Martingale));
    assert_eq!(verdict("table=european"), Verdict::StakesLeast(System::Flat));
    assert_eq!(verdict("table=fair&spins=9"), Verdict::AllBreakEven);
    // All play one spin alike; and steps of one are flat betting.
    assert_eq!([verdict("spins=1"), verdict("spins=9&steps=1")], [Verdict::NoneStandsOut; 2]);
    assert!(matches!(verdict("spins=9&steps=101"), Verdict::GoesBustSoonest(System::Own(_))));
}

#[test]
fn the_table_asks_about_its_chips_in_their_largest_common_stake() {
    let ledger = at_table(123_400, &[("dozen1", 1_000), ("dozen2", 1_500), ("0", 100)]);
    assert_eq!(asked(&ledger), ("dozen1:10,dozen2:15,0".into(), [100, 123_400, 246_800], None));
    let largest = largest_bet(&plan_at_table(&ledger, 1).0);
    assert_eq!(
        (largest.bet().to_string(), largest.stake(), largest.start()),
        ("dozen2".into(), 1_500, 123_400)
    );
}

#[test]
fn an_empty_table_asks_about_the_last_spin_or_else_the_usual_bet() {
    assert_eq!(asked(&at_table(100_000, &[])), ("red".into(), [5_000, 100_000, 200_000], None));
    for (amount, expected) in [
        (1_000, ("17".into(), [1_000, 99_000, 198_000], None)),
        (99_900, ("red".into(), [100, 100, 200], None)),
        (100_000, ("17".into(), [100_000, 100_000, 200_000], None)),
    ] {
        let mut ledger = at_table(100_000, &[("17", amount)]);
        ledger.spin(Table::European.read_pocket("1").unwrap()).unwrap();
        assert_eq!(asked(&ledger), expected);
    }
}

#[test]
fn past_the_limit_the_money_is_lowered_and_only_then_are_the_chips_rounded() {
    assert_eq!(asked(&at_table(500_000, &[("red", 100)])).2, None);
    let lowered = asked(&at_table(100_000, &[("red", 15), ("0", 5)]));
    assert_eq!(lowered, ("red:3,0".into(), [5, 25_000, 50_000], Some(Lowered::Money)));
    let rounded = asked(&at_table(100_000, &[("red", 50_001), ("0", 1_000)]));
    assert_eq!(rounded, ("red:500,0:10".into(), [100, 100_000, 200_000], Some(Lowered::Chips)));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_table_makes_a_plan_that_is_its_own_unless_it_says_otherwise(
        amounts in btree_map(0..157usize, (1u64..1_000, 0u32..7), 1..157), few in 1..157usize, spare in 0u32..15,
    ) {
        let mut chips: Vec<_> = amounts.into_iter().take(few).map(|(bet, (digits, power))| {
            (Table::European.bets()[bet], digits * 10u64.pow(power))
        }).collect();
        while chips.iter().map(|chip| chip.1).sum::<Money>() > Table::LIMIT {
            chips.pop();
        }
        let balance = chips.iter().map(|chip| chip.1).sum::<Money>() + 10u64.pow(spare) - 1;
        let mut ledger = at_table(balance, &[]);
        ledger.lay(&chips).unwrap();
        let (plan, lowered) = plan_at_table(&ledger, 1);
        prop_assert!(plan.start() <= balance && (lowered.is_some() || plan.start() == balance));
        prop_assert!(lowered == Some(Lowered::Chips) || chips_of(plan.layout(), plan.stake()) == chips);
        prop_assert!(largest_bet(&plan).stake() <= plan.staked());
    }
}
