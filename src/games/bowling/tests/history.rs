//! There is one copy of a card.

use recreo::input::Name;

use super::*;
use crate::state::Storage;

fn three_games() -> Tab {
    after([game_of(1), vec![NextGame], game_of(2), vec![NextGame], game_of(3)].concat())
}

fn details(card: &SeriesCard, change: impl FnOnce(&mut Details)) -> Details {
    let mut details = Details::of(card, context().today);
    change(&mut details);
    details
}

fn series_keys(storage: &MemoryStorage) -> Vec<(String, String)> {
    storage.items().into_iter().filter(|(key, _)| key.starts_with("recreo:series:")).collect()
}

#[test]
fn a_card_enters_with_its_first_ball_or_its_first_name() {
    assert_eq!(after([pins(7)]).listed(), ["0"]);
    assert_eq!(after([add("Ana")]).listed(), ["Ana 0"]);
    assert_eq!(with_text(MIXED).mend(&format!("Ana: {MIXED}")).listed(), ["Ana 167"]);
    assert_eq!(after([pins(7), Undo]).listed(), NONE);
    assert_eq!(three_games().then([NextGame]).listed(), ["20", "40", "60"]);
}

#[test]
fn examples_links_and_nameless_text_stay_out_until_bowled_on_or_kept() {
    let example = || after([Example(PERFECT_GAME)]);
    assert_eq!(example().then([NextGame, Restart]).listed(), NONE);
    assert_eq!(example().mend(&format!("Ana: {PERFECT_GAME}")).listed(), NONE);
    assert_eq!(with_text(MIXED).then([Restart]).listed(), NONE);
    assert_eq!(example().then([Keep, Restart]).listed(), ["300"]);
    assert_eq!(with_text("72").then([pins(1)]).listed(), ["9"]);
    assert_eq!(after([]).play_link("line=Ana:72", add("Ben")).listed(), NONE);
    assert_eq!(after([]).play_link("line=Ana:72", pins(1)).listed(), ["Ana 9"]);
    assert_eq!(after([]).play_link("line=Ana:72", Keep).listed(), ["Ana 9"]);
    // The game after an example doesn't bring the example into the statistics.
    assert_eq!(example().then([NextGame]).then(game_of(1)).counted(), [20]);
}

#[test]
fn a_deleted_card_never_comes_back() {
    for reopens in [true, false] {
        let tab = three_games();
        let second = tab.place(1);
        tab.then(reopens.then_some(Open(second))).in_history(Edit::Delete(second)).then([Restart]);
        assert_eq!(tab.listed(), ["20", "60"]);
        while tab.keeper().steps.can_undo() {
            assert!(!tab.then([Undo]).history().has_card(second.card));
        }
    }
    let tab = after([pins(7)]);
    assert_eq!(
        (tab.in_history(Edit::Delete(tab.place(0))).text(), tab.history().is_empty()),
        (String::new(), true)
    );
}

#[test]
fn mending_a_reopened_card_mends_the_history_and_the_series() {
    let tab = with_text(&format!("Ana: {}", "7-|".repeat(10)));
    tab.then([NextGame, pins(3), pins(4), Open(tab.place(0))]).mend(&format!("Ana: 72|{}", "7-|".repeat(9)));
    assert_eq!(tab.listed(), ["Ana 72", "Ana 7"]);
    // The next game is the one that was already begun.
    assert_eq!(tab.then([NextGame]).text(), "Ana: |34");
    assert_eq!(totals(&tab.series().bowlers), ["Ana 79"]);
}

#[test]
fn who_bowls_the_next_game_never_changes_a_finished_one() {
    let tab = with_text(&format!("Ana: {NINES}\nDee: {MIXED}"));
    tab.then([SetUp(Setup::Leave(tab.id(1))), add("Zoe")]);
    assert_eq!(winners(&tab.card()), ["Dee 167"]);
    assert_eq!(tab.then([NextGame]).text(), "Ana: \nZoe: ");
    assert_eq!(tab.listed(), ["Ana 90, Dee 167"]);
}

#[test]
fn undoing_a_paste_takes_its_card_away_and_undoing_a_reopening_does_not() {
    let tab = with_text(&format!("Ana: {MIXED}"));
    assert_eq!(tab.paste(&format!("Ben: {NINES}")).then([Undo]).listed(), ["Ana 167"]);
    assert_eq!(tab.then([Redo]).listed(), ["Ana 167", "Ben 90"]);
    assert_eq!(tab.then([Open(tab.place(0)), Undo]).listed(), ["Ana 167", "Ben 90"]);
    assert_eq!(tab.text(), format!("Ben: {NINES}"));
}

