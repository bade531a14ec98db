use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use recreo::roulette::casino::*;
use recreo::roulette::{PlanError, Settlement, State, TableError};
use serde_json::{Map, Value, json};

use crate::support::{assert_exact, cases, chi_square, seeded, text, whole};

fn table(case: &Value) -> Table {
    Table::from_code(text(case, "table")).unwrap()
}

fn plan(case: &Value) -> Plan {
    let (bet, amount) = (table(case).read_bet(text(case, "bet")).unwrap(), |key| whole(case, key));
    Plan::new(bet, amount("stake"), amount("start"), amount("target")).unwrap()
}

fn written(pockets: impl Iterator<Item = Pocket>) -> Vec<String> {
    pockets.map(|pocket| pocket.to_string()).collect()
}

#[test]
fn each_table_has_the_reference_wheel_bets_and_gains() {
    for case in cases("casino", "wheels") {
        assert_eq!(json!(written(table(&case).wheel())), case["clockwise"]);
    }
    for case in cases("casino", "bets") {
        let bets = table(&case).bets();
        let gains: Map<_, _> = bets.iter().map(|bet| (bet.to_string(), json!(bet.gain()))).collect();
        assert_eq!((bets.len(), json!(gains)), (gains.len(), case["gains"].clone()));
    }
}

#[test]
fn the_groups_hold_their_numbers_and_no_zero() {
    let groups = [
        ("red", "1 3 5 7 9 12 14 16 18 19 21 23 25 27 30 32 34 36"),
        ("black", "2 4 6 8 10 11 13 15 17 20 22 24 26 28 29 31 33 35"),
        ("odd", "1 3 5 7 9 11 13 15 17 19 21 23 25 27 29 31 33 35"),
        ("even", "2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36"),
        ("low", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18"),
        ("high", "19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36"),
        ("dozen1", "1 2 3 4 5 6 7 8 9 10 11 12"),
        ("dozen2", "13 14 15 16 17 18 19 20 21 22 23 24"),
        ("dozen3", "25 26 27 28 29 30 31 32 33 34 35 36"),
        ("column1", "1 4 7 10 13 16 19 22 25 28 31 34"),
        ("column2", "2 5 8 11 14 17 20 23 26 29 32 35"),
        ("column3", "3 6 9 12 15 18 21 24 27 30 33 36"),
    ];
    for table in [Table::European, Table::American] {
        for (name, numbers) in groups {
            assert_eq!(written(table.read_bet(name).unwrap().pockets()).join(" "), numbers);
        }
    }
}

#[test]
fn a_bet_is_read_however_it_is_written_and_only_at_its_own_table() {
    let read = |table: Table, text| table.read_bet(text).map(|bet| bet.to_string());
    for (text, bet) in [(" RED ", "red"), ("2 – 00 – 0", "0-00-2"), ("20-17", "17-20"), ("07", "7")] {
        assert_eq!(read(Table::American, text).as_deref(), Some(bet));
    }
    for text in ["", "37", "0-3", "3-4", "7-7", "0-1-2-3", "1-2-4", "7-", "green", "dozen4"] {
        assert_eq!(read(Table::American, text), None, "{text}");
    }
    for (table, text) in [(Table::European, "00"), (Table::House, "red"), (Table::Fair, "0")] {
        assert_eq!(read(table, text), None, "{text}");
    }
}

#[test]
fn reference_spins_pay_as_recorded() {
    for case in cases("casino", "spins") {
        let mut sitting = Sitting::new(table(&case));
        for (spot, stake) in case["bets"].as_object().unwrap() {
            sitting.place(table(&case).read_bet(spot).unwrap(), stake.as_u64().unwrap()).unwrap();
        }
        let Settlement { won, lost, left } =
            sitting.spin(table(&case).read_pocket(text(&case, "pocket")).unwrap()).unwrap();
        assert_eq!(json!([won, lost, left]), json!([case["won"], case["lost"], case["left"]]));
    }
}

#[test]
fn a_sitting_takes_no_bet_or_pocket_of_another_table() {
    let (own, other) = (Table::European, Table::Fair);
    let mut sitting = Sitting::new(own);
    assert_eq!(sitting.place(other.read_bet("7").unwrap(), 1), Err(TableError::Over));
    sitting.place(own.read_bet("7").unwrap(), 1).unwrap();
    assert_eq!(sitting.spin(other.read_pocket("7").unwrap()), Err(TableError::Over));
    assert_eq!((sitting.staked(), sitting.state()), (1, State::Playing));
}

#[test]
fn the_wheels_are_unbiased() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    // The 99.9th percentiles of chi-square with 36 and 37 degrees of freedom.
    for (table, limit) in [(Table::European, 67.99), (Table::American, 69.35)] {
        let wheel: Vec<_> = table.wheel().collect();
        let mut place = || {
            let drawn = table.draw(&mut rng);
            wheel.iter().position(|&pocket| pocket == drawn).unwrap()
        };
        assert!(chi_square(wheel.len(), &mut place) < limit);
    }
}

