//! Handicaps, places, teams and series.

use recreo::bowling::places;

use super::*;

/// It scores 160.
const BENS_GAME: &str = "X|5/|5/|5/|5/|5/|5/|5/|5/|5/||X";

fn average(tab: &Tab, place: usize, average: &str) -> Action {
    SetUp(Setup::SetAverage(tab.id(place), average.into()))
}

fn card_of(games: [&str; 4]) -> String {
    ["Ana", "Ben", "Cleo", "Dee"].iter().zip(games).map(|(name, game)| format!("{name}: {game}\n")).collect()
}

fn team_names(tab: &Tab) -> Vec<String> {
    tab.card()
        .lines()
        .map(|(bowler, _)| tab.card().series().team_of(bowler).unwrap().as_str().into())
        .collect()
}

#[test]
fn the_winner_is_the_same_on_the_night_reopened_and_by_link() {
    let tab = with_text(&format!("Ana: {MIXED}\nBen: {BENS_GAME}"));
    tab.then([handicap(220, 90), average(&tab, 0, "190"), average(&tab, 1, "140")]);
    // Ana has 167 + 27, and Ben 160 + 72.
    assert_eq!(totals(&tab.card().results().bowlers), ["Ana 194", "Ben 232"]);
    let linked = after([]).linked_card(&tab.link());
    tab.paste(&format!("Ben: {PERFECT_GAME}")).then([handicap(100, 50), Open(tab.place(0))]);
    assert_eq!([&tab.card(), &linked].map(winners), [["Ben 232"]; 2]);
}

#[test]
fn an_average_from_the_history_is_fixed_for_the_series() {
    let tab = with_text(&format!("Ana: {NINES}"));
    tab.then([Restart, handicap(200, 90), add("Ana"), add("Zoe")]);
    let handicaps =
        || tab.card().lines().map(|(bowler, _)| tab.card().series().handicap(bowler)).collect::<Vec<_>>();
    // 90% of 200 − 90. Zoe has no average.
    assert_eq!(handicaps(), [Some(99), None]);
    tab.mend(&format!("Ana: {PERFECT_GAME}\nZoe: {FIVES}"))
        .in_history(Edit::Delete(tab.place(0)))
        .then([NextGame]);
    assert_eq!(handicaps(), [Some(99), None]);
    // Ana's average is now 300, and Zoe's 150.
    assert_eq!((tab.then([NewSeries]).series().games(), handicaps()), (0, vec![Some(0), Some(45)]));
    // A new card has the last rule, and today's average, however it is begun.
    tab.then([Restart, add("Zoe")]);
    assert_eq!(handicaps(), [Some(45)]);
    tab.paste("Zoe: X|X");
    assert_eq!(handicaps(), [Some(45)]);
}

#[test]
fn a_links_card_has_only_the_handicaps_that_the_link_gives() {
    let tab = with_text(&format!("Ana: {NINES}"));
    let linked =
        tab.then([handicap(200, 90)]).linked_card(&format!("line=Ana:{FIVES}%0ABen:{MIXED}&average1=10"));
    assert_eq!(winners(&linked), ["Ben 167"]);
}

#[test]
fn places_count_the_strikes_that_await_their_bonus() {
    let card = with_text("A: 9-\nB: X|X\nC: 9/|-\nD: absent").card();
    assert_eq!(places(card.series(), card.card()), [Some(3), Some(1), Some(2), None]);
}

#[test]
fn a_match_names_who_won_each_game_and_the_series() {
    let tab = with_text(&card_of([MIXED, NINES, FIVES, NINES]));
    // Only Cleo has a handicap: 90% of 19 is 17.
    tab.then([teams(), handicap(200, 90), average(&tab, 2, "181")]);
    assert_eq!(winners(&tab.card()), ["Owls 257", "Foxes 257"]);
    tab.then([NextGame])
        .mend(&card_of([NINES; 4]))
        .then([NextGame])
        .mend(&card_of([FIVES, NINES, NINES, "9-|9"]));
    assert_eq!((tab.series().leaders().len(), tab.series().winners()), (1, vec![]));
    tab.mend(&card_of([FIVES, NINES, NINES, NINES])).then([NextGame]);

    let series = tab.series();
    let by_game = [0, 1, 2].map(|game| totals(series.winners_of(game)).join("+"));
    assert_eq!(by_game, ["Owls 677+Foxes 651", "Foxes 651", "Owls 677"]);
    assert_eq!(totals(series.winners()), ["Owls 677"]);
    assert_eq!(totals(series.rows()), ["Ana 407", "Ben 270", "Owls 677", "Cleo 381", "Dee 270", "Foxes 651"]);
}

#[test]
fn a_team_an_average_or_a_name_that_is_mended_in_game_2_is_mended_in_game_1() {
    let tab = with_text("Ana: = 150\nBen: = 140");
    tab.then([teams(), handicap(200, 100), NextGame]).mend("Ana: = 100\nBen: = 100");
    tab.then([Setup::RenameTeam(1, "Bats".into()), Setup::Rename(tab.id(1), "Beto".into())].map(SetUp));
    tab.then([average(&tab, 1, "180")]);
    assert_eq!(totals(tab.series().rows()), ["Ana 250", "Owls 250", "Beto 280", "Bats 280"]);
    assert_eq!(winners(&tab.cards()[0]), ["Bats 160"]);
}

