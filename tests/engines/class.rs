use std::collections::BTreeSet;

use proptest::prelude::*;
use recreo::class::{BadSize, Case, CaseSet, Exercise, Mistake, SnakesEnding, WrongCase, read_output};
use serde_json::Value;

use crate::support::{cases, seeded, text};

const SNAKES: Exercise = Exercise::Snakes(SnakesEnding::Round);
const EXERCISES: [Exercise; 4] =
    [Exercise::Bowling, SNAKES, Exercise::Snakes(SnakesEnding::All), Exercise::Roulette];

fn exercise_of(case: &Value) -> Exercise {
    let ending = if case["ending"] == "all" { SnakesEnding::All } else { SnakesEnding::Round };
    Exercise::all(ending).into_iter().find(|exercise| exercise.code() == text(case, "exercise")).unwrap()
}

fn any_set() -> impl Strategy<Value = CaseSet> {
    let size = prop_oneof![6 => Just(10), 3 => 11..40_usize, 1 => 40..=500_usize];
    (prop::sample::select(&EXERCISES[..]), any::<u64>(), size)
        .prop_map(|(exercise, seed, size)| CaseSet::new(exercise, seed, size).unwrap())
}

#[test]
fn every_reference_case_has_its_answer_and_that_of_each_mistake() {
    for reference in cases("class", "cases") {
        let (exercise, input) = (exercise_of(&reference), text(&reference, "input"));
        let case = exercise.read_case(input).unwrap();
        assert_eq!((&*case.to_string(), &*case.answer()), (input, text(&reference, "answer")));
        assert_eq!(exercise.mistakes().len(), reference["mistakes"].as_object().unwrap().len());
        for &mistake in exercise.mistakes() {
            assert_eq!(
                case.answer_with(Some(mistake)),
                reference["mistakes"][mistake.code()],
                "{input}: {mistake:?}"
            );
        }
    }
}

#[test]
fn every_reference_output_is_marked_as_it_says() {
    for reference in cases("class", "marking") {
        let answers = reference["answers"].as_array().unwrap();
        let read = read_output(exercise_of(&reference), answers.len(), text(&reference, "output"));
        let right = read.ok().map(|read| read.iter().zip(answers).map(|(a, b)| b == a).collect::<Vec<_>>());
        assert_eq!(serde_json::json!(right), reference["right"], "{reference}");
    }
}

#[test]
fn a_line_that_is_no_case_is_refused() {
    for (exercise, line) in [
        (Exercise::Bowling, "X|7/"),
        (Exercise::Bowling, "F9|9-|9-|9-|9-|9-|9-|9-|9-|9-||"),
        (SNAKES, &"6 ".repeat(59)),
        (SNAKES, &"1 ".repeat(60)),
        (Exercise::Roulette, "13 0 1000 1"),
        (Exercise::Roulette, "7 5 1000 1"),
        (Exercise::Roulette, "7 0 1500 1"),
        (Exercise::Roulette, "7 0 101000 1"),
        (Exercise::Roulette, "7 0 1000"),
    ] {
        assert_eq!(exercise.read_case(line), None, "{line}");
    }
    assert_eq!([9, 501].map(|size| CaseSet::new(SNAKES, 1, size)), [Err(BadSize), Err(BadSize)]);
}

#[test]
fn numbers_are_read_as_programs_print_them() {
    use Exercise::{Bowling, Roulette};
    let long = "1".repeat(400);
    for (exercise, output, expected) in [
        (Bowling, "[300, 0, 167]", &["300", "0", "167"][..]),
        (Bowling, "300,0,167,0", &["300", "0", "167", "0"]),
        (Bowling, "1,300\r2,0\r3,167", &["300", "0", "167"]),
        (Bowling, "Puntaje 1: 300,0\nPuntaje 2: 0,0", &["300", "0"]),
        (Bowling, "300,000000 0.000000 007.", &["300", "0", "7"]),
        (Bowling, "X|7/|9-|X|-8|8/|-6|X|X|X||81 -> 167\nBye!\n9-|9- -> 90", &["167", "90"]),
        (Bowling, "\x1b[H\x1b[2J\x1b[1;32m167\x1b[0m\n\x1b[?25h90", &["167", "90"]),
        (
            Bowling,
            &format!("167.50 {long} 18446744073709551916"),
            &["167.5", "11111111111111111111…", "18446744073709551916"],
        ),
        (SNAKES, "0,18\n(2, 16)\nP1-20", &["0 18", "2 16", "1 20"]),
        (SNAKES, "Game 1: player 2 wins in 16.0 rounds.\nGame 2: 1 17.5", &["2 16", "1 17.5"]),
        (Roulette, "0,0,100000\n10000,0,110000\n0,100000,0", &["0 0 100000", "10000 0 110000", "0 100000 0"]),
        (Roulette, "0,100,000,0\n1,000,0,101,000", &["0 100000 0", "1000 0 101000"]),
        (Roulette, "$10,000.00 $0.00 $110,000.00 10.000,00 0,00 110.000,00", &["10000 0 110000"; 2]),
        (Roulette, "10000.000 0.000 110000.000\n10\u{202f}000 0 110\u{a0}000", &["10000 0 110000"; 2]),
        (Roulette, "10000,0 0,0 110000,0", &["10000 0 110000"]),
    ] {
        assert_eq!(read_output(exercise, expected.len(), output).unwrap(), expected, "{output}");
    }
}

