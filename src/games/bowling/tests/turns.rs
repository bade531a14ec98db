//! Whose ball it is, corrections, and the line-up.

use recreo::bowling::BallError;

use super::*;

/// Ana and Ben have bowled three frames, and Cleo two.
const CLEO_UP: &str = "Ana: 11|22|33\nBen: 81|72|X\nCleo: 44|45";

impl Tab {
    /// Goes through `inputs` as the page does.
    fn input(&self, inputs: impl IntoIterator<Item = Input>) -> Focus {
        inputs.into_iter().fold(Focus::default(), |focus, input| {
            let scoring = self.scoring();
            let (focus, action) = focus.as_it_holds_on(&scoring).respond(input, &scoring);
            self.then(action);
            focus
        })
    }
}

fn key(key: &str) -> Input {
    Input::for_key(key).unwrap()
}

#[test]
fn a_picked_bowler_finishes_the_frame_and_a_skipped_one_waits() {
    let tab = with_text("A:\nB:\nC:");
    tab.input([Input::Pick(tab.id(2)), key("3"), key("4"), Input::Act(Skip(tab.id(0))), key("x"), key("x")]);
    assert_eq!(tab.text(), "A: \nB: X|X\nC: |34");
}

#[test]
fn undo_gives_a_ball_back_to_whoever_bowled_it_out_of_turn() {
    let tab = with_text("A:\nB:\nC:");
    tab.input([Input::Pick(tab.id(2)), key("x"), key("Backspace"), key("7"), key("2"), key("1")]);
    assert_eq!(tab.text(), "A: |1\nB: \nC: |72");
}

#[test]
fn after_a_correction_is_cancelled_made_or_undone_the_turn_is_where_it_was() {
    let endings = [
        (vec![key("Escape")], "81|72|X"),
        (vec![key("6"), key("2")], "81|62|X"),
        (vec![key("6"), key("Escape"), key("Backspace")], "81|72|X"),
    ];
    for (ending, ben) in endings {
        let tab = with_text(CLEO_UP);
        let start = [Input::Pick(tab.id(1)), Input::Frame(tab.id(1), 1), Input::Correct(2)];
        tab.input(start.into_iter().chain(ending).chain([key("9")]));
        assert_eq!(tab.text(), format!("Ana: 11|22|33\nBen: {ben}\nCleo: 44|45|9"));
    }
}

#[test]
fn a_key_mends_the_selected_frame_unless_that_is_still_being_bowled() {
    let tab = with_text(CLEO_UP);
    tab.input([Input::Frame(tab.id(1), 1), key("9"), key("/"), key("5")]);
    assert_eq!(tab.text(), "Ana: 11|22|33\nBen: 81|9/|X\nCleo: 44|45|5");
    tab.input([Input::Frame(tab.id(2), 2), key("3")]);
    assert!(tab.text().ends_with("44|45|53"));
}

#[test]
fn a_correction_goes_on_to_the_frames_next_ball_which_may_be_kept() {
    let corrected = |inputs: &[Input]| {
        let tab = with_text("Ana: 72|81\nBen: 63");
        tab.input([Input::Frame(tab.id(0), 0), key("5")].into_iter().chain(inputs.to_vec()));
        tab.text()
    };
    assert_eq!(corrected(&[key("3")]), "Ana: 53|81\nBen: |63");
    assert_eq!(corrected(&[key("3"), key("4")]), "Ana: 53|81\nBen: 63|4");
    assert_eq!(corrected(&[Input::Correct(2), key("3")]), "Ana: 52|81\nBen: 63|3");
}

#[test]
fn a_correction_asks_for_the_missing_ball_and_says_why_one_is_impossible() {
    let tab = with_text("X|X|X");
    let frame = Input::Frame(tab.id(0), 1);
    let refused = tab.input([frame.clone(), key("7"), key("4")]);
    assert_eq!(refused.refusal, Some(Refusal::Ball(BallError::TooManyPins { standing: 3 })));
    assert_eq!(refused.selection.unwrap().before_next_key().unwrap().to_string(), "X|7");
    assert_eq!(tab.input([frame.clone(), key("/")]).refusal, Some(Refusal::SpareOnFirstBall));
    assert_eq!(tab.text(), "X|X|X");
    assert_eq!(tab.input([frame, key("7"), key("4"), key("/")]), Focus::default());
    assert_eq!(tab.text(), "X|7/|X");
}

