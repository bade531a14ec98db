use recreo::bowling::*;
use recreo::input::Name;
use serde_json::json;

use crate::support::{cases, text, whole};

fn game(line: &str) -> Game {
    line.parse().unwrap()
}

fn named_game(line: &str) -> (Name, Game) {
    let (name, entry) =
        read_card_line(line, Format::Standard).unwrap_or_else(|error| panic!("{line}: {error}"));
    assert_eq!(entry.game(), Some(&game(line)), "{line}");
    (name, game(line))
}

fn leave(pins: &[u8]) -> Leave {
    pins.iter().fold(Leave::default(), |leave, &pin| leave.toggled(pin))
}

#[test]
fn reference_lines_are_read_and_scored() {
    for case in cases("bowling", "lines") {
        let (name, game) = named_game(text(&case, "text"));
        let running: Vec<u16> = game.frames().iter().filter_map(|frame| frame.running_total).collect();
        assert_eq!(name.as_str(), case["name"].as_str().unwrap_or(""), "{case}");
        assert_eq!(
            json!([game.to_string(), running, game.total(), game.best_possible(), game.is_finished()]),
            json!([case["reading"], case["running"], case["total"], case["best"], case["finished"]]),
        );
    }
}

#[test]
fn reference_refusals_name_their_frame_and_cause() {
    for case in cases("bowling", "refused") {
        let error = text(&case, "text").parse::<Game>().unwrap_err();
        let cause = match error.cause {
            Cause::Ball(BallError::TooManyPins { .. }) => "more pins than stand".into(),
            Cause::Ball(BallError::MisplacedSplit) => "split on a second ball".into(),
            Cause::Ball(BallError::GameOver) => "ball after the end".into(),
            Cause::WrongTotal { .. } => "the total written is not the score".into(),
            other => other.to_string(),
        };
        assert_eq!((error.frame as u64, &*cause), (whole(&case, "frame"), text(&case, "cause")), "{case}");
    }
}

#[test]
fn more_ways_of_writing_a_line() {
    let lines = [
        ("X X X X X X X X X X|8|1", "", "X|X|X|X|X|X|X|X|X|X||81"),
        ("34 11 2", "", "34|11|2"),
        ("X|(8", "", "X"),
        ("Ｘ｜７／", "", "X|7/"),
        ("0108", "", "-1|-8"),
        ("X|7/|9- = 48", "", "X|7/|9-"),
        ("Ana | X | 7/", "Ana", "X|7/"),
        (",,Ana,X,7/,,", "Ana", "X|7/"),
        ("Ana X|7/\t", "Ana", "X|7/"),
        ("\"Ana: X|7/\"", "Ana", "X|7/"),
        ("\"Ana X|7/\"", "Ana", "X|7/"),
        ("\"Team: A\",X,7/", "Team: A", "X|7/"),
        ("\"Al \"\"Ace\"\"\";X", "Al \"Ace\"", "X"),
    ];
    for (line, name, reading) in lines {
        let (found_name, game) = named_game(line);
        assert_eq!((found_name.as_str(), &*game.to_string()), (name, reading), "{line}");
    }
}

#[test]
fn an_error_points_at_its_place() {
    let lines = [
        ("Iñaki: X|7?|9-", "?"),
        ("X 10 9-", "10"),
        ("3, 4, 11, 2", "11"),
        ("X|7|9-", "7"),
        ("X|(9)", "(9)"),
    ];
    for (line, culprit) in lines {
        assert_eq!(&line[line.parse::<Game>().unwrap_err().place], culprit);
    }
    assert_eq!("I\u{fffd}aki;X".parse::<Game>().unwrap_err().cause, Cause::GarbledName);
}

#[test]
fn each_line_is_judged_alone() {
    let lines = notation::written_lines("Liga 2026\r\nsep=;\r\n;;;\nAna: X\rLuis: 75\n|| \nEva: 9-");
    let read: Vec<_> = lines.map(|(line, number)| (number, line.parse::<Game>().is_ok())).collect();
    assert_eq!(read, [(1, false), (4, true), (5, false), (7, true)]);
}

#[test]
fn the_engine_refuses_impossible_balls() {
    assert_eq!(game("").bowl(Ball::Pins(11)), Err(BallError::TooManyPins { standing: 10 }));
    assert_eq!(game("").bowl(Ball::Split(9)), Err(BallError::MisplacedSplit));
    assert_eq!(game("-").bowl(Ball::Leaving(leave(&[7]))), Err(BallError::MisplacedSplit));
}

#[test]
fn splits_are_found() {
    let all = (1..1024).map(|bits| Leave::from_bits(bits).unwrap());
    assert_eq!(all.filter(|leave| leave.is_split()).count(), 459);
    for pins in [&[5, 6][..], &[2, 3], &[3, 10], &[4, 5, 7], &[6, 7, 10]] {
        assert!(leave(pins).is_split(), "{pins:?}");
    }
    for pins in [&[2, 8][..], &[3, 9], &[2, 4, 5], &[1, 2, 10], &[]] {
        assert!(!leave(pins).is_split(), "{pins:?}");
    }
}

