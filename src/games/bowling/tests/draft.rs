//! The text box is a draft.

use recreo::bowling::Cause;

use super::*;
use crate::games::bowling::reader::Fault;
use crate::state::value::ValueError;

/// Presses Backspace until the box has `left` bytes, and then types `text` a key at a time.
fn retype(tab: &Tab, left: usize, text: &str) {
    let old = tab.text();
    tab.then((left..old.len()).rev().map(|end| typed(&old[..end])));
    tab.then((1..=text.len()).map(|end| typed(&format!("{}{}", &old[..left], &text[..end]))));
}

fn causes(tab: &Tab) -> Vec<Cause> {
    let unread = tab.keeper().draft.as_ref().unwrap().review(&tab.card()).unread;
    unread
        .into_iter()
        .filter_map(|line| if let Fault::Slip(error) = line.fault { Some(error.cause) } else { None })
        .collect()
}

fn arrival(text: &str) -> Result<Arrival, ForImport> {
    Arrival::of_text(text, Format::Standard, vocabulary(), &mut context().ids)
}

#[test]
fn text_and_keypad_edit_the_same_game() {
    assert_eq!(with_text("x 7").then([pins(3), pins(9)]).text(), "X|7/|9");
    assert_eq!(after([pins(10), typed("X 7"), pins(3)]).listed(), ["20"]);
    assert_eq!(after([pins(10)]).paste("9-|9-").then([Undo]).text(), "X");
    assert_eq!(after([pins(10)]).paste("9-|9-").then([Undo, Redo]).text(), "9-|9-");
    assert_eq!(with_text("X").then([typed("X|"), typed("X|7"), Undo]).text(), "X");
}

#[test]
fn the_card_follows_the_typing_and_the_history_does_not() {
    let storage = MemoryStorage::default();
    Tab::on(&storage).paste("Ana: X|72").then([typed("Ana: X|72|81")]);
    let reloaded = Tab::on(&storage);
    assert_eq!((scores(&reloaded.card()), reloaded.listed()), ("Ana 37".into(), vec!["Ana 28".into()]));
    assert_eq!(reloaded.then([LEAVE]).listed(), ["Ana 37"]);
}

#[test]
fn a_game_that_is_rubbed_out_and_typed_over_stays_in_the_history() {
    let tab = with_text(&format!("Ana: {MIXED}"));
    retype(&tab, 0, &format!("Ben: {NINES}"));
    assert_eq!(tab.keeper().way_back(&tab.history()), Some(tab.place(0)));
    assert_eq!(tab.then([LEAVE]).listed(), ["Ana 167", "Ben 90"]);
    assert_eq!((tab.keeper().way_back(&tab.history()), tab.series().games()), (Some(tab.place(0)), 1));
    assert_eq!(tab.then([TypeOver("B".into()), typed("Bo"), typed("Bo: 72"), LEAVE]).listed()[2], "Bo 9");
}

#[test]
fn a_correction_of_three_frames_or_more_waits_for_an_answer() {
    let asked = || {
        let tab = with_text(&format!("Ana: {MIXED}"));
        retype(&tab, "Ana: ".len(), NINES);
        assert_eq!(
            (tab.then([LEAVE]).question(), tab.listed()),
            (Some(Question::DropsFrames), vec!["Ana 167".into()])
        );
        assert_eq!(
            [tab.send(pins(1)), tab.send(NextGame)],
            [Err(Refusal::DraftWaits), Err(Refusal::DraftWaits)]
        );
        tab
    };
    let answered = |answer| asked().then([ApplyDraft(Some(answer))]).listed();
    assert_eq!(answered(Answer::Correct), ["Ana 90"]);
    assert_eq!(answered(Answer::KeepBoth), ["Ana 167", "Ana 90"]);
    assert_eq!(answered(Answer::Discard), ["Ana 167"]);
}

