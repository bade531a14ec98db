use proptest::collection::vec;
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use recreo::snakes::*;
use serde_json::{Value, json};

use crate::support::{assert_exact, cases, chi_square, seeded, text, whole};

fn rules(case: &Value) -> Rules {
    let ending = Ending::from_code(text(case, "ending")).unwrap();
    Rules::new(text(case, "board").parse().unwrap(), ending, whole(case, "players") as usize).unwrap()
}

#[test]
fn reference_games_end_as_recorded() {
    for case in cases("snakes", "games") {
        let mut game = Game::new(rules(&case), whole(&case, "first") as usize - 1).unwrap();
        for roll in Roll::read_all(text(&case, "rolls")).unwrap() {
            game.play(roll).unwrap();
        }
        let result = match game.outcome().unwrap() {
            Outcome::Winner(seat) => (seat + 1).to_string(),
            Outcome::Tie => "tie".into(),
        };
        assert_eq!(
            json!([game.positions(), game.round(), result]),
            json!([case["positions"], case["round"], case["result"]])
        );
        assert_eq!(game.play(Roll::new(1).unwrap()), Err(GameOver));
    }
}

#[test]
fn reference_boards_are_refused_for_their_cause() {
    for case in cases("snakes", "refused_boards") {
        let cause = match text(&case, "board").parse().map(|board| Rules::new(board, Ending::Round, 2)) {
            Err(BoardError::Side) => "side",
            Err(BoardError::OffBoard(_)) => "off the board",
            Err(BoardError::FromGoal(_)) => "jump from the goal",
            Err(BoardError::ToItself(_)) => "jump to itself",
            Err(BoardError::SharedStart(_)) => "two jumps from one square",
            Err(BoardError::Chained(_)) => "ends where another starts",
            Ok(Err(RulesError::Stuck(_))) => "stuck for ever",
            Ok(Err(RulesError::TooLong(_))) => "too long on average",
            other => panic!("{case}: {other:?}"),
        };
        assert_eq!(cause, text(&case, "cause"));
    }
    assert_eq!(Rules::new(Board::CLASSIC, Ending::All, 2), Err(RulesError::AllNeedsClassroom));
    assert_eq!(Rules::new(Board::CLASSIC, Ending::Round, 5), Err(RulesError::Players));
}

#[test]
fn a_trap_that_no_token_can_reach_does_no_harm() {
    let board = "8:1-40,2-41,3-42,4-43,5-44,6-45,20-10,21-10,22-10,23-10,24-10,25-10".parse().unwrap();
    assert!(Rules::new(board, Ending::Round, 2).is_ok());
}

#[test]
fn boards_and_rolls_are_read_as_people_type_them() {
    let board = Board::new(8, &[Jump { from: 4, to: 7 }, Jump { from: 19, to: 16 }]);
    for text in ["8:4-7,19-16", " 8 : 4 – 7; 19 -> 16, ", "8x8:\r\n4→7\r\n\r\n19-16\r\n", "8:19-16 4-7"] {
        assert_eq!(text.parse(), board, "{text}");
    }
    assert_eq!("Classic".parse(), Ok(Board::CLASSIC));
    assert_eq!("8:4-7,19,20-3".parse::<Board>(), Err(BoardError::Unreadable("19".into())));
    for text in ["3516", "3 5 1 6", "[3, 5, 1, 6]", "3\r\n5\r\n1\r\n6\r\n", "3-5-1-6"] {
        assert_eq!(Roll::write_all(&Roll::read_all(text).unwrap()), "3516");
    }
    assert_eq!(Roll::read_all("3, 7"), Err(BadRoll { number: 2, found: '7' }));
}

#[test]
fn the_die_and_the_draw_are_unbiased() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    // The bounds are the 99.9th percentiles of chi-square.
    assert!(chi_square(6, || usize::from(Roll::draw(&mut rng).face() - 1)) < 20.52);
    for (players, bound) in [(2, 10.83), (3, 13.82), (4, 16.27)] {
        let rules = Rules::new(Board::CLASSROOM, Ending::Round, players).unwrap();
        assert!(chi_square(players, || rules.draw_starter(&mut rng)) < bound);
    }
}

