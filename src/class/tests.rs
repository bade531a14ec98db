use proptest::prelude::*;
use recreo::class::{Exercise, Mistake, SnakesEnding};
use recreo::workers::files::{FileRefusal, Opened, Sheet};

use super::*;
use crate::state::link::{Link, Route};
use crate::state::testing::{any_link, assert_link_reopens, open, refused_param, seeded};

fn sheet(name: &str, text: &str) -> Opened {
    Ok(vec![Sheet { name: name.into(), text: Ok(text.into()) }])
}

#[test]
fn a_link_has_its_defaults_and_a_bad_value_is_named() {
    let plain = Assignment { exercise: Exercise::Bowling, seed: 1, size: 20, hides_answers: false };
    assert_eq!(open::<Assignment>("#/class"), plain);
    assert_eq!(
        open::<Assignment>("#/class?exercise=Snakes&ending=ALL&seed=0&cases=500&answers=hidden"),
        Assignment { exercise: Exercise::Snakes(SnakesEnding::All), seed: 0, size: 500, hides_answers: true }
    );
    for param in ["exercise=darts", "ending=first", "seed=-1", "cases=9", "cases=501", "answers=no"] {
        assert_eq!(
            refused_param::<Assignment>(&format!("#/class?{param}")),
            param.split('=').next().unwrap()
        );
    }
}

#[test]
fn a_slip_in_a_students_link_shows_no_answers() {
    for (link, is_hidden) in [("cases=5&answers=hidden", true), ("answers=hiden", true), ("cases=5", false)] {
        let (opened, _) = Assignment::open(&Link::parse(&format!("#/class?{link}"))).unwrap();
        assert_eq!(opened.hides_answers, is_hidden, "{link}");
    }
}

#[test]
fn a_case_of_snakes_links_to_its_game_less_the_rolls_after_the_end() {
    // The reference has this game end in round 15.
    let (played, unused) = ("252426415664464232222315162366", "131344432256264514424136241221");
    let case = Exercise::Snakes(SnakesEnding::Round).read_case(&format!("{played}{unused}")).unwrap();
    assert_eq!(game_link(&case).unwrap().fragment(), format!("#/snakes?rolls={played}&ending=round"));
}

#[test]
fn a_student_is_a_files_name_less_its_ending() {
    for (name, student) in
        [("ana.txt", "ana"), ("Pérez, A. M..OUT", "Pérez, A. M."), ("ana", "ana"), (".txt", ".txt")]
    {
        assert_eq!(Output::from_file(name, sheet("", "1")).student, student);
    }
}

#[test]
fn what_is_no_text_is_not_marked() {
    let set = open::<Assignment>("#/class").case_set();
    let reason = |opened| Output::from_file("a.txt", opened).mark(&set).marking.err();
    assert_eq!(reason(sheet("", &set.output_with(None))), None);
    assert_eq!(reason(sheet("Sheet1", &set.output_with(None))), Some(Unmarked::NotText));
    assert_eq!(reason(Err(FileRefusal::Empty)), Some(Unmarked::Empty));
    assert_eq!(Output::pasted(" \n"), None);
    assert_eq!(Output::pasted(&"1".repeat(1_000_001)).unwrap().mark(&set).marking, Err(Unmarked::TooLarge));
}

#[test]
fn a_class_is_summed_up() {
    let set = open::<Assignment>("#/class?cases=10").case_set();
    let right = set.output_with(None);
    // The first two cases score 300 and 0.
    let (wrong_second, wrong_both) =
        (right.replace("300\n0\n", "300\n1\n"), right.replace("300\n0\n", "1\n1\n"));
    let marked = |texts: &[&str]| {
        texts.iter().map(|text| Output::pasted(text).unwrap().mark(&set).into()).collect::<Vec<_>>()
    };
    let summary = ClassSummary::of(&set, &marked(&[&right, &wrong_second, &wrong_both, "300"]));
    assert_eq!((summary.marked, summary.unmarked, summary.all_right), (3, 1, 1));
    assert_eq!((&summary.wrong_by_case[..3], summary.hardest_cases()), (&[1, 2, 0][..], vec![1, 0]));

    let [once, twice] = [Mistake::NoBonus, Mistake::BonusTwice].map(|mistake| set.output_with(Some(mistake)));
    let summary = ClassSummary::of(&set, &marked(&[&once, &twice, &twice]));
    assert_eq!(summary.mistakes, [(Mistake::BonusTwice, 2), (Mistake::NoBonus, 1)]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_link_opens_a_page_whose_own_link_opens_it_again(
        link in any_link("class", "exercise|seed|cases|ending|answers", "snakes|roulette|all|hidden|10|500"),
    ) {
        assert_link_reopens::<Assignment>(&link);
    }
}