#[test]
fn a_link_or_a_text_for_a_card_of_the_history_adds_no_copy() {
    let text = format!("Ana: {MIXED}\nBen: {NINES}");
    let tab = with_text(&text);
    let (link, listed) = (tab.link(), ["Ana 167, Ben 90"]);
    wait(48 * HOUR);
    assert_eq!(tab.then([Restart]).linked_card(&link), tab.cards()[0]);
    assert_eq!(tab.play_link(&format!("{link}&handicap1=9"), Keep).listed(), listed);
    assert_eq!(tab.paste(&text.to_lowercase()).paste(&text).then([Restart]).listed(), listed);
    assert_eq!(tab.then((1..=text.len()).map(|end| typed(&text[..end]))).then([LEAVE]).listed(), listed);
}

#[test]
fn the_same_totals_on_another_day_are_another_game() {
    let tab = with_text("Ana: = 150");
    assert_eq!(tab.paste("Ana: = 150").listed(), ["Ana 150"]);
    wait(24 * HOUR);
    assert_eq!(tab.paste("Ana: = 150").listed(), ["Ana 150"; 2]);
}

#[test]
fn two_equal_games_bowled_on_the_keypad_are_two_games() {
    assert_eq!(
        after([game_of(1), vec![Restart], game_of(1), vec![NextGame], game_of(1)].concat()).listed(),
        ["20"; 3]
    );
    assert_eq!(after([pins(7), Restart, pins(7)]).listed(), ["0"; 2]);
}

#[test]
fn a_card_that_a_link_replaces_is_in_the_history_or_one_undo_away() {
    assert_eq!(after(game_of(2)).play_link("line=9-", pins(1)).listed(), ["40", "9"]);
    assert_eq!(with_text(MIXED).play_link("line=9-", pins(1)).then([Undo, Undo]).text(), MIXED);
}

#[test]
fn a_total_an_absence_the_date_and_a_note_are_entered_on_the_card_and_changed_in_the_history() {
    let tab = after([add("Ana"), add("Ben")]);
    tab.then([Detail(details(&tab.card(), |form| {
        (form.entries[0].1, form.entries[0].2, form.entries[1].1) =
            (EntryKind::Total, "147".into(), EntryKind::Absent);
        (form.date, form.note) = ("2026-01-08".into(), "Week 1".into());
    }))]);
    assert_eq!((tab.text(), tab.counted()), ("Ana: = 147\nBen: absent".into(), vec![147]));

    tab.then([NextGame, pins(3), Restart]);
    let change = details(&tab.cards()[0], |form| {
        (form.entries[0].1, form.entries[1].1, form.entries[1].2) =
            (EntryKind::Balls, EntryKind::Total, "99".into());
        form.date = "2026-01-09".into();
    });
    assert!(change.drops_scores(&tab.cards()[0]));
    tab.in_history(Edit::Detail(tab.place(0), change));
    let dates: Vec<_> = tab.cards().iter().map(|card| card.card().date.unwrap().to_string()).collect();
    assert_eq!(
        (tab.counted(), dates, &*tab.cards()[0].series().note),
        (vec![99], vec!["2026-01-09".into(); 2], "Week 1")
    );
    let bad = details(&tab.card(), |form| form.date = "2026-02-30".into());
    assert!(tab.send(Detail(bad)).is_err());
}

#[test]
fn renaming_joins_two_spellings_and_can_be_undone() {
    let storage = MemoryStorage::default();
    let tab = Tab::on(&storage);
    tab.paste("Ana: = 100\nBen: = 90").paste("Anna: = 200").paste("ANNA: = 150");
    let games = |tab: &Tab| tab.people(Kind::Standard).iter().map(|it| it.games.len()).collect::<Vec<_>>();
    assert_eq!(
        games(tab.in_history(Edit::Rename(Named::Person, Name::new("anna").unwrap(), "Ana".into()))),
        [3, 1]
    );
    assert_eq!(
        Tab::on(&storage).in_history(Edit::UndoRename).listed(),
        ["Ana 100, Ben 90", "Anna 200", "ANNA 150"]
    );
}