#[test]
fn exact_odds_match_the_reference() {
    for case in cases("snakes", "odds") {
        let rules = rules(&case);
        let forecast = Forecast::compute(&rules.into());
        assert_exact(Solo::compute(&rules).mean_moves, &case["mean_moves"]);
        assert_exact(forecast.mean_rounds(), &case["mean_rounds"]);
        assert_exact(forecast.tie, &case["tie"]);
        for (seat, &win) in forecast.wins.iter().enumerate() {
            assert_exact(win, &case["win"][seat]);
        }
    }
}

#[test]
fn the_classic_board_has_its_published_length() {
    let solo = Solo::compute(&Rules::new(Board::CLASSIC, Ending::Exact, 2).unwrap());
    assert_eq!((format!("{:.4}", solo.mean_moves), solo.fewest_moves), ("39.2251".into(), 7));
    // Every move ends on some square.
    assert!((solo.visits.iter().sum::<f64>() - solo.mean_moves).abs() < 1e-9);
}

#[test]
fn simulations_agree_with_the_reference_within_their_intervals() {
    let (mut inside, mut figures) = (0, 0);
    for (case, seed) in cases("snakes", "odds").iter().zip(1..) {
        let mut simulation = Simulation::new(rules(case), seed, 40_000);
        while !simulation.advance(50_000) {}
        let starter = simulation.share(Outcome::Winner(0));
        for (estimate, exact) in
            [(simulation.mean_rounds(), &case["mean_rounds"]), (starter, &case["win"][0])]
        {
            let (estimate, exact) = (estimate.unwrap(), exact.as_f64().unwrap());
            assert!((estimate.value - exact).abs() < estimate.high - estimate.low, "{case}");
            inside += usize::from((estimate.low..=estimate.high).contains(&exact));
            figures += 1;
        }
    }
    // A 95% interval misses one time in twenty.
    assert!(inside * 100 >= figures * 88, "{inside} of {figures}");
}

#[test]
fn a_seed_gives_the_same_games_in_any_slices() {
    let run = |slice| {
        let mut simulation = Simulation::new(Rules::default(), 42, 500);
        while !simulation.advance(slice) {}
        simulation.by_rounds().to_vec()
    };
    assert_eq!(run(7), run(1_000_000));
    assert_eq!(run(7).iter().sum::<u64>(), 500);
    assert_eq!(run(1), run(1_000_000));
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let jumps = vec((1u32..25, 1u32..26).prop_map(|(from, to)| Jump { from, to }), 0..4);
    let custom = jumps.prop_filter_map("legal board", |jumps| Board::new(5, &jumps).ok());
    let board = prop_oneof![Just(Board::CLASSROOM), Just(Board::CLASSROOM), custom];
    (board, 0usize..5, 2usize..5).prop_filter_map("playable", |(board, ending, players)| {
        Rules::new(board, Ending::ALL[ending], players).ok()
    })
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn chances_add_up_to_one_and_are_the_mean_of_those_a_roll_later(
        rules in any_rules(),
        first in 0usize..4,
        faces in vec(1u8..7, 0..90),
    ) {
        let mut game = Game::new(rules, first % rules.players()).unwrap();
        for face in faces {
            let mut next = game;
            next.play(Roll::new(face).unwrap()).unwrap();
            if next.outcome().is_none() {
                game = next;
            }
        }
        let now = Forecast::compute(&game);
        prop_assert!((now.wins.iter().sum::<f64>() + now.tie - 1.0).abs() < 1e-12);
        let later = [1, 2, 3, 4, 5, 6].map(|face| {
            let mut next = game;
            next.play(Roll::new(face).unwrap()).unwrap();
            Forecast::compute(&next)
        });
        for (seat, win) in now.wins.iter().enumerate() {
            prop_assert!((later.iter().map(|f| f.wins[seat]).sum::<f64>() / 6.0 - win).abs() < 1e-12);
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_board_text_is_refused_or_survives_being_written(
        text in "(1?[0-9]):([0-9]{1,2}-[0-9]{1,2},?){0,4}|[0-9:,x>– -]{0,20}|\\PC{0,20}",
    ) {
        if let Ok(board) = text.parse::<Board>() {
            prop_assert_eq!(board.to_string().parse(), Ok(board));
        }
        if let Ok(rolls) = Roll::read_all(&text) {
            prop_assert_eq!(rolls.len(), text.matches(|c: char| c.is_ascii_digit()).count());
        }
    }
}
