//! The standings of a history, and the renaming of its teams.

use recreo::bowling::NoMatch;
use recreo::input::Name;
use serde_json::{Value, json};

use super::*;
use crate::games::bowling::history::MissedLeave;
use crate::games::bowling::standings::{LeagueTerms, Movement, Reason, Standings};
use crate::state::testing::assert_survives_saving;

const HEADINGS: &str = "Date,Match,Team,Bowler,Handicap,Game 1,Game 2,Game 3";

fn reference() -> Value {
    serde_json::from_str(include_str!("../../../../tests/fixtures/tables.json")).unwrap()
}

pub(super) fn season() -> String {
    reference()["season"]["text"].as_str().unwrap().into()
}

fn terms(parameters: &str) -> LeagueTerms {
    let BowlingRoute::Standings(terms, _) = open(&format!("#/bowling/standings?{parameters}")) else {
        panic!("no standings")
    };
    terms.unwrap_or_default()
}

pub(super) fn rename_team(old: &str, new: &str) -> Edit {
    Edit::Rename(Named::Team, Name::new(old).unwrap(), new.into())
}

impl Tab {
    fn standings(&self, parameters: &str) -> Standings {
        Standings::of(&self.history(), terms(parameters), &str::cmp)
    }

    /// Each team, as "Owls 2.5-1.5 470".
    pub(super) fn table(&self) -> Vec<String> {
        let teams = self.standings("").teams.into_iter();
        teams.map(|(it, _)| format!("{} {}-{} {}", it.name.as_str(), it.won, it.lost, it.pins)).collect()
    }

    #[track_caller]
    fn import_rows(&self, rows: &str) -> &Self {
        self.import(&format!("{HEADINGS}\n{rows}"))
    }

    /// Both of the reference's tables.
    #[track_caller]
    pub(super) fn assert_reference_figures(&self) {
        let links = ["", "from=2026-01-15&to=2026-01-22&per-game=2&per-series=1"];
        for (link, expected) in links.into_iter().zip(reference()["standings"].as_array().unwrap()) {
            let Standings { teams, people, .. } = self.standings(link);
            let teams = teams.iter().map(|(it, _)| {
                json!({"team": it.name.as_str(), "points": it.won.to_string().parse::<Value>().unwrap(), "pins": it.pins})
            });
            let people = people.iter().map(|it| {
                let (name, average) = (it.person.name.as_str(), it.person.stats.average());
                json!({"person": name, "average": average, "high_game": it.person.best(), "high_series": it.high_series})
            });
            assert_eq!(teams.collect::<Value>(), expected["teams"]);
            assert_eq!(people.collect::<Value>(), expected["people"]);
        }
    }
}

#[test]
fn the_reference_season_gives_its_figures() {
    after([]).import(&season()).assert_reference_figures();
}

#[test]
fn so_it_does_with_any_one_night_kept_on_the_scorekeeper() {
    let season = season();
    let rows: Vec<Vec<&str>> = season.lines().skip(1).map(|row| row.split(',').collect()).collect();
    for night in rows.chunk_by(|a, b| a[0] == b[0]) {
        let others: Vec<_> = season.lines().filter(|row| !row.starts_with(night[0][0])).collect();
        let tab = after([]);
        tab.import(&others.join("\n"));
        for bowlers in night.chunk_by(|a, b| a[1] == b[1]) {
            let game =
                |game: usize| bowlers.iter().map(move |it| format!("{}:%3D{}%0A", it[3], it[4 + game]));
            let [first, second, third] = [1, 2, 3].map(|number| game(number).collect::<String>());
            let terms = bowlers
                .iter()
                .zip(1..)
                .map(|(it, n)| format!("&team{n}={}&handicap{n}={}", it[2].to_uppercase(), it[4]));
            let link = format!("line={third}&game1={first}&game2={second}&date={}", night[0][0]);
            tab.play_link(&(link + &terms.collect::<String>()), Keep);
        }
        // Where the dates leave one night of each spelling, either may show.
        for team in ["Osos", "Linces", "Zorros", "Búhos"] {
            tab.in_history(rename_team(team, team));
        }
        tab.assert_reference_figures();
    }
}