#[test]
fn a_change_of_team_after_a_decided_game_mends_the_series_or_starts_another() {
    for next in [vec![], vec![NextGame], vec![NextGame, pins(3), pins(4)]] {
        let moved = |action: fn(Setup) -> Action| {
            let tab = with_text("Ana: = 100\nBen: = 90\nCy: = 150");
            let setup = Setup::SetTeam(tab.then([teams()]).then(next.clone()).id(1), "Foxes".into());
            assert!(setup.changes_a_result(&tab.card()));
            assert_eq!(team_names(tab.then([action(setup)])), ["Owls", "Foxes", "Foxes"]);
            (winners(&tab.cards()[0]), tab.history().records().len(), tab.history().size())
        };
        let size = if next.len() > 1 { 6 } else { 3 };
        assert_eq!(
            [moved(SetUp), moved(SetUpNewSeries)],
            [(vec!["Foxes 240".into()], 1, size), (vec!["Owls 190".into()], 2, size)]
        );
    }
}

#[test]
fn a_bowler_who_never_bowled_is_absent_and_never_wins() {
    let tab = with_text(&format!("Ana: {NINES}\nCleo:"));
    tab.then([handicap(220, 100), average(&tab, 1, "150"), Skip(tab.id(1))]);
    // Cleo counts 150 − 10, with a handicap of 70.
    assert_eq!(
        (totals(&tab.card().results().bowlers), winners(&tab.card())),
        (vec!["Ana 90".into(), "Cleo 210".into()], vec!["Ana 90".into()])
    );
    assert_eq!(tab.counted(), [90]);
    assert_eq!(scores(&tab.then([SetUp(Setup::SetAbsentLess("200".into()))]).card()), "Ana 90, Cleo 0");
    assert_eq!(tab.paste("Bo: absent").card().series().absent_less, 200);

    let teams = after([])
        .linked_card("line=A:=200%0AB:=100%0AC:&left3=1&team1=Owls&team2=Foxes&team3=Foxes&handicap3=5");
    assert_eq!(winners(&teams), ["Foxes 225"]);
    assert_eq!(winners(&with_text("A: absent\nB: absent").card()), NONE);
}

#[test]
fn the_next_game_after_six_hours_is_of_a_new_series() {
    let games_in_series = |before: u64, after_pressing: u64| {
        let tab = with_text("Ana: = 150\nBen: = 140");
        wait(before);
        tab.then([teams(), NextGame]);
        wait(after_pressing);
        assert_eq!(team_names(tab.then([pins(1)])), ["Owls", "Foxes"]);
        assert_eq!(
            tab.card().card().date,
            Some(if tab.card().index == 0 { context().today } else { utc_date(START) })
        );
        tab.series().games()
    };
    assert_eq!(
        [games_in_series(6 * HOUR, 0), games_in_series(6 * HOUR + 1, 0), games_in_series(0, 170 * HOUR)],
        [2, 1, 1]
    );
}

#[test]
fn someone_who_sits_a_game_out_has_one_row() {
    let tab = with_text(&format!("Ana: {NINES}\nBen: {FIVES}"));
    tab.then([SetUp(Setup::Leave(tab.id(1))), NextGame])
        .mend(&format!("Ana: {MIXED}"))
        .then([add("ben"), NextGame]);
    let series = tab.then(balls(&[1, 1, 2, 2])).series();
    let scores = |row: &ResultRow| [0, 1, 2].map(|game| row.game(game).map(|score| score.scratch));
    assert_eq!(
        series.bowlers.iter().map(scores).collect::<Vec<_>>(),
        [[Some(90), Some(167), Some(2)], [Some(150), None, Some(4)]]
    );
    assert_eq!(totals(series.winners_of(1)), NONE);
}

#[test]
fn a_series_goes_on_from_a_card_that_stays_out_of_the_statistics() {
    let tab = after([]);
    tab.play_link(&format!("line=Ana:{MIXED}%0ABen:{NINES}"), NextGame).then(balls(&[1; 40])).then([
        NextGame,
        pins(1),
        pins(2),
    ]);
    assert_eq!(
        (totals(&tab.series().bowlers), tab.counted()),
        (vec!["Ana 190".into(), "Ben 110".into()], vec![20, 20])
    );
}

#[test]
fn bowlers_who_are_added_after_teams_are_ticked_are_dealt_out() {
    assert_eq!(
        team_names(&after([teams(), add("A"), add("B"), add("C"), add("D")])),
        ["Owls", "Foxes", "Owls", "Foxes"]
    );
    assert_eq!(team_names(after([teams()]).mend("A:\nB:\nC:")), ["Owls", "Foxes", "Owls"]);
}

#[test]
fn teams_can_be_changed_renamed_and_joined() {
    let tab = with_text("A:\nB:\nC:");
    tab.then([
        teams(),
        add("D"),
        SetUp(Setup::SetTeam(tab.id(1), "Bats".into())),
        SetUp(Setup::RenameTeam(0, "Búhos".into())),
    ]);
    assert_eq!(team_names(&tab), ["Búhos", "Bats", "Foxes", "Foxes"]);
    assert_eq!(
        team_names(tab.then([SetUp(Setup::RenameTeam(1, "bats".into()))])),
        ["Búhos", "Bats", "Bats", "Bats"]
    );
}
