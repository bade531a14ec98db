use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::subsequence;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use recreo::snakes::*;
use serde_json::{Value, json};

use crate::support::{assert_exact, cases, chi_square, seeded, text, whole};

fn rules(case: &Value) -> Rules {
    let ending = Ending::from_code(text(case, "ending")).unwrap();
    let rules = Rules::new(text(case, "board").parse().unwrap(), ending, whole(case, "players") as usize);
    let named = [("six", HouseRule::SixAgain), ("enter", HouseRule::EnterOnSix), ("bump", HouseRule::Bump)];
    let house_rules = named.into_iter().filter(|(name, _)| case.get(name).is_some()).map(|(_, rule)| rule);
    let rules = rules.unwrap().with_house_rules(house_rules.collect()).unwrap();
    if case.get("dice").is_some() { rules.with_choice_of_die().unwrap() } else { rules }
}

/// The cases under `key`, those with house rules, and any with a choice of die.
fn all_cases(key: &str) -> Vec<Value> {
    let mut choosing = if key == "odds" { cases("snakes", "choosing_odds") } else { Vec::new() };
    choosing.iter_mut().for_each(|case| case["dice"] = json!("choose"));
    [cases("snakes", key), cases("snakes", &format!("house_{key}")), choosing].concat()
}

fn played(mut game: Game, rolls: &str) -> (Game, Vec<Move>) {
    let moves = Roll::read_all(rolls).unwrap().into_iter().map(|roll| game.play(roll).unwrap()).collect();
    (game, moves)
}

#[test]
fn a_path_ends_where_its_roll_lands_under_each_ending() {
    let on_small_board = |ending| Rules::new("4:1-14".parse().unwrap(), ending, 2).unwrap();
    let entering = Rules::default().with_house_rules([HouseRule::EnterOnSix].into_iter().collect()).unwrap();
    // The small board's goal is 16.
    let cases = [
        (on_small_board(Ending::First), 14, 4, Travel::Forward, vec![15, 16, 17, 18]),
        (on_small_board(Ending::Exact), 14, 2, Travel::Forward, vec![15, 16]),
        (on_small_board(Ending::Exact), 14, 4, Travel::TooFar, vec![]),
        (on_small_board(Ending::Bounce), 14, 4, Travel::Bounce, vec![15, 16, 15, 14]),
        (entering, 0, 5, Travel::NeedsSix, vec![]),
        (entering, 0, 6, Travel::Forward, vec![1, 2, 3, 4, 5, 6]),
    ];
    for (rules, from, face, travel, path) in cases {
        let roll = Roll::new(face).unwrap();
        assert_eq!((rules.travel(from, roll), rules.path(from, roll)), (travel, path));
    }
}

#[test]
fn the_winners_are_those_who_are_furthest_once_the_game_is_over() {
    let rules = Rules::new("4:1-14".parse().unwrap(), Ending::Round, 3).unwrap();
    let winners = |rolls| played(rules.into(), rolls).0.winners();
    // All climb to 14, and then go on by their second rolls.
    assert_eq!([winners("11132"), winners("111324"), winners("111323")], [vec![], vec![2], vec![0, 2]]);
}