#[test]
fn a_night_with_an_absent_bowler_and_a_tied_game_is_as_worked_out_by_hand() {
    // Bea is absent, and counts 150 - 10 + 20 = 160 a game. Ana has 10 more: 320, 340, 300, which is 960.
    // Cy and Di have 5 between them: 320, 305, 345, which is 970.
    let game = |[ana, cy, di]: [u16; 3]| format!("Ana:%3D{ana}%0ABea:absent%0ACy:%3D{cy}%0ADi:%3D{di}");
    let [first, second, third] = [[150, 160, 155], [170, 150, 150], [130, 200, 140]].map(game);
    let terms =
        "team1=Owls&team2=Owls&team3=Foxes&team4=Foxes&average2=150&handicap1=10&handicap2=20&handicap3=5";
    let tab = after([]);
    tab.play_link(&format!("line={third}&game1={first}&game2={second}&{terms}"), Keep);
    assert_eq!(tab.table(), ["Foxes 2.5-1.5 970", "Owls 1.5-2.5 960"]);
    let people = tab.standings("").people.into_iter().map(|it| (it.person.stats.average(), it.high_series));
    assert_eq!(
        people.collect::<Vec<_>>(),
        [(170, 510), (150, 450), (148, 445)].map(|(a, b)| (Some(a), Some(b)))
    );
}

#[test]
fn a_team_moves_against_the_table_of_the_night_before() {
    let (tab, win) = (after([]), |date, winner, loser, pins| {
        format!(
            "2026-01-{date},{winner},{winner},{winner}1,0,{pins},,\n2026-01-{date},{winner},{loser},{loser}1,0,90,,\n"
        )
    });
    tab.import_rows(&[win("08", "Owls", "Bats", 200), win("08", "Cats", "Elks", 150)].concat());
    assert!(tab.standings("").teams.iter().all(|(_, movement)| movement.is_none()));
    tab.import_rows(&[win("15", "Cats", "Owls", 100), win("15", "Bats", "Yaks", 100)].concat());
    let moved =
        tab.standings("").teams.into_iter().map(|(it, movement)| (it.name.as_str().to_owned(), movement));
    let expected = [
        ("Cats", Movement::Up(1)),
        ("Owls", Movement::Down(1)),
        ("Bats", Movement::Same),
        ("Elks", Movement::Same),
        ("Yaks", Movement::New),
    ];
    assert_eq!(moved.collect::<Vec<_>>(), expected.map(|(name, movement)| (name.into(), Some(movement))));
    assert_eq!((tab.standings("to=2026-01-14").outside, tab.standings("").last_night().len()), (2, 2));
}

#[test]
fn what_gives_no_points_is_listed_and_its_finished_standard_games_count_for_their_bowlers() {
    let tab = after([]);
    for link in [
        "line=Ana:%3D100%0ABo:%3D90&date=2026-01-05",
        "line=Ana:%3D110%0ABo:%3D90&team1=Owls&team2=owls&date=2026-01-04",
        "line=Ana:%3D120%0ABo:%3D90%0A:%3D80&team1=Owls&team2=Bats&team3=Cats&date=2026-01-03",
        "line=Ana:X%0ABo:X&game1=Ana:%3D130%0ABo:%3D90&team1=Owls&team2=Bats&date=2026-01-02",
        "line=Ana:%3D300%0ABo:%3D90&team1=Owls&team2=Bats&format=no-tap&date=2026-01-01",
    ] {
        tab.play_link(link, Keep);
    }
    let Standings { teams, left_out, people, nameless, .. } = tab.standings("");
    let reasons = [NoMatch::Teams(1), NoMatch::Teams(3), NoMatch::Undecided(1)].map(Reason::NoMatch);
    assert_eq!(
        left_out.iter().map(|it| it.reason).collect::<Vec<_>>(),
        [&reasons[..], &[Reason::NoTap]].concat()
    );
    assert_eq!((teams.len(), left_out[2].card.index, nameless), (0, 1, 1));
    assert_eq!(people[0].person.stats.scores, [130, 120, 110, 100]);
    assert_eq!(tab.standings("from=2026-01-03&to=2026-01-03").left_out.len(), 1);
}

#[test]
fn a_backups_near_copy_of_a_match_gives_no_points() {
    let tab = with_text(&format!("Ana: {NINES}\nBo: {FIVES}"));
    let backup = tab.then([teams()]).backup();
    tab.mend(&format!("Ana: {}\nBo: {FIVES}", NINES.replacen('9', "8", 1))).restore(&backup);
    assert_eq!(tab.table(), ["Foxes 2-0 150", "Owls 0-2 89"]);
    assert_eq!(tab.standings("").left_out[0].reason, Reason::SecondVersion);
}

#[test]
fn a_high_series_is_three_games_of_one_series() {
    let tab = after([]);
    tab.import(
        "Date,Match,Bowler,G1,G2,G3,G4\n2026-01-08,1,Ana,100,110,120,300\n,,Bo,200,0,200,\n,,Cy,150,0,0,\n,,Cyd,0,140,130,\n\
         2026-01-15,1,Bo,200,200,,",
    );
    tab.in_history(Edit::Rename(Named::Person, Name::new("Cyd").unwrap(), "Cy".into()));
    let highs: Vec<_> = tab.standings("").people.iter().map(|it| it.high_series).collect();
    assert_eq!(highs, [None, Some(330), Some(420)]);
}

