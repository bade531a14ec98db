//! Importing into the history.

use std::collections::HashMap;

use super::*;
use crate::games::bowling::import::tests::{preview, try_preview};
use crate::games::bowling::import::{self, Choices, ImportAction, Listing, Plan, check_new_games};
use crate::games::bowling::lane::LaneGame;
use crate::games::bowling::reader::Role;
use crate::state::testing::assert_survives_saving;
use crate::text::LANGUAGES;

const SEASON: &str = "Date,Bowler,Game 1,Game 2,Game 3\n1970-01-02,Ana,157,143,142\n1970-01-02,Ben,90,90,";

fn listing(text: &str) -> Rc<Listing> {
    preview(text).listing
}

/// The history's own file, with these rows.
fn own_file(rows: &str) -> String {
    format!("{}\n{rows}", LANGUAGES[0].history_headings().join(","))
}

impl Tab {
    /// `ticks` are places in the list of games, each with whether its box is ticked.
    pub(super) fn import_with(&self, text: &str, ticks: &[(usize, bool)]) -> Result<(), Refusal> {
        let listing = listing(text);
        let ticks =
            HashMap::from_iter(ticks.iter().map(|&(index, tick)| (listing.games[index].key.clone(), tick)));
        self.0.dispatch::<Imports>(sent(ImportAction::Add(
            listing,
            Choices { ticks: ticks.into(), on_difference: None },
        )))
    }

    #[track_caller]
    pub(super) fn import(&self, text: &str) -> &Self {
        self.import_with(text, &[]).unwrap();
        self
    }