#[test]
fn reference_games_end_as_recorded() {
    for case in all_cases("games") {
        let game = Game::new(rules(&case), whole(&case, "first") as usize - 1).unwrap();
        let (mut game, moves) = played(game, text(&case, "rolls"));
        let bumps = moves.iter().filter(|step| step.bumped.is_some()).count();
        assert_eq!(bumps as u64, case["bumps"].as_u64().unwrap_or(0));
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

/// From their worst squares, these take 499.98 and 500.69 moves, by a linear solver outside the project.
#[test]
fn a_board_may_take_up_to_500_moves() {
    let rules = |end: u32| {
        let board = format!("10:81-3,82-3,87-{end},88-18,89-10,93-22,96-5,97-4");
        Rules::new(board.parse().unwrap(), Ending::Exact, 2)
    };
    assert!(rules(28).is_ok());
    assert!(matches!(rules(27), Err(RulesError::TooLong(_))));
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
    for text in [
        "3516",
        "3 5 1 6",
        "[3, 5, 1, 6]",
        "3\r\n5\r\n1\r\n6\r\n",
        "3-5-1-6",
        "3 - 5 - 1 - 6",
        "- 3\n- 5\n- 1\n- 6",
    ] {
        assert_eq!(Roll::write_all(&Roll::read_all(text).unwrap()), "3516");
    }
    assert_eq!(Roll::read_all("3, 7"), Err(BadRoll { number: 2, found: '7' }));
    assert_eq!(Roll::read_all("12 -3"), Err(BadRoll { number: 3, found: '-' }));
    assert_eq!(Roll::read_all("[−1,2]"), Err(BadRoll { number: 1, found: '−' }));
    assert_eq!("6:3-16,8-20,21-33,18-6,27-14,35-24".parse(), Ok(Board::LITTLE));
}

#[test]
fn a_six_that_cannot_be_moved_still_earns_a_roll() {
    let rules = rules(&json!({ "board": "4:", "ending": "exact", "players": 2, "six": "again" }));
    let (game, _) = played(rules.into(), "666");
    assert_eq!((game.positions(), game.turn(), game.round()), (&[12, 0][..], Some(0), 1));
}

#[test]
fn house_rules_are_refused_where_they_cannot_hold() {
    let with = |board: &str, ending, rules: &[HouseRule]| {
        let plain = Rules::new(board.parse().unwrap(), ending, 2).unwrap();
        plain.with_house_rules(rules.iter().copied().collect()).err()
    };
    assert_eq!(with("classroom", Ending::All, &[HouseRule::SixAgain]), Some(HouseRulesError::EndingAll));
    let funnel = "4:1-6,2-6,3-6,4-6,5-6";
    assert_eq!(with(funnel, Ending::Round, &[HouseRule::Bump]), Some(HouseRulesError::EndlessBumping(6)));
    assert_eq!(with(funnel, Ending::Round, &[HouseRule::Bump, HouseRule::SixAgain]), None);
    assert_eq!(with(funnel, Ending::Round, &[HouseRule::Bump, HouseRule::EnterOnSix]), None);
}

#[test]
fn a_choice_of_die_takes_no_house_rule_and_not_the_ending_all() {
    let six_again = [HouseRule::SixAgain].into_iter().collect();
    let all = Rules::new(Board::CLASSROOM, Ending::All, 2).unwrap();
    assert_eq!(all.with_choice_of_die(), Err(ChoiceOfDieError::EndingAll));
    let family = Rules::default().with_house_rules(six_again).unwrap();
    assert_eq!(family.with_choice_of_die(), Err(ChoiceOfDieError::HouseRules));
    let choosing = Rules::default().with_choice_of_die().unwrap();
    assert_eq!(choosing.with_house_rules(six_again), Err(HouseRulesError::ChoiceOfDie));
}

#[test]
fn the_best_die_matches_the_reference_in_either_order() {
    for mut case in cases("snakes", "best_die") {
        case["players"] = json!(2);
        let best = BestDie::compute(&rules(&case));
        let [first, second] = [0, 1].map(|die| Roll::new(case["dice"][die].as_u64().unwrap() as u8).unwrap());
        for dice in [[first, second], [second, first]] {
            assert_eq!(best.pick(whole(&case, "at") as u32, dice).face(), case["best"], "{case}");
        }
    }
}

#[test]
fn between_equal_dice_the_best_ends_further_on() {
    let rules = Rules::new("4:".parse().unwrap(), Ending::Exact, 2).unwrap();
    let (best, [one, three]) = (BestDie::compute(&rules), [1, 3].map(|face| Roll::new(face).unwrap()));
    // From 12 or 14, one face in six arrives, and so 11 pairs in 36.
    assert!((best.moves_to_go(12) - 36.0 / 11.0).abs() < 1e-12);
    assert_eq!([best.pick(11, [one, three]), best.pick(11, [three, one])], [three; 2]);
}

#[test]
fn what_is_impossible_has_no_chance_at_all() {
    let rules = Rules::new(Board::CLASSROOM, Ending::All, 2).unwrap();
    let (game, _) = played(rules.into(), "6626316416666412534436533633252341133616123");
    let forecast = Forecast::compute(&game);
    assert_eq!((forecast.tie, forecast.wins.iter().filter(|&&win| win == 0.0).count()), (0.0, 1));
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
    for case in all_cases("odds") {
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
fn the_heat_map_counts_a_move_where_its_jump_ends() {
    let solo = Solo::compute(&Rules::new(Board::CLASSROOM, Ending::Round, 2).unwrap());
    // Nothing leads back below square 5, so squares 1 to 3 are reached by rolls alone. A ladder starts on 4.
    for (square, visits) in [(1, 1.0 / 6.0), (2, 7.0 / 36.0), (3, 49.0 / 216.0), (4, 0.0)] {
        assert!((solo.visits[square] - visits).abs() < 1e-12);
    }
}

#[test]
fn simulations_agree_with_the_reference_within_their_intervals() {
    let (mut inside, mut figures) = (0, 0);
    for (case, seed) in all_cases("odds").iter().zip(1..) {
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
    for rules in all_cases("games").iter().map(rules) {
        let run = |slice| {
            let mut simulation = Simulation::new(rules, 42, 500);
            while !simulation.advance(slice) {}
            simulation.by_rounds().to_vec()
        };
        assert_eq!(run(7), run(1_000_000));
        assert_eq!(run(7).iter().sum::<u64>(), 500);
        assert_eq!(run(1), run(1_000_000));
    }
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let jumps = vec((1u32..25, 1u32..26).prop_map(|(from, to)| Jump { from, to }), 0..4);
    let custom = jumps.prop_filter_map("legal board", |jumps| Board::new(5, &jumps).ok());
    let board = prop_oneof![Just(Board::CLASSROOM), Just(Board::CLASSROOM), custom];
    let house_rules = subsequence(vec![HouseRule::SixAgain, HouseRule::EnterOnSix], 0..=2);
    (board, 0usize..5, 2usize..5, house_rules).prop_filter_map(
        "playable",
        |(board, ending, players, house)| {
            let plain = Rules::new(board, Ending::ALL[ending], players).ok()?;
            Some(plain.with_house_rules(house.into_iter().collect()).unwrap_or(plain))
        },
    )
}

proptest! {
    #![proptest_config(seeded(150))]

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
    #![proptest_config(seeded(60))]

    #[test]
    fn the_best_die_gives_the_means_of_a_search_that_tries_both(rules in any_rules()) {
        let plain = rules.with_house_rules(HouseRules::default()).unwrap();
        let Ok(rules) = plain.with_choice_of_die() else { return Ok(()) };
        let goal = rules.board().goal();
        let mut means = vec![0.0_f64; goal as usize + 6];
        for from in (0..goal).rev().cycle().take(400 * goal as usize) {
            let after = [1, 2, 3, 4, 5, 6].map(|face| means[rules.step(from, Roll::new(face).unwrap()).1 as usize]);
            means[from as usize] = 1.0 + after.iter().flat_map(|a| after.map(|b| a.min(b))).sum::<f64>() / 36.0;
        }
        for mean in [BestDie::compute(&rules).moves_to_go(0), Solo::compute(&rules).mean_moves] {
            prop_assert!((mean / means[0] - 1.0).abs() < 1e-9);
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
