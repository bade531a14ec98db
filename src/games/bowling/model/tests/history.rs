//! There is one copy of a card.

use recreo::bowling::Format;

use super::*;
use crate::state::Storage;
use crate::state::testing::assert_survives_saving;

const NONE: [&str; 0] = [];

/// Twenty balls that score twenty times `pins`.
fn game_of(pins: u8) -> Vec<Action> {
    balls(&[pins; 20])
}

fn three_games() -> Tab {
    after([game_of(1), vec![NextGame], game_of(2), vec![NextGame], game_of(3)].concat())
}

fn named(name: &str, game: &str) -> Action {
    pasted(&format!("{name}: {game}"))
}

fn with_closed_games(games: usize) -> MemoryStorage {
    let storage = MemoryStorage::default();
    let card = |started| format!(r#"{{"started":{started},"games":["{}:"]}}"#, ["10"; 12].join(","));
    let cards: Vec<String> = (1..=games).map(card).collect();
    storage.put("recreo:history", &format!(r#"{{"version":1,"data":[{}]}}"#, cards.join(",")));
    storage
}

#[test]
fn the_open_card_is_in_the_history_and_in_a_backups_history() {
    let tab = three_games();
    assert_eq!(tab.listed(), ["20", "40", "60"]);
    assert_eq!(tab.history().records(Kind::Standard)[0].stats.average(), Some(40));
    let elsewhere = after([pins(7)]);
    for _ in 0..2 {
        elsewhere.restore(&tab.0.write_backup(), RestoreScope::MergeOnly);
        assert_eq!(
            (elsewhere.text(), elsewhere.listed()),
            ("7".into(), ["20", "40", "60", "0"].map(String::from).into())
        );
    }
    assert_eq!(tab.then([NextGame]).listed(), ["20", "40", "60"]);
}

#[test]
fn a_card_enters_with_its_first_ball_or_its_first_name() {
    assert_eq!(after([pins(7)]).listed(), ["0"]);
    assert_eq!(after([add("Ana")]).listed(), ["Ana 0"]);
    assert_eq!(after([pasted(MIXED), edited(&format!("Ana: {MIXED}"))]).listed(), ["Ana 167"]);
    assert_eq!(after([pins(7), Undo]).listed(), NONE);
}

#[test]
fn examples_links_and_nameless_text_stay_out_until_bowled_on_or_kept() {
    let example = || Example(PERFECT_GAME);
    for actions in
        [[example(), NextGame], [example(), Restart], [example(), edited("Ana: X")], [pasted(MIXED), Restart]]
    {
        assert_eq!(after(actions).listed(), NONE);
    }
    assert_eq!(after([example(), Keep, Restart]).listed(), ["300"]);
    assert_eq!(after([pasted("72"), pins(1)]).listed(), ["9"]);
    assert_eq!(after([]).play_link(&link(&format!("Ana: {MIXED}")), NextGame).listed(), NONE);
    assert_eq!(after([]).play_link(&link("Ana: 72"), add("Ben")).listed(), NONE);
    assert_eq!(after([]).play_link(&link("Ana: 72"), pins(1)).listed(), ["Ana 9"]);
    assert_eq!(after([]).play_link(&link("Ana: 72"), Keep).listed(), ["Ana 9"]);
}

#[test]
fn a_deleted_card_never_comes_back() {
    for reopens in [true, false] {
        let tab = three_games();
        let second = tab.history().cards()[1].id;
        tab.then(reopens.then_some(Reopen(second))).then([Delete(second), Restart]);
        assert_eq!(tab.listed(), ["20", "60"]);
        while tab.scorer().can_undo() {
            assert!(tab.then([Undo]).history().cards().iter().all(|card| card.id != second));
        }
    }
}

#[test]
fn mending_a_reopened_card_mends_the_history_and_the_series() {
    let tab = after([named("Ana", &"7-|".repeat(10)), NextGame, pins(3), pins(4)]);
    let first = tab.history().cards()[0].id;
    tab.then([Reopen(first), Correct { bowler: tab.id(0), index: 1, deliveries: vec![Delivery::Pins(2)] }]);
    assert_eq!(tab.listed(), ["Ana 72", "Ana 7"]);
    // The next game is the one that was already begun.
    assert_eq!(tab.then([NextGame]).text(), "Ana: 34");
    assert_eq!(tab.series().bowlers[0].series().scratch, 79);
    assert_eq!(tab.then([Example(MIXED)]).listed(), ["Ana 72", "Ana 7"]);
}

#[test]
fn who_bowls_the_next_game_never_changes_a_finished_one() {
    let tab = after([pasted(&format!("Ana: {NINES}\nDee: {MIXED}"))]);
    tab.then([SetUp(Setup::Leave(tab.id(1))), add("Zoe")]);
    assert_eq!(
        (tab.listed(), winners(&tab.card())),
        (vec!["Ana 90, Dee 167".into()], vec!["Dee 167".into()])
    );
    assert_eq!(tab.then([NextGame]).text(), "Ana: \nZoe: ");
    assert_eq!(tab.listed(), ["Ana 90, Dee 167"]);
}

#[test]
fn a_pasted_text_an_empty_file_and_an_example_start_a_card_with_a_way_back() {
    for stranger in [named("Ana", FIVES), pasted(""), Example(MIXED)] {
        let tab = after([named("Ana", MIXED), NextGame, pins(7), pins(2)]);
        let own = tab.card();
        tab.then([stranger]);
        assert_eq!(tab.listed()[..2], ["Ana 167", "Ana 9"]);
        assert_eq!((tab.card().series, tab.scorer().displaced()), (tab.card().id, Some(own.id)));
        assert!(tab.series().games() <= 1);
        assert_eq!(tab.then([Reopen(own.id)]).card(), own);
    }
    let tab = after([pins(7), Example(MIXED), Example(NINES)]);
    assert_eq!(tab.scorer().displaced(), Some(tab.history().cards()[0].id));
}

#[test]
fn undoing_a_paste_takes_its_card_away_and_undoing_a_reopening_does_not() {
    let tab = after([named("Ana", MIXED), named("Ben", NINES)]);
    assert_eq!(tab.then([Undo]).listed(), ["Ana 167"]);
    assert_eq!(tab.then([Redo]).listed(), ["Ana 167", "Ben 90"]);
    assert_eq!(tab.then([Reopen(tab.history().cards()[0].id), Undo]).listed(), ["Ana 167", "Ben 90"]);
    assert_eq!(tab.text(), format!("Ben: {NINES}"));
}

#[test]
fn a_link_or_a_text_for_a_card_of_the_history_adds_no_copy() {
    let text = format!("Ana: {MIXED}\nBen: {NINES}");
    let tab = after([pasted(&text)]);
    let (shared, listed) = (CardLink::of(&tab.card()), ["Ana 167, Ben 90"]);
    assert_eq!(tab.open(&shared), None);
    assert_eq!(tab.then([Restart]).play_link(&shared, NextGame).listed(), listed);
    assert_eq!(tab.series().games(), 1);
    assert_eq!(tab.then([pasted(&text.to_lowercase()), pasted(&text), Restart]).listed(), listed);

    let typed = (1..=text.len()).map(|end| edited(&text[..end]));
    assert_eq!(tab.then(typed).listed(), listed);
    assert_eq!(tab.then([Keep, Restart]).listed(), listed);
}

#[test]
fn the_text_of_a_no_tap_card_opens_that_card() {
    let tab = after([add("Ana"), SetUp(Setup::UseFormat(Format::NoTap))]);
    let text = tab.then(balls(&[9; 12])).card().text_with_totals();
    assert_eq!(tab.then([Restart, pasted(&text)]).listed(), ["Ana 300"]);
    assert_eq!(tab.card().format(), Format::NoTap);
}

#[test]
fn two_equal_games_bowled_on_the_keypad_are_two_games() {
    assert_eq!(
        after([game_of(1), vec![Restart], game_of(1), vec![NextGame], game_of(1)].concat()).listed(),
        ["20"; 3]
    );
}

#[test]
fn a_card_that_a_link_replaces_is_in_the_history_or_one_undo_away() {
    assert_eq!(after(game_of(2)).play_link(&link("9-"), pins(1)).listed(), ["40", "9"]);
    assert_eq!(after([pasted(MIXED)]).play_link(&link("9-"), pins(1)).then([Undo, Undo]).text(), MIXED);
}

#[test]
fn of_two_copies_of_a_card_a_restore_keeps_the_newer() {
    for scope in [RestoreScope::MergeOnly, RestoreScope::Everything] {
        let phone = after(balls(&[2; 6]));
        let halfway = phone.0.write_backup();
        let laptop = after([]);
        laptop.restore(&halfway, RestoreScope::Everything);
        phone.then(balls(&[2; 14]));
        assert_eq!(phone.restore(&halfway, scope).listed(), ["40"]);
        assert_eq!(phone.then([Restart]).restore(&halfway, scope).listed(), ["40"]);
        assert_eq!(laptop.restore(&phone.0.write_backup(), scope).then([Restart]).listed(), ["40"]);
    }
}

#[test]
fn replacing_everything_takes_a_game_in_progress_back_to_the_backup() {
    let tab = after([pins(1)]);
    let backup = tab.0.write_backup();
    assert_eq!(tab.then([pins(2)]).restore(&backup, RestoreScope::Everything).text(), "1");
}

#[test]
fn a_full_history_refuses_a_new_card_and_never_a_ball() {
    let storage = with_closed_games(4_999);
    let tab = Tab::on(&storage);
    tab.then([game_of(1), vec![NextGame], game_of(2)].concat());
    let stored = storage.items();
    for action in [NextGame, Restart, pasted("Ana: X"), Example(MIXED)] {
        assert_eq!(tab.send(action), Err(Refusal::HistoryFull));
    }
    assert_eq!(storage.items(), stored);
    let reloaded = Tab::on(&storage).listed();
    assert_eq!(
        (reloaded.len(), &*reloaded[0], &reloaded[4_999..]),
        (5_001, "300", &["20", "40"].map(String::from)[..])
    );
    assert_eq!(after([]).restore(&tab.0.write_backup(), RestoreScope::Everything).listed(), reloaded);
    assert_eq!(tab.then([Delete(CardId(1)), NextGame]).listed().len(), 5_000);
}

#[test]
fn a_ball_neither_reads_nor_writes_the_closed_cards() {
    let storage = with_closed_games(3);
    let tab = Tab::on(&storage);
    tab.then([add("Ana"), handicap(200, 90)]);
    // A tab that read this would list it as damaged.
    storage.put("recreo:history", "{");
    tab.then(game_of(4));
    assert_eq!((tab.0.unopened(), storage.get("recreo:history")), (vec![], Some("{".into())));
}

#[test]
fn statistics_know_a_bowler_in_any_letter_case_and_keep_formats_apart() {
    let no_tap = SetUp(Setup::UseFormat(Format::NoTap));
    let tab = after([
        named("Ana", PERFECT_GAME),
        named("ANA", NINES),
        named("Ana", "X|72"),
        Restart,
        no_tap,
        named("Ana", FIVES),
    ]);
    let averages = |kind| {
        let [record] = &tab.history().records(kind)[..] else { panic!("one bowler") };
        (record.name.as_str().to_owned(), record.games.iter().map(|game| game.average).collect::<Vec<_>>())
    };
    assert_eq!(averages(Kind::Standard), ("ANA".into(), vec![300, 195]));
    assert_eq!(averages(Kind::NoTap), ("Ana".into(), vec![150]));
    assert_survives_saving(&*tab.then([Restart]).0.get::<ClosedCards>());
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
    let ranked = tab.history().records(Kind::Standard)[0].leaves().into_iter().map(|it| {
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