#[test]
fn joining_a_misspelled_team_makes_its_series_a_match_and_can_be_undone_after_a_reload() {
    let storage = MemoryStorage::default();
    let tab = Tab::on(&storage);
    tab.import_rows(
        "2026-01-08,1,Owls,Ana,0,100,,\n,,Owsl,Bo,0,100,,\n,,Bats,Cy,0,150,,\n\
         2026-01-15,1,OWSL,Ana,0,120,,\n,,Bats,Cy,0,110,,",
    );
    let before = (tab.table(), tab.standings("").team_names());
    assert_eq!(before.0, ["OWSL 2-0 120", "Bats 0-2 110"]);
    assert_eq!(tab.in_history(rename_team("owsl", "Owls")).table(), ["Owls 4-0 320", "Bats 0-4 260"]);
    assert_survives_saving(&*tab.history());

    let reloaded = Tab::on(&storage);
    assert_eq!((reloaded.in_history(Edit::UndoRename).table(), reloaded.standings("").team_names()), before);
    assert_eq!(reloaded.standings("").left_out[0].reason, Reason::NoMatch(NoMatch::Teams(3)));
}

#[test]
fn joining_two_opponents_is_undone_too_and_a_team_keeps_a_name() {
    let tab = after([]);
    tab.import(&season()).in_history(rename_team("Osos", "zorros"));
    assert_eq!((tab.table().len(), tab.standings("").left_out.len()), (3, 2));
    tab.in_history(Edit::UndoRename).assert_reference_figures();
    assert_eq!(tab.0.dispatch::<HistoryEdits>(sent(rename_team("Osos", " "))), Err(Refusal::NoTeamName));
}

#[test]
fn a_links_missing_terms_are_the_defaults_and_terms_survive_saving() {
    assert_eq!(terms("from=&per-game=1"), LeagueTerms::default());
    assert_eq!(terms("to=2026-06-30").rule, LeagueTerms::default().rule);
    assert_survives_saving(&terms("from=2026-01-01&to=2026-01-01&per-game=0,25&per-series=0"));
}

#[test]
fn single_pins_the_leave_to_practise_and_the_trend() {
    let frame = |first: &[u8], second: &[u8]| [Bowl(None, leaving(first)), Bowl(None, leaving(second))];
    let frames = [
        vec![frame(&[7, 10], &[10]); 3],
        vec![frame(&[10], &[10]); 2],
        vec![frame(&[10], &[]), frame(&[5], &[]), frame(&[3, 6], &[])],
        vec![[pins(9), pins(0)]; 2],
    ];
    let person = &after(frames.concat().concat()).people(Kind::Standard)[0];
    let singles = person.stats.single_pins();
    assert_eq!((singles.made, singles.chances), (2, 4));
    assert_eq!(MissedLeave::to_practise(&person.leaves()).unwrap().leave.to_string(), "10");

    let trend = |scores: &str| after([]).import(&format!("Ana: {scores}")).people(Kind::Standard)[0].trend();
    assert_eq!(trend("100, 110, 121, 150, 150, 150, 150, 150, 155"), Some((150, 110)));
    assert_eq!(trend("110, 121, 150, 150, 150, 150, 150, 155"), None);
}

#[test]
fn a_renaming_finds_whom_it_would_join_in_all_of_the_history() {
    let tab = Tab::on(&MemoryStorage::default());
    tab.import_rows(
        "2025-01-08,1,Owls,Ana,0,100,,\n,,Bats,Cy,0,150,,\n2026-01-15,1,Foxes,Bo,0,120,,\n,,Bats,Cy,0,110,,",
    );
    let joining = |named: Named, old, new| {
        let found = named.joining(&tab.history(), &Name::new(old).unwrap(), &Name::new(new).unwrap());
        found.map(|it| (it.other, it.have_met))
    };
    assert_eq!(joining(Named::Team, "Foxes", "owls"), Some(("Owls".into(), false)));
    assert_eq!(joining(Named::Team, "Foxes", "Bats"), Some(("Bats".into(), true)));
    assert_eq!(joining(Named::Person, "Bo", "ANA"), Some(("Ana".into(), false)));
    assert_eq!(joining(Named::Team, "Foxes", "FOXES"), None);
    assert_eq!(joining(Named::Team, "Foxes", "Ana"), None);
}
