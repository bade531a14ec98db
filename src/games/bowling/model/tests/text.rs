//! The card's text.

use recreo::bowling::Format;

use super::*;
use crate::state::value::ValueError;

#[test]
fn text_and_keypad_edit_the_same_game() {
    assert_eq!(after([pasted("x 7"), pins(3), pins(9)]).text(), "X|7/|9");
    assert_eq!(after([pins(10), pasted("9-|9-"), Undo]).text(), "X");
    assert_eq!(after([pins(10), pasted("9-|9-"), Undo, Redo]).text(), "9-|9-");
    assert_eq!(after([pasted("X"), edited("X|"), edited("X|7"), Undo]).text(), "X");
}

#[test]
fn the_last_good_card_stays_while_no_line_can_be_read() {
    for slip in [edited("X|7/|?"), pasted("X|7/|?")] {
        let scorer = after([pasted("X|7/"), slip]).scorer();
        assert_eq!((scorer.is_stale(), &*scorer.card().text(), &*scorer.text()), (true, "X|7/", "X|7/|?"));
    }
    assert!(after([pasted("X"), pasted(&"X\n".repeat(13))]).scorer().is_stale());
    assert_eq!(after([]).send(pasted(&"X".repeat(20_001))), Err(Refusal::Value(ValueError::TextTooLong)));
}

#[test]
fn a_name_typed_over_the_whole_text_starts_a_card_once_it_can_be_read() {
    let tab = after([pasted(&format!("Ana: {MIXED}")), pasted("B")]);
    assert_eq!(tab.listed(), ["Ana 167"]);
    tab.then(["Bo", "Bo:", "Bo:7", "Bo:72"].map(edited));
    assert_eq!(tab.listed(), ["Ana 167", "Bo 9"]);
}

#[test]
fn lines_that_need_mending_outlast_the_keypad_a_link_and_the_history() {
    let text = "?\nAna: X\nLuis: 75\n??\nEva: 4";
    let tab = after([pasted("?\nAna: X\nLuis: 75\n??\nEva:"), pins(4)]);
    assert_eq!([tab.text(), CardLink::of(&tab.card()).text], [text; 2]);
    let id = tab.card().id;
    assert_eq!(tab.then([Restart, Reopen(id)]).text(), text);
}

#[test]
fn identity_team_leaves_and_series_outlast_a_slip_and_a_new_name() {
    let teams = SetUp(Setup::UseTeams(["Owls".into(), "Foxes".into()]));
    let tab = after([
        pasted("Ana: 9-\nLuis: 8-"),
        teams,
        NextGame,
        Bowl(None, leaving(&[4, 7])),
        Bowl(None, leaving(&[7])),
    ]);
    let before = tab.card().lines()[0].clone();
    tab.then(["Ana: 8?\nLuis: ", "Ana: 81\nLuis: ", "Anita: 81\nLuis: "].map(edited));
    let ana = tab.card().lines()[0].clone();
    assert_eq!((ana.id, ana.game(), ana.team.as_str()), (before.id, before.game(), "Owls"));
    assert_eq!(tab.series().bowlers[0].series().scratch, 18);
}

#[test]
fn undo_keeps_unreadable_lines_once_however_many_steps_share_them() {
    let (storage, rubbish) = (MemoryStorage::default(), format!("{}\n", "?".repeat(49)).repeat(390));
    let tab = Tab::on(&storage);
    tab.then((0..249).map(|edit| edited(&format!("Ana: {}\n{rubbish}", edit % 9 + 1))));
    assert!(storage.used() < 150_000, "{}", storage.used());
    assert_eq!(tab.then(vec![Undo; 248]).text(), format!("Ana: 1\n{}", rubbish.trim_end()));
}

#[test]
fn undo_forgets_its_oldest_steps_when_each_has_other_unreadable_lines() {
    let storage = MemoryStorage::default();
    let text = |edit: usize| format!("Ana: X\n{}{edit}{edit}", "?".repeat(19_500));
    let tab = Tab::on(&storage);
    tab.then((0..249).map(|edit| edited(&text(edit))));
    assert!(storage.used() < 150_000, "{}", storage.used());
    assert_eq!(tab.then([Undo, Undo]).text(), text(246));
}

#[test]
fn shared_text_has_the_totals() {
    let card = after([pasted(&format!("Ana: {MIXED}\nBen: X|72\nCleo:"))]).card();
    assert_eq!(card.text_with_totals(), format!("Ana: {MIXED} = 167\nBen: X|72 = 28\nCleo: "));
}

#[test]
fn on_a_no_tap_card_a_first_nine_is_a_strike_however_it_is_entered() {
    let no_tap = SetUp(Setup::UseFormat(Format::NoTap));
    let tab = after([no_tap.clone(), pins(9), Bowl(None, leaving(&[10])), pins(0), pins(9)]);
    assert_eq!(tab.text(), "X|X|-9");
    assert_eq!(tab.then([edited("X|X|-9|9|81"), pins(9)]).text(), "X|X|-9|X|81|X");
    assert_eq!(tab.send(SetUp(Setup::UseFormat(Format::Standard))), Err(Refusal::Outdated));
    assert_eq!(tab.then([NextGame, pins(9)]).text(), "X");
    assert_eq!(tab.then([pasted(NINES)]).card().lines()[0].game().total(), 90);
    assert_eq!(after([no_tap, pasted("Ana: 9 9 9 9 9 9 9 9 9 9 9 9")]).listed(), ["Ana 300"]);
}

#[test]
fn a_bar_goes_before_balls_only_where_they_could_be_misread() {
    let text_of = |text: &str| after([pasted(text)]).card().text();
    assert_eq!(text_of("Ana: |7\nBo: |72"), "Ana: 7\nBo: 72");
    assert_eq!(text_of("Bo: |7\nBo: |X"), "Bo: |7\nBo: |X");
    assert_eq!(text_of(&format!("Ana: {MIXED}\nBo: |7")), format!("Ana: {MIXED}\nBo: |7"));
}

#[test]
fn a_tables_unread_rows_stay_on_the_card_as_lines() {
    let tab = after([pasted("Name;Marks;Score\nAna;X|7;\nBo;X|?;\nCy;;72"), pins(2)]);
    assert_eq!(tab.text(), "Ana: |X|72\nBo: X|?\nCy: 72");
    assert_eq!(tab.listed(), ["Ana 28"]);
}
