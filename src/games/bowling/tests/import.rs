//! Importing into the history.

use std::collections::HashSet;

use recreo::input::Name;

use super::*;
use crate::games::bowling::import::reading::{DateOrder, Fault};
use crate::games::bowling::import::{Import, ImportAction, ImportText, Listing, check_new_games};
use crate::games::bowling::lane::LaneGame;
use crate::state::testing::assert_survives_saving;

const SEASON: &str = "Date,Bowler,Game 1,Game 2,Game 3\n1970-01-02,Ana,157,143,142\n1970-01-02,Ben,90,90,";

fn listing(text: &str) -> Listing {
    let read = ImportText::read(text).unwrap();
    read.listing(read.date_order().ok(), &Name::default())
}

impl Tab {
    fn import_but(&self, text: &str, left_out: &[usize]) -> Result<(), Refusal> {
        let games = listing(text).games;
        let left_out = HashSet::from_iter(left_out.iter().map(|&index| games[index].key.clone())).into();
        self.0.dispatch::<LastImport>(sent(ImportAction::Add(Import { games, left_out })))
    }

    #[track_caller]
    fn import(&self, text: &str) -> &Self {
        self.import_but(text, &[]).unwrap();
        self
    }
}

#[test]
fn the_reference_files_give_their_counts() {
    let file: serde_json::Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/files.json")).unwrap();
    for case in file["imports"].as_array().unwrap() {
        let found = listing(case["text"].as_str().unwrap());
        let counts =
            [found.games.len(), found.pins() as usize, found.unread.len(), found.mismatched().count()];
        let expected =
            ["games", "pins", "unread", "mismatched"].map(|key| case[key].as_u64().unwrap() as usize);
        assert_eq!(counts, expected, "{}", case["about"]);
    }
}

#[test]
fn final_scores_give_averages_and_handicaps_and_no_figure_about_balls() {
    let tab = after([]);
    assert_eq!(tab.import(SEASON).listed(), ["Ana 157, Ben 90", "Ana 143, Ben 90", "Ana 142"]);
    let ana = &tab.people(Kind::Standard)[0];
    assert_eq!((ana.stats.average(), ana.games.len(), ana.stats.strikes.chances), (Some(147), 3, 0));
    assert_eq!(winners(&tab.cards()[0]), ["Ana 157"]);
    assert_survives_saving(&*tab.history());
    assert_eq!(tab.then([Open(tab.place(0))]).text(), "Ana: = 157\nBen: = 90");

    tab.then([Restart, add("ana"), handicap(200, 90)]);
    assert_eq!(totals(&tab.card().results().bowlers), ["ana 47"]);
}

#[test]
fn a_game_that_is_there_is_not_added_again() {
    let tab = after([]);
    for _ in 0..2 {
        tab.import_but(SEASON, &[0, 3]).unwrap();
    }
    assert_eq!(tab.counted().len(), 3);
    assert_eq!(tab.import(SEASON).import(SEASON).counted().len(), 5);
    assert_eq!(tab.import("1970-01-03,Ana,157").counted().len(), 6);
}

#[test]
fn a_game_is_known_on_the_open_card_by_its_balls_or_its_score() {
    let tab = with_text(&format!("Ana: {MIXED}"));
    assert_eq!(tab.import(&format!("ANA: {MIXED}")).import("Ana: 167").listed(), ["Ana 167"]);
    assert_eq!(tab.import(&format!("1970-01-05,Ana,{MIXED}")).listed(), ["Ana 167"; 2]);
}

#[test]
fn a_wrong_total_counts_at_its_true_score() {
    assert_eq!(after([]).import(&format!("Ana: {MIXED} = 176")).listed(), ["Ana 167"]);
}

#[test]
fn an_import_can_be_taken_back_without_touching_other_cards() {
    let tab = with_text("Cleo: X");
    tab.import("Dan: 200").import(SEASON).then([Open(tab.place(4))]).mend("Anna: = 142");
    tab.0.dispatch::<LastImport>(sent(ImportAction::TakeBack)).unwrap();
    assert_eq!(tab.listed(), ["Cleo 0", "Dan 200", "Anna 142"]);
}