#[test]
fn a_correction_keeps_what_still_holds_and_asks_for_the_rest() {
    let nine = "--|".repeat(9);
    let corrected = |line: &str, index, pins: &[u8]| {
        let balls: Vec<Ball> = pins.iter().map(|&pins| Ball::Pins(pins)).collect();
        match game(line).correct(index, &balls).unwrap() {
            Correction::Done(game) => game.to_string(),
            Correction::NeedsBall(game) => format!("{game}?"),
        }
    };
    assert_eq!(corrected("X|7/|9", 0, &[7]), "7?");
    assert_eq!(corrected("X|7/|9", 0, &[7, 2]), "72|7/|9");
    assert_eq!(corrected("X|7/|9", 1, &[10]), "X|X|9");
    assert_eq!(corrected("X|7/|9", 1, &[6]), "X|6/|9");
    assert_eq!(corrected("X|7/|9", 3, &[4]), "X|7/|4");
    assert_eq!(corrected("72|X", 0, &[5]), "52|X");
    assert_eq!(corrected("72|X", 0, &[8]), "8?");
    assert_eq!(corrected(&format!("{nine}X"), 0, &[10]), format!("X|{}X||", "--|".repeat(8)));
    assert_eq!(corrected(&format!("{nine}XXX"), 18, &[7, 2]), format!("{nine}72||"));
    assert_eq!(corrected(&format!("{nine}72"), 19, &[3]), format!("{nine}7/||"));
}

#[test]
fn the_turn_goes_frame_by_frame() {
    let card = |lines: &[&str]| {
        let line = |(id, line): (u64, &&str)| {
            CardLine::new(BowlerId(id), read_card_line(line, Format::Standard).unwrap().1)
        };
        Card { lines: (0..).zip(lines).map(line).collect(), ..Card::default() }
    };
    let turn = |card: &Card| card.turn().map(|line| line.bowler.0);
    assert_eq!(turn(&card(&["X", "7", ""])), Some(1));
    assert_eq!(turn(&card(&["X", "72", "X"])), Some(0));
    assert_eq!([turn(&card(&["absent", "= 99", "X"])), turn(&card(&["absent", "= 99"]))], [Some(2), None]);
    let mut late = card(&["X|X", "", "X"]);
    assert_eq!(turn(&late), Some(1));
    late.lines[1].attendance = Attendance::Skipped;
    assert_eq!(turn(&late), Some(2));
}

#[test]
fn a_series_places_its_bowlers_and_checks_its_limits() {
    let series = |totals: &[u16]| {
        let ids = || (0..totals.len() as u64).map(BowlerId);
        let lines = ids().zip(totals).map(|(id, &total)| CardLine::new(id, Entry::Total(total))).collect();
        let bowlers = ids().map(|id| Bowler::new(id, Name::default())).collect();
        Series { bowlers, cards: vec![Card { lines, ..Card::default() }], ..Series::default() }
    };
    let four = series(&[90, 167, 167, 30]);
    assert_eq!((four.check(), places(&four, &four.cards[0])), (Ok(()), [3, 1, 1, 4].map(Some).into()));
    let errors = [&[][..], &[100; 13], &[301]].map(|totals| series(totals).check());
    assert_eq!(errors, [CardError::NoBowlers, CardError::TooManyBowlers, CardError::Inconsistent].map(Err));
}

#[test]
fn statistics_count_racks() {
    let mut stats = Stats::default();
    stats.add(&game("X|7/|9-|X|-8|8/|-6|X|X|X||81"));
    let rate = |made, chances| Rate { made, chances };
    assert_eq!([stats.strikes, stats.spares, stats.first_ball], [rate(5, 11), rate(2, 6), rate(82, 11)]);

    let mut leaves = Game::default();
    for (pins, second) in [(&[7, 10][..], 1), (&[10], 1), (&[10], 0)] {
        leaves.bowl(Ball::Leaving(leave(pins))).unwrap();
        leaves.bowl(Ball::Pins(second)).unwrap();
    }
    stats.add(&leaves);
    let found: Vec<_> = stats.leaves.iter().map(|r| (r.leave.to_string(), r.converted)).collect();
    assert_eq!(found, [("10".into(), rate(1, 2)), ("7-10".into(), rate(0, 1))]);
    assert_eq!(stats.average(), Some(167));
}

#[test]
fn handicaps_are_worked_in_integers() {
    let mut stats = Stats::default();
    stats.scores = vec![157, 143, 142];
    assert_eq!(Handicap::default().pins(stats.average().unwrap()), 47);
    assert_eq!(Handicap::new(200, 70).unwrap().pins(110), 63);
    assert_eq!(Handicap::default().pins(230), 0);
}

#[test]
fn every_score_has_its_reference_count() {
    let counts = ScoreCounts::compute();
    for case in cases("bowling", "games_by_score") {
        assert_eq!(counts.by_score()[whole(&case, "score") as usize].to_string(), text(&case, "games"));
    }
    assert_eq!((counts.total(), counts.commonest()), (5_726_805_883_325_784_576, 77));
    assert_eq!(counts.share_below(2), 21.0 / 5_726_805_883_325_784_576.0);
}