#[test]
fn frames_are_counted_over_all_bowlers_and_a_total_is_ten() {
    let asks = |old: &str, new: &str| with_text(old).mend(new).question().is_some();
    assert!(!asks("A: 11|22|33\nB: 44|4", "A: 11|23|33\nB: 45|44|X"));
    assert!(asks("A: 11|22|33\nB: 44|4", "A: 11|23|34\nB: 45|4"));
    assert!(asks("A: 11|22\nB: = 150", "A: 11|22"));
    assert!(!asks("A: 11|22\nB: absent", "A: 11|22\nB: = 150"));
}

#[test]
fn a_correction_with_a_slip_waits_until_a_ball_puts_the_cards_text_back() {
    let tab = with_text("Ana: X|7\nBen: 81");
    assert_eq!(tab.mend("Ana: X|7?\nBen: 81|X").text(), "Ana: X|7?\nBen: 81|X");
    assert_eq!((scores(&tab.card()), tab.listed()), ("Ben 9".into(), vec!["Ana 0, Ben 9".into()]));
    assert_eq!(tab.then([pins(2)]).text(), "Ana: X|72\nBen: |81");
}

#[test]
fn a_line_that_cannot_be_read_is_never_part_of_a_card() {
    let tab = with_text("Liga de los jueves\nAna: X|72\nBen: X|7?");
    assert_eq!((tab.text(), tab.listed()), ("Ana: X|72\nBen: X|7?".into(), vec!["Ana 28".into()]));
    assert!(!tab.link().contains("Ben"));
    assert_eq!(tab.mend("Ana: X|72\nBen: X|71").listed(), ["Ana 28, Ben 26"]);
}

#[test]
fn the_last_good_card_stays_while_no_line_can_be_read() {
    let tab = with_text("X|7");
    tab.then(["X|7/", "X|7/?", "X|7/??"].map(typed));
    assert_eq!((tab.scoring().is_stale, text::write(&tab.card(), "")), (true, "X|7/".into()));
    assert!(with_text("X").mend(&"X\n".repeat(13)).scoring().is_stale);
    assert_eq!(after([]).send(typed(&"X".repeat(20_001))), Err(Refusal::Value(ValueError::TextTooLong)));
}

#[test]
fn a_line_pasted_at_the_end_of_another_is_two_lines_run_together() {
    let tab = with_text("Yuri: 72|5");
    assert_eq!(
        (causes(tab.mend("Yuri: 72|5Ana: X")), tab.listed()),
        (vec![Cause::TwoLines], vec!["Yuri 9".into()])
    );
    // A first frame has no bar of its own, so the page writes one.
    let short = after([add("Yuri"), pins(7)]);
    assert_eq!(causes(short.mend(&format!("{}Ana: X", short.text()))), [Cause::TwoLines]);
    assert_eq!(short.send(add("a: b|c")), Err(Refusal::NameLikeTwoLines));
}

#[test]
fn a_total_and_an_absent_bowler_can_be_typed() {
    let tab = after([typed("A: = 81\nB: 147\nC: 75\nD: 72\nE: Ausente\nF:=0"), LEAVE]);
    assert_eq!(tab.text(), "A: = 81\nB: = 147\nC: = 75\nD: |72\nE: absent\nF: = 0");
    assert_eq!(tab.counted(), [81, 147, 75, 0]);
    assert_eq!(causes(&after([typed("A: = 301\nB: = x")])), [Cause::NotATotal; 2]);
}

#[test]
fn identity_team_and_leaves_outlast_a_slip_and_a_new_spelling() {
    let tab = with_text("Ana: = 90\nLuis: = 80");
    tab.then([teams(), NextGame, Bowl(None, leaving(&[4, 7])), Bowl(None, leaving(&[7]))]);
    let before = tab.card().card().lines.clone();
    tab.then(["Ana: 8?\nLuis: ", "Ana: 81\nLuis: ", "Anita: 81\nLuis: "].map(typed)).then([LEAVE]);
    assert_eq!(tab.card().card().lines, before);
    assert_eq!(
        (tab.listed()[0].as_str(), totals(&tab.series().teams)),
        ("Anita 90, Luis 80", vec!["Owls 99".into(), "Foxes 80".into()])
    );
}