#[test]
fn exact_odds_match_the_reference_and_simulations_agree() {
    for case in cases("casino", "odds") {
        let plan = plan(&case);
        assert_exact(plan.bet().edge(), &case["edge"]);
        assert_exact(plan.odds().reach, &case["reach"]);
        let mut simulation = Simulation::new(plan, 1, 20_000);
        while !simulation.advance(999) {}
        let estimate = simulation.reach().unwrap();
        assert!((estimate.value - plan.odds().reach).abs() < estimate.high - estimate.low, "{case}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_bets_lose_the_houses_share_over_a_whole_wheel(
        table in select(&[Table::European, Table::American][..]),
        bets in vec((any::<Index>(), 1u64..1_000), 1..20),
    ) {
        let mut sitting = Sitting::new(table);
        let mut kept = 0;
        for (spot, stake) in bets {
            let bet = *spot.get(table.bets());
            sitting.place(bet, stake).unwrap();
            kept += stake * match (table, bet.to_string().as_str()) {
                (Table::European, _) => 1,
                (_, "0-00-1-2-3") => 3,
                _ => 2,
            };
        }
        let spins: Vec<_> = table.wheel().map(|pocket| sitting.preview(pocket)).collect();
        let [won, lost] = [spins.iter().map(|spin| spin.won).sum::<u64>(), spins.iter().map(|spin| spin.lost).sum()];
        prop_assert_eq!(lost - won, kept);
    }
}

#[test]
fn only_the_impossible_has_no_chance() {
    // 500 stakes to gain, at one in six: about 10⁻³⁵⁰, which no float can hold.
    let plan = Plan::new(Table::House.read_bet("7-8").unwrap(), 200, 100_000, 200_000).unwrap();
    let is_too_small = |chance: f64| chance > 0.0 && chance < 1e-300;
    assert!(is_too_small(plan.odds().reach) && plan.peaks().iter().all(|&chance| chance > 0.0));
    let flat = |spins| SystemCalculation::new(SystemPlan::new(plan, System::Flat, spins)).finish();
    assert_eq!((flat(499).reach, flat(499).bust), (0.0, 0.0));
    assert!(is_too_small(flat(500).reach));

    // With two stakes in hand, a gain of 35 peaks 34 or 35 stakes up, or higher.
    let plan = Plan::new(Table::European.read_bet("17").unwrap(), 1, 2, 50).unwrap();
    let possible: Vec<_> = (0..36).filter(|&gained| plan.peaks()[gained] > 0.0).collect();
    assert_eq!(possible, [0, 34, 35]);
}

#[test]
fn the_odds_at_the_highest_target_are_the_gamblers_ruin() {
    // At even money, the chance of reaching n stakes from k is (r^k - 1) / (r^n - 1), where r is 19/18.
    let ruin = |from: i32, to: i32| ((19.0_f64 / 18.0).powi(from) - 1.0) / ((19.0_f64 / 18.0).powi(to) - 1.0);
    let red = Table::European.read_bet("red").unwrap();
    for start in [1, 7, 3_000, 5_000, 9_999] {
        let plan = Plan::new(red, 100, start as u64 * 100, 1_000_000).unwrap();
        assert_exact(plan.odds().reach, &json!(ruin(start, 10_000)));
        let peaks = plan.peaks();
        for gained in [1, 6, 7, 8, 2_999, 3_000, 4_321].into_iter().filter(|gained| start + gained < 10_000) {
            let expected = ruin(start, start + gained) - ruin(start, start + gained + 1);
            assert_exact(peaks[gained as usize], &json!(expected));
        }
    }
    assert_eq!(Plan::new(red, 100, 100_000, 1_000_001), Err(PlanError::TargetTooFar));
}
