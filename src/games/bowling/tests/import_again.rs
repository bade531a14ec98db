//! Importing a match that the history has already, whole or in part.

use proptest::collection::vec;
use proptest::prelude::*;
use recreo::input::Name;

use super::standings::{rename_team, season};
use super::*;
use crate::games::bowling::import::OnDifference::{self, AddAsAnother, Correct, Keep as KeepHistory};
use crate::games::bowling::import::tests::preview;
use crate::games::bowling::import::{Choices, ImportAction, Plan};
use crate::state::testing::{assert_survives_saving, seeded};

/// A match of today, of Ana for the Owls and Bo for the Foxes.
fn sheet(ana: &str, bo: &str) -> String {
    format!("Date,Team,Name,G1,G2,G3\n2026-03-14,Owls,Ana,{ana}\n,Foxes,Bo,{bo}")
}

impl Tab {
    fn asks_about(&self, text: &str) -> bool {
        Plan::of(&preview(text).listing, &Choices::default(), &self.history()).has_open_question
    }

    #[track_caller]
    fn import_and(&self, answer: OnDifference, text: &str) -> &Self {
        let choices = Choices { on_difference: Some(answer), ..Choices::default() };
        self.0.dispatch::<Imports>(sent(ImportAction::Add(preview(text).listing, choices))).unwrap();
        assert_survives_saving(&*self.history());
        assert_survives_saving(&*self.0.get::<Imports>());
        self
    }

    fn games_to_undo(&self) -> usize {
        self.0.get::<Imports>().games_to_undo(&self.history())
    }

    fn undo_import(&self) -> &Self {
        self.0.dispatch::<Imports>(sent(ImportAction::Undo)).unwrap();
        self
    }
}

#[test]
fn later_games_join_the_series_of_an_earlier_import_until_that_is_undone() {
    let (tab, whole) = (after([]), sheet("150,100,100", "140,120,\n,Foxes,Cy,,,99"));
    for _ in 0..2 {
        assert!(!tab.import(&sheet("150,,", "140,,")).asks_about(&whole));
        assert_eq!(tab.import(&whole).series_winners(), ["Foxes 359"]);
        assert_eq!(tab.listed(), ["Ana 150, Bo 140", "Ana 100, Bo 120", "Ana 100, Cy 99"]);
        assert_eq!((tab.cards()[0].series().bowlers.len(), tab.games_to_undo()), (3, 4));
        assert_eq!(tab.undo_import().listed(), ["Ana 150, Bo 140"]);
        assert_survives_saving(&*tab.history());
    }
}

#[test]
fn they_join_a_series_of_the_scorekeeper_too_whatever_it_calls_the_teams() {
    let whole = sheet("167,100,100", "150,120,\n,Foxes,Cy,,,99");
    for has_teams in [false, true] {
        let tab = with_text(&format!("Ana: {MIXED}\nBo: {FIVES}"));
        if has_teams {
            tab.then([teams()]).in_history(rename_team("Foxes", "Zorros"));
        }
        let before = tab.then([NextGame]).history();
        assert!(!tab.asks_about(&whole));
        // The Owls win games 1 and 3, and lose the series by 367 to 369.
        let foxes = if has_teams { "Zorros" } else { "Foxes" };
        assert_eq!(tab.import(&whole).listed(), ["Ana 167, Bo 150", "Ana 100, Bo 120", "Ana 100, Cy 99"]);
        assert_eq!(tab.table(), [format!("{foxes} 2-2 369"), "Owls 2-2 367".into()]);
        assert_eq!((tab.card().index, tab.card().card().is_blank()), (3, true));
        assert!(tab.cards()[0].card().lines.iter().all(|line| line.entry.game().is_some()));
        assert_eq!(tab.undo_import().history(), before);
    }
}

#[test]
fn the_scorekeepers_undo_never_takes_back_what_an_import_added() {
    let tab = with_text("Ana: = 150\nBo: = 140");
    tab.then([teams()]).import(&sheet("150,100,", "140,120,"));
    _ = tab.send(Undo);
    assert_eq!(tab.listed(), ["Ana 150, Bo 140", "Ana 100, Bo 120"]);
}

#[test]
fn a_game_that_the_history_lacks_goes_in_its_place() {
    let whole = sheet("150,160,170", "140,130,120");
    for (ana, bo) in [("160,170,", "130,120,"), ("150,170,", "140,120,"), ("160,,", "130,,")] {
        let tab = after([]);
        assert!(!tab.import(&sheet(ana, bo)).asks_about(&whole));
        assert_eq!(tab.import(&whole).listed(), ["Ana 150, Bo 140", "Ana 160, Bo 130", "Ana 170, Bo 120"]);
        assert_eq!(tab.table(), ["Owls 4-0 480", "Foxes 0-4 390"]);
        assert!(!tab.asks_about(&sheet(ana, bo)));
    }
}

#[test]
fn a_changed_score_is_a_question_and_each_answer_can_be_undone() {
    // Bo's first score becomes the same as his second, which must not pass for a copy of that.
    let (first, second) = (sheet("150,150,", "140,170,"), sheet("150,150,160", "170,170,100"));
    let answers = [
        (Correct, ["Foxes 2-2 440", "Owls 2-2 460"], 6, 3),
        (KeepHistory, ["Foxes 1-3 410", "Owls 3-1 460"], 6, 2),
        (AddAsAnother, ["Foxes 4-3 750", "Owls 3-4 760"], 10, 6),
    ];
    for (answer, table, games, to_undo) in answers {
        let tab = after([]);
        let before = tab.import(&first).history();
        assert!(tab.asks_about(&second));
        // A second tap on the button adds nothing more.
        let mut teams = tab.import_and(answer, &second).import_and(answer, &second).table();
        teams.sort();
        assert_eq!(
            (teams, tab.counted().len(), tab.games_to_undo()),
            (table.map(String::from).into(), games, to_undo)
        );
        assert_eq!(tab.asks_about(&second), answer == KeepHistory);
        assert_eq!(tab.undo_import().history(), before);
    }
}

