//! A seed in a shared link gives the same simulation, or the same test cases, for ever. The figures were taken when each was added.

#![allow(clippy::unwrap_used)]

use recreo::class::{CaseSet, Exercise, SnakesEnding};
use recreo::roulette::casino::{self, Plan, System, SystemPlan, Table};
use recreo::snakes::{self, Ending, HouseRule, Outcome, Rules};

const SEED: u64 = 2026;
const RUNS: u64 = 5_000;

#[test]
fn a_seed_gives_the_same_games_of_snakes() {
    // The board, ending and players; then the rounds of all games, and the first and last seat's wins.
    let pinned = [
        ("classroom", Ending::Round, 2, [87990, 2476, 2414]),
        ("classroom", Ending::All, 3, [107442, 1556, 1615]),
        ("classroom", Ending::First, 4, [82118, 1528, 994]),
        ("classic", Ending::Exact, 2, [131031, 2500, 2500]),
        ("classic", Ending::Bounce, 3, [114160, 1625, 1668]),
        ("4:1-16,15-2", Ending::Round, 4, [12377, 1005, 1023]),
    ];
    for (board, ending, players, expected) in pinned {
        let rules = Rules::new(board.parse().unwrap(), ending, players).unwrap();
        assert_eq!(rounds_and_wins(rules), expected, "{board}, {ending:?}");
    }
    let every_house_rule = Rules::default().with_house_rules(HouseRule::ALL.iter().copied().collect());
    assert_eq!(rounds_and_wins(every_house_rule.unwrap()), [84867, 2580, 2402]);
}

fn rounds_and_wins(rules: Rules) -> [u64; 3] {
    let mut simulation = snakes::Simulation::new(rules, SEED, RUNS);
    while !simulation.advance(999) {}
    let rounds = simulation.by_rounds().iter().zip(0..).map(|(games, rounds)| games * rounds).sum();
    let wins = |seat| (simulation.share(Outcome::Winner(seat)).unwrap().value * RUNS as f64).round() as u64;
    [rounds, wins(0), wins(rules.players() - 1)]
}

#[test]
fn a_seed_gives_the_same_sittings_of_roulette() {
    // The table and bet; then the spins of all sittings, and how many reached the target.
    let pinned = [(Table::House, "7-8", [71462, 193]), (Table::Fair, "7", [34703, 2922])];
    for (table, bet, expected) in pinned {
        let plan = Plan::new(table.read_bet(bet).unwrap(), 10_000, 100_000, 120_000).unwrap();
        let mut simulation = casino::Simulation::new(plan, SEED, RUNS);
        while !simulation.advance(999) {}
        let spins = (simulation.mean_spins().unwrap() * RUNS as f64).round() as u64;
        assert_eq!([spins, *simulation.by_peak().last().unwrap()], expected, "{table:?}");
    }
}

#[test]
fn a_seed_gives_the_same_spins_at_the_casino_tables() {
    // The sittings that reached the target, and where three runs of a martingale ended.
    let pinned = [(Table::European, 1825, [30, 200, 200]), (Table::American, 1267, [60, 60, 200])];
    for (table, reached, ends) in pinned {
        let plan = Plan::new(table.read_bet("red").unwrap(), 10, 100, 200).unwrap();
        let mut simulation = casino::Simulation::new(plan, SEED, RUNS);
        while !simulation.advance(999) {}
        let runs = SystemPlan::new(plan, System::Martingale, 200).sample_runs(SEED, 3);
        let found = (*simulation.by_peak().last().unwrap(), [0, 1, 2].map(|run| *runs[run].last().unwrap()));
        assert_eq!(found, (reached, ends), "{table:?}");
    }
}

#[test]
fn a_seed_gives_the_same_test_cases() {
    for exercise in Exercise::all(SnakesEnding::Round) {
        let path = format!("{}/tests/fixtures/cases/{}.txt", env!("CARGO_MANIFEST_DIR"), exercise.code());
        assert_eq!(CaseSet::new(exercise, 1, 20).unwrap().inputs(), std::fs::read_to_string(path).unwrap());
    }
}
