use std::collections::HashMap;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;
use recreo::roulette::PlanError;
use recreo::roulette::casino::*;
use serde_json::{Value, json};

use crate::support::{assert_exact, cases, seeded, text, whole};

fn layout_of(case: &Value) -> Layout {
    Layout::read(Table::from_code(text(case, "table")).unwrap(), text(case, "bet")).unwrap()
}

fn european(text: &str) -> Result<Layout, LayoutError> {
    Layout::read(Table::European, text)
}

fn own(steps: &str, on: Outcome) -> System {
    System::Own(Steps::read(steps, on).unwrap())
}

fn odds_of(plan: SystemPlan) -> SystemOdds {
    SystemCalculation::new(plan).finish()
}

#[test]
fn one_spin_of_a_layout_matches_the_reference() {
    for case in cases("casino", "layouts") {
        let layout = layout_of(&case);
        assert_exact(layout.chance_of(|net| net > 0), &case["spin_gain"]);
        assert_exact(layout.chance_of(|net| net < 0), &case["spin_loss"]);
        assert_exact(layout.edge(), &case["edge"]);
    }
}

#[test]
fn the_systems_match_the_reference() {
    for case in cases("casino", "systems").into_iter().chain(cases("casino", "layout_systems")) {
        let known = System::ALL.iter().copied().find(|system| system.code() == text(&case, "system"));
        let on = if case["on"] == "loss" { Outcome::Loss } else { Outcome::Win };
        let system = known.unwrap_or_else(|| own(text(&case, "steps"), on));
        let [stake, start, target, spins] =
            ["stake", "start", "target", "spins"].map(|key| whole(&case, key));
        let plan = LayoutPlan::new(layout_of(&case), stake, start, target).unwrap();
        let max = case["max"].as_u64().unwrap_or(u64::MAX);
        let odds = odds_of(SystemPlan::new(plan, system, spins as u32).with_max(max).unwrap());
        assert_exact(odds.reach, &case["reach"]);
        assert_exact(odds.bust, &case["bust"]);
        assert_exact(odds.ahead, &case["ahead"]);
        assert_exact(odds.mean_final, &case["mean_final"]);
        assert_exact(odds.mean_staked, &case["mean_staked"]);
    }
}