    /// Who won each series, or nothing for one with no winner.
    pub(super) fn series_winners(&self) -> Vec<String> {
        let of_series = |first: &SeriesCard| {
            let results = Results::of_series(first.series());
            totals(&results.winners().into_iter().cloned().collect::<Vec<_>>()).join(", ")
        };
        self.history().series().iter().map(of_series).collect()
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
    assert_eq!(tab.import(SEASON).listed(), ["Ana 157", "Ana 143", "Ana 142", "Ben 90", "Ben 90"]);
    let ana = &tab.people(Kind::Standard)[0];
    assert_eq!((ana.stats.average(), ana.games.len(), ana.stats.strikes.chances), (Some(147), 3, 0));
    assert_survives_saving(&*tab.history());
    assert_eq!(tab.then([Open(tab.place(0))]).text(), "Ana: = 157");

    tab.then([Restart, add("ana"), handicap(200, 90)]);
    assert_eq!(totals(&tab.card().results().bowlers), ["ana 47"]);
}

#[test]
fn a_game_that_is_there_is_not_added_again() {
    let tab = after([]);
    for _ in 0..2 {
        tab.import_with(SEASON, &[(0, false), (3, false)]).unwrap();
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
    tab.import("Dan: 200").import(SEASON).then([Open(tab.place(5))]).mend("Bento: = 90");
    assert_eq!(tab.0.get::<Imports>().games_to_undo(&tab.history()), 3);
    tab.0.dispatch::<Imports>(sent(ImportAction::Undo)).unwrap();
    assert_eq!(tab.listed(), ["Cleo 0", "Dan 200", "Bento 90", "Bento 90"]);
}

#[test]
fn the_file_of_an_earlier_release_keeps_its_cards_kinds_teams_and_handicaps() {
    let table = format!(
        "Date,Bowler,Marks,Score,State,Format,Team,Handicap,Card,Computer\n\
         ,Ana,{NINES},90,,standard,Owls,70,1,\n,Ana,{FIVES},150,,standard,Foxes,,1,\n\
         ,Ben,9|9|81,,,no-tap,,,2,\n,Cy,7,,,lane,,,3,\n,Bot,{FIVES},,,lane,,,3,expert"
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
fn the_own_file_keeps_its_series_with_substitutes_and_those_not_waited_for() {
    let tab = after([]);
    tab.import(&own_file(
        "2026-01-08,Ana,,150,Finished,standard,Owls,10,1,,1,,\n2026-01-08,Bo,,,Absent,standard,Foxes,,1,,1,180,175\n\
         2026-01-09,Cy,,0,Finished,standard,Owls,,2,,1,,\n2026-01-09,Bo,X|72,28,Unfinished,standard,Foxes,,2,,1,180,28",
    ));
    assert_eq!(tab.listed(), ["Ana 150, Bo 175", "Cy 0, Bo 28"]);
    assert_eq!(tab.series_winners(), ["Foxes 203"]);
    assert_survives_saving(&*tab.history());
}

#[test]
fn only_a_match_value_or_a_date_with_two_teams_makes_a_winner() {
    let winners =
        |rows: &str| after([]).import(&format!("Date,Match,Team,Name,G1,G2\n{rows}")).series_winners();
    assert_eq!(winners("2026-01-08,,,Ana,150,160\n,,,Bo,140,130"), ["", ""]);
    assert_eq!(winners("2026-01-08,1,,Ana,150,160\n,,,Bo,140,130\n,2,,Cy,99,"), ["Ana 310", ""]);
    assert_eq!(winners("2026-01-08,,Owls,Ana,150,160\n,,,Cy,40,50\n,,Foxes,Bo,200,210"), ["Foxes 410"]);
    assert_eq!(winners("2026-01-08,,Owls,Ana,150,\n,,Foxes,Bo,140,\n,,Bears,Cy,130,"), ["", "", ""]);
    assert_eq!(winners("2026-01-08,,Owls,Ana,150,\n2026-01-15,,Foxes,Bo,140,"), ["", ""]);
}

#[test]
fn in_a_match_a_missed_game_is_an_absence_and_a_substitute_keeps_their_place() {
    let wide = "Team,Name,G1,G2,G3\nOwls,Ana,150,0,170\nFoxes,Bo,a140,160,\nFoxes,Cy,,,180";
    assert_eq!(after([]).import(wide).listed(), ["Ana 150, Bo 120", "Ana 120, Bo 160", "Ana 170, Cy 180"]);
    let long = "Team,Name,Score\nOwls,Ana,150\n,,0\n,,170\nFoxes,Bo,140\n,,160";
    assert_eq!(after([]).import(long).listed(), ["Ana 150, Bo 140", "Ana 120, Bo 160", "Ana 170"]);
}

#[test]
fn an_absent_bowler_counts_the_average_of_earlier_days_less_ten() {
    let night = |day: u8, ana: &str| format!("2026-01-{day},Owls,Ana,{ana}\n,Foxes,Bo,150,150\n");
    let (tab, headings) = (after([]), "Date,Team,Name,G1,G2\n");
    tab.import(&[headings, &night(22, "200,0"), &night(15, "160,171"), &night(10, "0,0")].concat());
    // Before the 22nd she averages 165, and before the 29th, 177. On the 10th she has no average.
    tab.import(&[headings, &night(29, "0,0")].concat());
    let anas: Vec<_> = tab.listed().iter().map(|card| card.replace(", Bo 150", "")).collect();
    assert_eq!(anas, [200, 155, 160, 171, 120, 120, 167, 167].map(|score| format!("Ana {score}")));
}

#[test]
fn a_match_is_made_once_and_none_of_its_games_counts_twice() {
    let night = |score: u16| format!("Team,Name,Score\nOwls,Ana,150\nFoxes,Bo,{score}");
    let tab = after([]);
    tab.import("Ana: 150").import(&night(140));
    assert_eq!((tab.series_winners(), tab.counted().len()), (vec![String::new(), "Owls 150".into()], 2));
    assert_eq!(tab.import(&night(140)).counted().len(), 2);
}

#[test]
fn a_match_that_no_card_holds_is_added_with_no_winner_and_says_so() {
    let text =
        format!("Match,Name,Score\n{}", (0..13).map(|it| format!("1,Bowler {it},150\n")).collect::<String>());
    let listing = listing(&text);
    assert_eq!(Plan::of(&listing, &Choices::default(), &History::default()).too_large, 1);
    assert_eq!(after([]).import(&text).series_winners(), [""; 13]);
}

#[test]
fn a_score_that_is_there_already_can_be_taken_all_the_same() {
    let tab = after([]);
    tab.import("Ana: 150").import("Ana: 150").import_with("Ana: 150", &[(0, true)]).unwrap();
    assert_eq!(tab.listed(), ["Ana 150"; 2]);
}

#[test]
fn roles_are_remembered_for_the_same_headings_and_dates_are_not() {
    let (tab, text) = (after([]), "Data,Jogador,Pontuação\n04/09/2025,Ana,150");
    let answered = preview(text).answered(import::Answer::Role(vec![2], Role::Score), vocabulary()).unwrap();
    let signature = answered.source.table().unwrap().signature();
    tab.0
        .dispatch::<Imports>(sent(ImportAction::RememberRoles { signature, chosen: answered.chosen }))
        .unwrap();
    let questions = |text: &str| {
        try_preview(text, &tab.0.get()).map(|it| (it.role_questions().len(), it.open_questions()))
    };
    assert_eq!(questions("DATA;JOGADOR;PONTUAÇAO\n05/10/2025;Bo;160"), Ok((0, 1)));
    assert_eq!(questions(&text.replace("Data", "Quando")), Ok((1, 1)));
    assert_survives_saving(&*tab.0.get::<Imports>());

    let as_marks = try_preview(&text.replace("150", MIXED), &tab.0.get()).unwrap();
    assert_eq!(as_marks.roles[2].role(), Some(Role::Marks));
}

#[test]
fn past_a_limit_nothing_changes() {
    let refusal = |line: &str, count| try_preview(&line.repeat(count), &Imports::default()).err();
    assert_eq!([refusal("147\n", 5_000), refusal("?\n", 5_000), refusal(" ", 1_000_000)], [None, None, None]);
    assert_eq!(refusal("147\n", 6_000), Some(Refusal::TooManyGames));
    assert_eq!(check_new_games(&listing(&"147\n".repeat(5_001)), 5_001), Err(Refusal::TooManyGames));
    assert_eq!(refusal("?\n", 400_000), Some(Refusal::TooManyUnread));
    assert_eq!(refusal(" ", 1_000_001), Some(Refusal::ImportTooLong));
    assert_eq!(listing(&"Ana\n147\n".repeat(5_000)).games.len(), 5_000);

    let tab = after([]);
    assert_eq!(tab.import(SEASON).import_with(&"147\n".repeat(4_996), &[]), Err(Refusal::HistoryFull));
    assert_eq!(tab.listed().len(), 5);
}

#[test]
fn a_history_with_one_game_past_the_limit_takes_its_own_file() {
    let rows: String = (1..=5_001).map(|card| format!("2026-01-01,Ana,,150,,,,,{card},,{card}\n")).collect();
    let (tab, file) = (after([]), own_file(&rows));
    assert_eq!(tab.import(&file).import(&file).counted().len(), 5_001);
}