#[test]
fn the_deck_knows_which_pins_are_down_and_keeps_a_second_balls_leave() {
    let tab = after([Bowl(None, leaving(&[7, 10]))]);
    let rack = Focus::default().rack(&tab.scoring()).unwrap();
    assert_eq!((1..=10).filter(|&pin| !rack.is_down(pin)).collect::<Vec<_>>(), [7, 10]);
    assert_eq!((1..=10).filter(|&pin| rack.can_toggle(Default::default(), pin)).collect::<Vec<_>>(), [7, 10]);
    let missed =
        |frame| tab.card().card().lines[0].entry.game().unwrap().missed(frame).map(|pins| pins.to_string());
    tab.then([Bowl(None, leaving(&[10])), pins(6), pins(1)]);
    tab.input([Input::Frame(tab.id(0), 1), Input::Correct(3), Input::Ball(leaving(&[4, 7]))]);
    assert_eq!((&*tab.text(), missed(0), missed(1)), ("(8)1|62", Some("10".into()), Some("4-7".into())));
}

#[test]
fn the_same_rack_is_another_one_for_another_bowler() {
    let tab = with_text("Ana:\nBen:");
    let for_ana = Focus::default().rack(&tab.scoring());
    assert_ne!(Focus::default().rack(&tab.then([Skip(tab.id(0))]).scoring()), for_ana);
}

#[test]
fn a_latecomer_does_not_come_between_two_balls() {
    for (text, first) in [("Ana: X\nBen: X", vec![pins(7)]), ("Ana: X|7\nBen: X", vec![])] {
        assert_eq!(
            with_text(text).then(first).then([add("Zoe"), pins(2), pins(5)]).text(),
            "Ana: X|72\nBen: |X\nZoe: |5"
        );
    }
}

#[test]
fn the_result_does_not_wait_for_someone_who_left_or_was_skipped() {
    let text = format!("Ana: {NINES}\nCleo: X|X|72\nBen: {}5/||", "5/|".repeat(9));
    for gone in [Skip, |id| SetUp(Setup::Leave(id))] {
        let tab = with_text(&text);
        tab.then([gone(tab.id(1)), pins(5)]);
        assert_eq!((tab.up(), winners(&tab.card())), (None, vec!["Ben 150".into()]));
        assert_eq!(tab.listed(), ["Ana 90, Cleo 55, Ben 150"]);
        assert_eq!(winners(&after([]).linked_card(&tab.link())), ["Ben 150"]);
    }
}

#[test]
fn a_skipped_bowler_can_come_back_and_finish() {
    let tab = with_text(&format!("Ana: {NINES}\nCleo: X"));
    tab.then([Skip(tab.id(1))]).input([Input::Pick(tab.id(1)), key("x")]);
    assert_eq!((tab.up(), winners(&tab.card())), (Some("Cleo".into()), vec![]));
}

#[test]
fn the_first_name_added_takes_the_place_of_nobody() {
    assert_eq!(after(["Ana", "Ben", "Cleo", "Dee"].map(add)).text(), "Ana: \nBen: \nCleo: \nDee: ");
    assert_eq!(after([pins(7), add("Ana")]).text(), ": |7\nAna: ");
    assert_eq!(after([add("")]).card().lines().count(), 2);
}

#[test]
fn two_spellings_of_one_name_are_noticed() {
    let shared = |text| with_text(text).card().shared_name().map(|name| name.as_str().to_owned());
    assert_eq!(
        [shared("Ana:\nBen:\nana:"), shared("Ana:\nAna B:"), shared("X\nX")],
        [Some("Ana".into()), None, None]
    );
}

#[test]
fn an_action_finds_its_bowler_after_another_tab_has_moved_or_removed_them() {
    let storage = MemoryStorage::default();
    let (here, there) = (Tab::on(&storage), Tab::on(&storage));
    here.paste("Ana: 1\nBea: 2\nCid: 3");
    let (ana, bea) = (here.id(0), here.id(1));
    there.then([SetUp(Setup::Move(bea, Direction::Down))]);
    assert_eq!(here.then([SetUp(Setup::Remove(bea))]).text(), "Ana: |1\nCid: |3");

    there.then([SetUp(Setup::Remove(ana)), add("Zoe")]);
    assert_eq!(here.send(SetUp(Setup::Rename(ana, "Anita".into()))), Err(Refusal::Outdated));
    assert_eq!(here.text(), "Cid: |3\nZoe: ");
}

#[test]
fn strikes_spares_turkeys_and_splits_are_moments() {
    let moment = |line: &str| Moment::of(&line.parse().unwrap());
    let expected = [Moment::Strike, Moment::Turkey, Moment::Run(12), Moment::Spare, Moment::Split].map(Some);
    assert_eq!(["X|7/|X|X", "7/|X|X|X", PERFECT_GAME, "-/", "X|(8)"].map(moment), expected);
    assert_eq!(["", "X|9", "(8)1"].map(moment), [None; 3]);
}
