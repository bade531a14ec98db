//! The two tables of twelve numbers.

use proptest::collection::vec;
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use recreo::roulette::casino::*;
use recreo::roulette::*;
use serde_json::{Value, json};

use crate::support::{assert_exact, cases, chi_square, seeded, text, whole};

fn table(case: &Value) -> Table {
    Table::from_code(text(case, "table")).unwrap()
}

fn bet(table: Table, text: &str) -> Bet {
    table.read_bet(text).unwrap()
}

fn pocket(table: Table, number: impl ToString) -> Pocket {
    table.read_pocket(&number.to_string()).unwrap()
}

fn plan(case: &Value) -> Plan {
    let amount = |key| whole(case, key);
    Plan::new(bet(table(case), text(case, "bet")), amount("stake"), amount("start"), amount("target"))
        .unwrap()
}

#[test]
fn positions_name_the_reference_bets() {
    for case in cases("roulette", "positions") {
        let number = pocket(Table::House, whole(&case, "number"));
        let named =
            ["0", "1", "2", "3", "4"].map(|position| Position::read(position).unwrap().bet_from(number));
        assert_eq!(json!(named.map(|bet| bet.map(|bet| bet.to_string()))), case["bets"]);
    }
    assert_eq!(Table::House.bets().len(), 29);
    assert_eq!(bet(Table::House, "8-7"), bet(Table::House, "7-8"));
    for text in ["4-5", "8-9", "1-6", "7-7"] {
        assert_eq!(Table::House.read_bet(text), None);
    }
}

#[test]
fn reference_spins_pay_as_recorded() {
    for case in cases("roulette", "spins") {
        let mut sitting = Sitting::new(table(&case));
        for (spot, stake) in case["bets"].as_object().unwrap() {
            sitting.place(bet(table(&case), spot), stake.as_u64().unwrap()).unwrap();
        }
        let Settlement { won, lost, left } =
            sitting.spin(pocket(table(&case), whole(&case, "pocket"))).unwrap();
        assert_eq!(json!([won, lost, left]), json!([case["won"], case["lost"], case["left"]]));
        assert_eq!(sitting.state(), if left == 0 { State::Broke } else { State::Playing });
    }
}

#[test]
fn stakes_stay_within_the_balance_and_the_limit() {
    let (seven, bet) = (pocket(Table::Fair, 7), |text| bet(Table::Fair, text));
    let mut sitting = Sitting::new(Table::Fair);
    assert_eq!(sitting.spin(seven), Err(TableError::NothingStaked));
    sitting.place(bet("1"), 60_000).unwrap();
    assert_eq!(sitting.place(bet("2"), 40_001), Err(TableError::OverBalance { free: 40_000 }));
    sitting.clear();
    for _ in 0..4 {
        sitting.place(bet("7"), sitting.room()).unwrap();
        sitting.spin(seven).unwrap();
    }
    assert_eq!(sitting.balance(), 100_000 * 12u64.pow(4));
    sitting.place(bet("7"), 1_000_000_000).unwrap();
    assert_eq!(sitting.place(bet("8"), 1), Err(TableError::OverLimit));
    sitting.quit();
    assert_eq!(sitting.place(bet("8"), 1), Err(TableError::Over));
}

#[test]
fn the_wheel_is_unbiased() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    // The 99.9th percentile of chi-square with 11 degrees of freedom.
    assert!(chi_square(12, || usize::from(Table::House.draw(&mut rng).number().unwrap() - 1)) < 31.26);
}

#[test]
fn exact_odds_match_the_reference() {
    for case in cases("roulette", "odds") {
        let plan = plan(&case);
        assert_exact(plan.bet().edge(), &case["edge"]);
        assert_exact(plan.odds().reach, &case["reach"]);
        assert_exact(*plan.peaks().last().unwrap(), &case["reach"]);
        assert_exact(plan.peaks().iter().sum(), &json!(1));
    }
}

#[test]
fn tiny_chances_and_mean_spins_match_the_gamblers_ruin_formulas() {
    // Up one with chance 1/6, down one with 5/6: reach = (5^start - 1) / (5^target - 1).
    for (start, target) in [(10, 20), (2, 3), (50, 400)] {
        let odds = Plan::new(bet(Table::House, "7-8"), 1, start, target).unwrap().odds();
        let reach = (5f64.powi(start as i32) - 1.0) / (5f64.powi(target as i32) - 1.0);
        assert_exact(odds.reach, &json!(reach));
        assert_exact(odds.mean_spins, &json!((start as f64 - target as f64 * reach) * 1.5));
    }
    assert_eq!(Plan::new(bet(Table::House, "7"), 1, 10, 10_001), Err(PlanError::TargetTooFar));
}

#[test]
fn simulations_agree_with_the_reference_within_their_intervals() {
    let mut misses = 0;
    for (case, seed) in cases("roulette", "odds").iter().zip(1..) {
        let mut simulation = Simulation::new(plan(case), seed, 20_000);
        while !simulation.advance(999) {}
        let (estimate, exact) = (simulation.reach().unwrap(), case["reach"].as_f64().unwrap());
        assert!((estimate.value - exact).abs() < estimate.high - estimate.low, "{case}");
        misses += usize::from(!(estimate.low..=estimate.high).contains(&exact));
        assert!((simulation.mean_spins().unwrap() / plan(case).odds().mean_spins - 1.0).abs() < 0.03);
        for (&count, chance) in simulation.by_peak().iter().zip(plan(case).peaks()) {
            assert!((count as f64 / 20_000.0 - chance).abs() < 0.015, "{case}");
        }
    }
    // A 95% interval misses one time in twenty.
    assert!(misses <= 2, "{misses}");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn money_is_conserved(fair: bool, spins in vec((vec((0usize..29, 0u64..40_000), 0..5), 1u8..13), 0..30)) {
        let table = if fair { Table::Fair } else { Table::House };
        let mut sitting = Sitting::new(table);
        let gains = if fair { [11, 5] } else { [2, 1] };
        let mut balance = 100_000;
        for (bets, number) in spins {
            for (spot, stake) in bets {
                let bet = table.bets()[spot];
                if sitting.place(bet, stake).is_ok() {
                    let numbers: Vec<u8> = bet.to_string().split('-').map(|n| n.parse().unwrap()).collect();
                    let gain = if numbers.contains(&number) { gains[numbers.len() - 1] } else { -1 };
                    balance += stake as i64 * gain;
                }
                prop_assert!(sitting.staked() <= sitting.balance());
            }
            _ = sitting.spin(pocket(table, number));
            prop_assert_eq!((sitting.balance() as i64, sitting.staked()), (balance, 0));
        }
    }
}