#[test]
fn another_name_in_a_later_game_may_be_a_substitute() {
    for (answer, first_game) in [(Answer::Substitute, "Ana 90, Luis 80"), (Answer::Correct, "Ana 90, Zoe 80")]
    {
        let tab = with_text("Ana: = 90\nLuis: = 80");
        tab.then([teams(), NextGame]).mend("Ana: = 100\nZoe: = 70");
        assert!(matches!(tab.question(), Some(Question::NewName { .. })));
        assert_eq!(tab.then([ApplyDraft(Some(answer))]).listed(), [first_game, "Ana 100, Zoe 70"]);
        assert_eq!(totals(&tab.series().teams), ["Owls 190", "Foxes 150"]);
    }
}

#[test]
fn on_a_no_tap_card_a_first_nine_is_a_strike_however_it_is_entered() {
    let no_tap = || SetUp(Setup::UseFormat(Format::NoTap));
    let tab = after([no_tap(), pins(9), Bowl(None, leaving(&[10])), pins(0), pins(9)]);
    assert_eq!(tab.text(), "X|X|-9");
    assert_eq!(tab.then([typed("X|X|-9|9|81"), pins(9)]).text(), "X|X|-9|X|81|X");
    assert_eq!(tab.send(SetUp(Setup::UseFormat(Format::Standard))), Err(Refusal::Outdated));
    assert_eq!(tab.then([NextGame, pins(9)]).text(), "X");
    assert_eq!(scores(&tab.paste(NINES).card()), "90");
    assert_eq!(after([no_tap()]).paste("Ana: 9 9 9 9 9 9 9 9 9 9 9 9").listed(), ["Ana 300"]);
}

#[test]
fn what_arrives_whole_is_shown_in_plain_notation_with_its_date() {
    let table =
        "Date;Name;Team;Marks;Score\n14/02/2026;Ana;Owls;X 7 2;\n;Bo;Foxes;X|?;\n;Cy;Foxes;;72\nTotal;;;;100";
    let tab = with_text(table);
    assert_eq!(tab.text(), "Ana: X|72\nBo: X|?\nCy: = 72");
    assert_eq!(tab.cards()[0].card().date, "2026-02-14".parse().ok());
    assert_eq!(totals(&tab.card().results().teams), ["Owls 28", "Foxes 72"]);
    assert_eq!(arrival(table).unwrap().passed_over.iter().map(|line| line.number).collect::<Vec<_>>(), [5]);
    assert_eq!(with_text("2026-02-14\nAna: absent\nBo: 72").listed(), ["Ana 120, Bo 9"]);
}

#[test]
fn what_a_card_cannot_hold_is_for_the_import_page() {
    let refusal = |text: &str| arrival(text).err();
    assert_eq!(refusal(&"Ana: 150\n".repeat(13)), Some(ForImport::TooManyBowlers));
    assert_eq!(refusal("Date,Name,Score\n2026-01-01,Ana,150\n2026-01-08,Ana,160"), Some(ForImport::Dates));
    assert_eq!(refusal("Date,Name,Score\n01/02/2026,Ana,150"), Some(ForImport::Dates));
    assert_eq!(refusal("Name,Scratch,HDCP Total\nAna,150,170"), Some(ForImport::Questions));
    assert_eq!(refusal(&"X".repeat(20_001)), Some(ForImport::TooLong));
}

#[test]
fn numbers_that_could_be_frames_or_final_scores_are_frames_with_the_other_reading_at_hand() {
    let other = |text| Arrival::as_final_scores(text, vocabulary(), &mut context().ids);
    assert_eq!(with_text("Ana: 90, 81, 72").listed(), ["Ana 27"]);
    assert_eq!(
        after([Paste(other("Ana: 90, 81, 72").unwrap().into()), LEAVE]).listed(),
        ["Ana 90", "Ana 81", "Ana 72"]
    );
    assert_eq!([other("Ana: 90, 81\nBo: X"), other("Ana: 9, 0"), other("Ana: 147")], [None, None, None]);
}