#[test]
fn a_table_keeps_its_cards_kinds_teams_and_handicaps() {
    let table = format!(
        "Bowler,Marks,Format,Team,Handicap,Card,Computer\n\
         Ana,{NINES},standard,Owls,70,1,\nAna,{FIVES},standard,Foxes,,1,\n\
         Ben,9|9|81,no-tap,,,2,\nCy,7,lane,,,3,\nBot,{FIVES},lane,,,3,expert"
    );
    let tab = after([]);
    assert_eq!(tab.import(&table).listed(), ["Ana 90, Ana 150", "Ben 56", "Cy 0, Bot 150"]);
    assert_eq!(winners(&tab.cards()[0]), ["Owls 160"]);
    let kinds: Vec<_> =
        tab.cards().iter().map(|card| (card.record.kind(), LaneGame::can_open(card))).collect();
    assert_eq!(kinds, [(Kind::Standard, false), (Kind::NoTap, false), (Kind::Lane, false)]);
    assert_eq!(tab.people(Kind::Lane), []);
    assert_survives_saving(&*tab.history());
}

#[test]
fn the_order_of_day_and_month_is_asked_only_if_the_file_leaves_it_open() {
    let read =
        |dates: &[&str]| ImportText::read(&format!("Date,Score\n{},150", dates.join(",150\n"))).unwrap();
    let order = |dates: &[&str]| read(dates).date_order().map_err(|date| date.text.to_string());
    assert_eq!(order(&["04/09/2025", "18/09/2025"]), Ok(DateOrder::DayFirst));
    assert_eq!(order(&["09/04/2025", "09/18/2025", "31/02/2025"]), Ok(DateOrder::MonthFirst));
    assert!(order(&["04/04/2025", "2025-09-04"]).is_ok());
    assert_eq!(order(&["04/04/2025", "04/09/2025"]), Err("04/09/2025".into()));

    let mixed = read(&["18/09/2025", "09/18/2025", "1965-01-01"]);
    assert!(mixed.date_order().is_err());
    let unread = mixed.listing(Some(DateOrder::DayFirst), &Name::default()).unread;
    let faults: Vec<_> = unread.into_iter().map(|line| line.fault).collect();
    assert_eq!(faults, ["09/18/2025", "1965-01-01"].map(|date| Fault::BadDate(date.into())));
}

#[test]
fn past_a_limit_nothing_changes() {
    let refusal = |line: &str, count| ImportText::read(&line.repeat(count)).err();
    assert_eq!([refusal("147\n", 5_000), refusal("?\n", 5_000), refusal(" ", 1_000_000)], [None, None, None]);
    assert_eq!(refusal("147\n", 6_000), Some(Refusal::TooManyGames));
    assert_eq!(check_new_games(&listing(&"147\n".repeat(5_001)).games, 5_001), Err(Refusal::TooManyGames));
    assert_eq!(refusal("?\n", 400_000), Some(Refusal::TooManyUnread));
    assert_eq!(refusal(" ", 1_000_001), Some(Refusal::ImportTooLong));
    assert_eq!(listing(&"Ana\n147\n".repeat(5_000)).games.len(), 5_000);

    let tab = after([]);
    assert_eq!(tab.import(SEASON).import_but(&"147\n".repeat(4_996), &[]), Err(Refusal::HistoryFull));
    assert_eq!(tab.listed().len(), 3);
}

#[test]
fn a_history_with_one_game_past_the_limit_takes_its_own_file() {
    let rows: String = (1..=5_001).map(|card| format!("2026-01-01,Ana,150,{card}\n")).collect();
    let (tab, file) = (after([]), format!("Date,Bowler,Score,Card\n{rows}"));
    assert_eq!(tab.import(&file).import(&file).counted().len(), 5_001);
}