#[test]
fn an_output_that_does_not_fit_is_told_what_was_found() {
    let found = |output| {
        let it = read_output(SNAKES, 3, output).unwrap_err();
        (it.numbers, it.lines, it.wanted_numbers, it.wanted_lines, it.short_line)
    };
    assert_eq!(found("no numbers"), (0, 0, 6, 3, None));
    assert_eq!(found("2 16\n\n1 18"), (4, 2, 6, 3, None));
    assert_eq!(found("2 16\r\n\r\ntie 19\r\n1 18"), (5, 3, 6, 3, Some(3)));
}

#[test]
fn a_mistake_is_shown_on_its_shortest_case() {
    let set = CaseSet::new(Exercise::Bowling, 1, 20).unwrap();
    assert_eq!(
        set.shortest_showing(Mistake::BonusTwice),
        Some(WrongCase { index: 0, printed: "320".into() })
    );
    assert_eq!(set.shortest_showing(Mistake::Wraps), None);

    let set = CaseSet::new(SNAKES, 1, 100).unwrap();
    let rounds = |wrong: &WrongCase| set.answer(wrong.index)[2..].parse::<u32>().unwrap();
    let wrong = set.mark(&set.output_with(Some(Mistake::NoJumps))).unwrap().wrong;
    assert_eq!(set.shortest_showing(Mistake::NoJumps).as_ref().map(rounds), wrong.iter().map(rounds).min());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_cases_of_a_set_are_all_different_and_read_back(set in any_set()) {
        let (inputs, exercise) = (set.inputs(), set.exercise());
        let lines: BTreeSet<_> = inputs.lines().collect();
        prop_assert_eq!(lines.len(), set.cases().len());
        prop_assert!(!lines.contains(&*exercise.worked_case().to_string()));
        let read: Vec<Case> = inputs.lines().map(|line| exercise.read_case(line).unwrap()).collect();
        prop_assert_eq!(read, set.cases());
    }

    #[test]
    fn a_set_tells_every_two_programs_apart_and_names_each_mistake(set in any_set()) {
        let programs: Vec<_> = set.exercise().mistakes().iter().copied().map(Some).chain([None]).collect();
        let outputs: BTreeSet<_> = programs.iter().map(|&mistake| set.output_with(mistake)).collect();
        prop_assert_eq!(outputs.len(), programs.len());
        for mistake in programs {
            let marking = set.mark(&set.output_with(mistake)).unwrap();
            prop_assert_eq!((marking.mistake, marking.wrong.is_empty()), (mistake, mistake.is_none()));
        }
    }

    #[test]
    fn one_more_slip_leaves_a_mistake_unnamed(set in any_set(), slip in any::<prop::sample::Index>()) {
        for &mistake in set.exercise().mistakes() {
            let output = set.output_with(Some(mistake));
            let mut lines: Vec<_> = output.lines().map(String::from).collect();
            let index = slip.index(lines.len());
            lines[index].push_str("999");
            let marking = set.mark(&lines.join("\n")).unwrap();
            prop_assert_eq!(marking.mistake, None);
            prop_assert!(marking.wrong.iter().any(|wrong| wrong.index == index));
        }
    }

    #[test]
    fn bowling_has_a_perfect_game_one_with_no_pins_and_each_kind_of_tenth(seed: u64) {
        let inputs = CaseSet::new(Exercise::Bowling, seed, 10).unwrap().inputs();
        let lines: Vec<_> = inputs.lines().collect();
        prop_assert_eq!(&lines[..2], ["X|X|X|X|X|X|X|X|X|X||XX", "--|--|--|--|--|--|--|--|--|--||"]);
        prop_assert!(lines[2].ends_with("||") && lines[3].contains("/||") && lines[4].contains("X||"));
    }

    #[test]
    fn a_larger_set_begins_with_the_smaller_and_both_endings_share_it(seed: u64) {
        for (smaller, larger) in Exercise::all(SnakesEnding::Round).into_iter().zip(Exercise::all(SnakesEnding::All)) {
            let inputs = |exercise, size| CaseSet::new(exercise, seed, size).unwrap().inputs();
            prop_assert!(inputs(larger, 13).starts_with(&inputs(smaller, 10)));
        }
    }

    #[test]
    fn any_output_is_read_or_refused(output in "([0-9]{1,4}|[.,]|,0|\x1b\\[|[\r\n ñ\u{a0}-]){0,30}") {
        for exercise in EXERCISES {
            if let Ok(answers) = read_output(exercise, 2, &output) {
                let widths: Vec<_> = answers.iter().map(|answer| answer.split(' ').count()).collect();
                prop_assert_eq!(widths, [exercise.numbers_in_answer(); 2]);
            }
        }
    }
}