#[test]
fn a_full_history_refuses_a_new_card_and_never_a_ball() {
    let storage = with_games(4_999);
    let tab = Tab::on(&storage);
    tab.then([add("Ana"), add("Ben")]).then(balls(&[1; 40]));
    let stored = storage.items();
    for action in [NextGame, Restart, Example(MIXED), NewSeries] {
        assert_eq!(tab.send(action), Err(Refusal::HistoryFull));
    }
    assert_eq!((storage.items() == stored, tab.counted().len()), (true, 5_001));
    assert_eq!(tab.then([TypeOver("X".into())]).send(LEAVE), Err(Refusal::HistoryFull));
    tab.then([ApplyDraft(Some(Answer::Discard))]);

    let backup = tab.backup();
    assert_eq!([tab.restore(&backup), after([]).restore(&backup)], [report(0, 0, 0), report(5_001, 0, 0)]);
    assert!(tab.0.read_backup(&after([pins(1)]).backup()).is_err());
    tab.in_history(Edit::Delete(tab.place(0))).in_history(Edit::Delete(tab.place(0))).then([NextGame]);
}

#[test]
fn a_ball_reads_no_other_series_and_writes_only_its_own() {
    let storage = with_games(3);
    let tab = Tab::on(&storage);
    let others = series_keys(&storage);
    tab.then([add("Ana"), handicap(200, 90)]);
    // A tab that read these would list them as damaged.
    others.iter().for_each(|(key, _)| storage.put(key, "{"));
    tab.then(game_of(4));
    assert_eq!((tab.0.unopened(), series_keys(&storage).len()), (vec![], 4));
    assert!(others.iter().all(|(key, _)| storage.get(key).as_deref() == Some("{")));
    let reloaded = Tab::on(&storage);
    assert_eq!((reloaded.listed(), reloaded.0.unopened().len()), (vec!["Ana 80".into()], 3));
}

#[test]
fn a_game_outlasts_storage_that_is_cleared_in_the_middle_of_it() {
    let storage = MemoryStorage::default();
    let tab = Tab::on(&storage);
    tab.then([game_of(1), vec![Restart, pins(7)]].concat());
    storage.keys().iter().for_each(|key| storage.set(key, None).unwrap());
    assert!(tab.then([pins(2)]).0.was_cleared());
    assert_eq!(
        (Tab::on(&storage).listed(), Tab::on(&storage).text()),
        (vec!["20".into(), "9".into()], "72".into())
    );
}

#[test]
fn undo_holds_no_more_than_its_share_of_a_long_series() {
    let storage = MemoryStorage::default();
    let tab = Tab::on(&storage);
    for game in 0..100 {
        tab.mend(&(0..12).map(|bowler| format!("B{bowler}: = {game}\n")).collect::<String>())
            .then([NextGame]);
    }
    assert!(storage.used() < 150_000, "{}", storage.used());
    // The hundredth game ends its series.
    assert_eq!((tab.card().index, tab.then([Undo]).card().index), (0, 99));
}

#[test]
fn statistics_know_a_person_in_any_letter_case_and_keep_formats_apart() {
    let tab = with_text(&format!("Ana: {PERFECT_GAME}"));
    tab.paste(&format!("ANA: {NINES}")).paste("Ana: X|72").paste("Ana: absent");
    tab.then([Restart, SetUp(Setup::UseFormat(Format::NoTap))]).paste(&format!("Ana: {FIVES}"));
    let averages = |kind| {
        let [person] = &tab.people(kind)[..] else { panic!("one person") };
        (person.name.as_str().to_owned(), person.games.iter().map(|game| game.average).collect::<Vec<_>>())
    };
    assert_eq!(averages(Kind::Standard), ("ANA".into(), vec![300, 195]));
    assert_eq!(averages(Kind::NoTap), ("Ana".into(), vec![150]));
}

#[test]
fn leaves_are_ranked_by_misses_and_not_by_how_often_they_come() {
    let frame = |first: &[u8], second: &[u8]| [Bowl(None, leaving(first)), Bowl(None, leaving(second))];
    let frames = [
        vec![frame(&[5], &[]); 6],
        vec![frame(&[6, 10], &[10]); 2],
        vec![frame(&[6, 10], &[6]), frame(&[7], &[7])],
    ];
    let tab = after(frames.concat().concat());
    let ranked = tab.people(Kind::Standard)[0].leaves().into_iter().map(|it| {
        format!(
            "{}: {} of {}, {}",
            it.leave,
            it.misses,
            it.converted.chances,
            it.usually_left.unwrap_or_default()
        )
    });
    assert_eq!(ranked.collect::<Vec<_>>(), ["6-10: 3 of 3, 10", "7: 1 of 1, 7", "5: 0 of 6, "]);
}