#[test]
fn an_absence_two_swapped_games_and_a_forgotten_bowler_are_differences_too() {
    for (text, cards) in [
        (sheet("150,160,", "140,0,"), ["Ana 150, Bo 140", "Ana 160, Bo 120"]),
        (sheet("150,160,", "130,140,"), ["Ana 150, Bo 130", "Ana 160, Bo 140"]),
        (sheet("150,160,", "140,130,\n,,Cy,,99,"), ["Ana 150, Bo 140", "Ana 160, Bo 130, Cy 99"]),
    ] {
        let tab = after([]);
        assert!(tab.import(&sheet("150,160,", "140,130,")).asks_about(&text));
        assert_eq!(tab.import_and(Correct, &text).listed(), cards);
        assert!(tab.games_to_undo() > 0);
    }
}

#[test]
fn scores_in_the_wrong_columns_make_no_game_of_their_own() {
    let (tab, text) = (after([]), sheet("150,160,170", "140,130,120\n,,Cy,101,102,103"));
    tab.import(&sheet("150,160,170", "130,120,140\n,,Cy,102,103,101")).import_and(Correct, &text);
    assert_eq!(
        tab.listed(),
        ["Ana 150, Bo 140, Cy 101", "Ana 160, Bo 130, Cy 102", "Ana 170, Bo 120, Cy 103"]
    );
}

#[test]
fn a_tick_corrects_one_game_and_leaves_the_others() {
    let tab = after([]);
    tab.import(&sheet("150,160,", "140,130,"));
    tab.import_with(&sheet("150,161,", "141,130,"), &[(1, false), (2, true)]).unwrap();
    assert_eq!(tab.listed(), ["Ana 150, Bo 141", "Ana 160, Bo 130"]);
}

#[test]
fn a_name_that_is_spelled_otherwise_is_never_a_second_bowler() {
    let text = sheet("167,100,", "150,120,");
    for (answer, name) in [(Correct, "Bo"), (KeepHistory, "Boo")] {
        let tab = with_text(&format!("Ana: {MIXED}\nBoo: {FIVES}"));
        assert!(tab.asks_about(&text));
        let cards = [format!("Ana 167, {name} 150"), format!("Ana 100, {name} 120")];
        assert_eq!(tab.import_and(answer, &text).listed(), cards);
        let people: Vec<_> = tab.people(Kind::Standard).into_iter().map(|person| person.name).collect();
        assert_eq!(people, ["Ana", name].map(|name| Name::new(name).unwrap()));
        assert!(tab.cards()[0].card().lines[1].entry.game().is_some());
    }
}

#[test]
fn a_match_is_known_by_a_game_that_counts_elsewhere_too() {
    let (tab, text) = (after([]), sheet("150,,", "141,,"));
    assert!(tab.import("2026-03-14,Ana,150").import(&sheet("150,,", "140,,")).asks_about(&text));
    assert_eq!(tab.import_and(Correct, &text).listed(), ["Ana 150", "Ana 150, Bo 141"]);
    assert_eq!(tab.counted(), [150, 141]);
}

#[test]
fn nobody_leaves_a_card_because_the_text_lacks_them() {
    let tab = with_text("Ana: = 150\nBo: = 140\nCy: = 99");
    assert!(!tab.asks_about(&sheet("150,,", "140,,")));
    assert_eq!(tab.import_and(Correct, &sheet("150,,", "141,,")).listed(), ["Ana 150, Bo 141, Cy 99"]);
}

#[test]
fn of_two_matches_with_a_score_in_common_only_the_likelier_is_the_historys() {
    let first = "Date,Match,Team,Name,G1\n2026-03-14,1,Owls,Ana,150\n,,Foxes,Bo,140";
    let (tab, both) = (after([]), format!("{first}\n,2,Owls,Ana,150\n,,Foxes,Bo,160"));
    assert!(!tab.import(first).asks_about(&both));
    assert_eq!(
        (tab.import(&both).series_winners(), tab.counted().len()),
        (vec!["Owls 150".into(), "Foxes 160".into()], 4)
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_season_with_any_slips_gives_the_reference_figures_once_it_is_corrected(
        slips in vec((0usize..32, 0usize..5, 0u16..=300), 0..10),
    ) {
        let season = season();
        let mut rows: Vec<Vec<String>> =
            season.lines().map(|row| row.split(',').map(String::from).collect()).collect();
        for (row, kind, score) in slips {
            // Each match has four rows. The first is left alone, so that the match can be known.
            let row = &mut rows[1 + row / 4 * 4 + 1 + row % 3];
            match kind {
                0..3 => row[5 + kind] = score.to_string(),
                3 => row[5..].rotate_left(1),
                _ => row[7].clear(),
            }
        }
        let tab = after([]);
        let before = tab.import(&rows.iter().map(|row| row.join(",") + "\n").collect::<String>()).history();
        let is_changed = tab.import_and(Correct, &season).history() != before;
        tab.assert_reference_figures();
        prop_assert!(!tab.asks_about(&season));
        prop_assert!(!is_changed || tab.undo_import().history() == before);
    }
}