#[test]
fn a_layout_is_read_however_it_is_written() {
    let clean = european("dozen1:2,17-20:1000,0").unwrap();
    assert_eq!((clean.to_string().as_str(), clean.stakes()), ("dozen1:2,17-20:1000,0", 1_003));
    for text in [
        "DOZEN1:2, 20-17:1.000, 0:1,",
        "dozen1:2 17-20:1,000 0",
        "\u{feff}dozen1 : 2;; 17 – 20: 1000\r\n\r\n0\r\n",
    ] {
        assert_eq!(european(text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn a_bad_layout_is_refused_with_the_bet_at_fault() {
    let bet = |name| Table::European.read_bet(name).unwrap();
    let lacks = |name: &str| Err(LayoutError::NoSuchBet(Table::European, name.into()));
    assert_eq!(european(" , "), Err(LayoutError::Empty));
    assert_eq!(european("red,00:2"), lacks("00"));
    assert_eq!(european("red:1 000"), lacks("000"));
    assert_eq!(european("7-8,red,8-7:2"), Err(LayoutError::Twice(bet("7-8"))));
    for count in ["0", "-1", "1.5", "x", "", "10001", "99999999999999999999999", "1:2"] {
        assert_eq!(european(&format!("0,red:{count}")), Err(LayoutError::BadCount(bet("red"))), "{count}");
    }
    assert_eq!(Layout::new([(bet("7"), 1), (Table::Fair.read_bet("8").unwrap(), 1)]), lacks("8"));
    assert_eq!(
        LayoutPlan::new(european("red:60,0:41").unwrap(), 10, 1_000, 2_000),
        Err(PlanError::StakeOverStart)
    );
}

#[test]
fn steps_are_read_with_any_separator_and_refused_with_their_place() {
    let read = |text: &str| Steps::read(text, Outcome::Win).map(|steps| steps.to_string());
    for text in
        ["1-3-2-6", "1,3,2,6", " 1 3  2\t6 ", "1, 3, 2, 6,", "1 – 3 – 2 – 6", "1—3;2-6-", "[1, 3, 2, 6]"]
    {
        assert_eq!(read(text).as_deref(), Ok("1-3-2-6"), "{text}");
    }
    assert_eq!(read("1.000 1,000,1,100").as_deref(), Ok("1000-1000-1-100"));
    for bad in ["0", "1001", "2.5", "-3", "x", "65537"] {
        assert_eq!(read(&format!("1, {bad}, 2")), Err(StepsError::BadStep { place: 2, text: bad.into() }));
    }
    assert!(read(&"2-".repeat(20)).is_ok());
    assert_eq!(read(&"2-".repeat(21)), Err(StepsError::TooMany(21)));
    assert_eq!(read(" - "), Err(StepsError::Empty));
}

#[test]
fn a_maximum_must_allow_the_first_bet_and_a_first_bet_that_cant_be_covered_is_bust() {
    let plan = LayoutPlan::new(european("red:2,0").unwrap(), 100, 1_000, 2_000).unwrap();
    let played = SystemPlan::new(plan, own("4-1", Outcome::Win), 10);
    assert_eq!(played.clone().with_max(1_199), Err(MaxUnderFirstBet(1_200)));
    let odds = odds_of(played.with_max(1_200).unwrap());
    assert_eq!((odds.bust, odds.mean_final, odds.mean_staked), (1.0, 1_000.0, 0.0));
    assert_eq!(odds.mean_spins_to_bust, Some(0.0));
}

#[test]
fn a_martingale_with_63_stakes_is_bust_by_six_losses_running() {
    let plan = Plan::new(Table::American.read_bet("red").unwrap(), 1, 63, 64).unwrap();
    let odds = odds_of(SystemPlan::new(plan, System::Martingale, 2_000));
    assert_exact(odds.bust, &json!((20.0_f64 / 38.0).powi(6)));
    assert_exact(odds.mean_spins_to_bust.unwrap(), &json!(6));
    assert_eq!(format!("{:.4}", odds.bust * 100.0), "2.1256");
}

#[test]
fn sample_runs_end_as_the_exact_odds_say() {
    let plan = LayoutPlan::new(european("dozen2:2,red").unwrap(), 1_500, 100_000, 150_000).unwrap();
    for &system in System::ALL.iter().chain(&[own("1-3-2-6", Outcome::Loss)]) {
        let played = SystemPlan::new(plan.clone(), system, 30).with_max(20_000).unwrap();
        let (runs, finals) = (played.sample_runs(7, 10_000), odds_of(played).finals);
        for run in &runs {
            assert!(run[0] == 100_000 && finals.iter().any(|(balance, _)| Some(balance) == run.last()));
        }
        for (balance, chance) in finals {
            let share = runs.iter().filter(|run| run.last() == Some(&balance)).count() as f64 / 10_000.0;
            assert!((share - chance).abs() < 0.015, "{system:?} at {balance}");
        }
    }
}

#[test]
fn stopping_the_negligible_runs_changes_no_figure() {
    // D'Alembert on a dozen, whose sequence grows long, with every state followed to the end.
    let (mut going, mut reach, mut bust) = (HashMap::from([((150, 1), 1.0)]), 0.0, 0.0);
    for _ in 0..250 {
        // Each spin is summed apart, or the smallest chances would be lost to rounding.
        let (mut reach_now, mut bust_now) = (0.0, 0.0);
        for ((held, bet), chance) in std::mem::take(&mut going) {
            for (held, bet, share) in [(held + 2 * bet, 1.max(bet - 1), 12.0), (held - bet, bet + 1, 25.0)] {
                let sum = match held {
                    300.. => &mut reach_now,
                    _ if held < bet => &mut bust_now,
                    _ => going.entry((held, bet)).or_insert(0.0),
                };
                *sum += chance * share / 37.0;
            }
        }
        (reach, bust) = (reach + reach_now, bust + bust_now);
    }
    let plan = Plan::new(Table::European.read_bet("dozen1").unwrap(), 1, 150, 300).unwrap();
    let odds = odds_of(SystemPlan::new(plan, System::Dalembert, 250));
    assert!((odds.reach - reach).abs() < 1e-13 && (odds.bust - bust).abs() < 1e-13);
}

fn any_system() -> impl Strategy<Value = System> {
    let steps =
        (vec(1u16..9, 1..=20), select(Outcome::ALL)).prop_map(|(steps, on)| own(&format!("{steps:?}"), on));
    prop_oneof![2 => select(System::ALL), 1 => steps]
}

fn any_layout() -> impl Strategy<Value = Layout> {
    select(Table::ALL).prop_flat_map(|table| {
        btree_map(0..table.bets().len(), 1u64..6, 1..10).prop_map(move |bets| {
            Layout::new(bets.into_iter().map(|(bet, count)| (table.bets()[bet], count))).unwrap()
        })
    })
}

/// What the rules say that the house keeps of a bet.
fn share_kept(bet: Bet) -> f64 {
    match (bet.table(), bet.size()) {
        (Table::House, 1) => 3.0 / 4.0,
        (Table::House, _) => 2.0 / 3.0,
        (Table::Fair, _) => 0.0,
        (Table::European, _) => 1.0 / 37.0,
        (_, 5) => 3.0 / 38.0,
        _ => 2.0 / 38.0,
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_layout_under_any_system_loses_the_houses_share_of_what_it_stakes(
        layout in any_layout(), system in any_system(), max in prop::option::of(8u64..40),
        stake in 1u64..10, spare in 0u64..600, to_gain in 1u64..600, spins in 1u32..60,
    ) {
        let kept: f64 = layout.bets().iter().map(|&(bet, count)| share_kept(bet) * count as f64).sum();
        let (share, staked) = (kept / layout.stakes() as f64, layout.stakes() * stake);
        prop_assert!((layout.edge() - share).abs() < 1e-15);
        prop_assert_eq!(&Layout::read(layout.table(), &layout.to_string()).unwrap(), &layout);

        let start = staked + spare;
        let plan = SystemPlan::new(LayoutPlan::new(layout, stake, start, start + to_gain).unwrap(), system, spins);
        let odds = odds_of(plan.with_max(max.map_or(u64::MAX, |max| max * staked)).unwrap());
        prop_assert!((start as f64 - odds.mean_final - share * odds.mean_staked).abs() < 1e-9);
        prop_assert!((odds.finals.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-12);
    }

    #[test]
    fn no_text_makes_a_reader_panic(text in "[-0-9 ,.:;–é\n]{0,30}|\\PC{0,20}") {
        if let Ok(layout) = european(&text) {
            prop_assert_eq!(european(&layout.to_string()), Ok(layout));
        }
        if let Ok(steps) = Steps::read(&text, Outcome::Loss) {
            prop_assert_eq!(Steps::read(&steps.to_string(), Outcome::Loss), Ok(steps));
        }
    }
}
