//! Handicaps, places, teams and series.

use super::*;

/// It scores 160.
const BENS_GAME: &str = "X|5/|5/|5/|5/|5/|5/|5/|5/|5/||X";

fn average(tab: &Tab, index: usize, average: &str) -> Action {
    SetUp(Setup::SetAverage(tab.id(index), average.into()))
}

fn teams() -> Action {
    SetUp(Setup::UseTeams(["Owls".into(), "Foxes".into()]))
}

fn card_of(games: [&str; 4]) -> String {
    ["Ana", "Ben", "Cleo", "Dee"].iter().zip(games).map(|(name, game)| format!("{name}: {game}\n")).collect()
}

#[test]
fn the_winner_is_the_same_on_the_night_reopened_and_by_link() {
    let tab = after([pasted(&format!("Ana: {MIXED}\nBen: {BENS_GAME}")), handicap(220, 90)]);
    tab.then([average(&tab, 0, "190"), average(&tab, 1, "140")]);
    let card = tab.card();
    // Ana has 167 + 27, and Ben 160 + 72.
    assert_eq!(standings(&card).iter().map(|it| it.score).collect::<Vec<_>>(), [194, 232]);
    tab.then([pasted(&format!("Ben: {PERFECT_GAME}")), handicap(100, 50), Reopen(card.id)]);
    let linked = after([]).open(&CardLink::of(&card)).unwrap();
    assert_eq!([&card, &tab.card(), linked.card()].map(winners), [["Ben 232"]; 3]);
}

#[test]
fn an_average_from_the_history_is_fixed_for_the_card_and_its_series() {
    let tab = after([pasted(&format!("Ana: {NINES}")), Restart, handicap(200, 90), add("Ana"), add("Zoe")]);
    let handicaps = || standings(&tab.card()).iter().map(|it| it.handicap).collect::<Vec<_>>();
    // 90% of 200 − 90. Zoe has no average.
    assert_eq!(handicaps(), [Some(99), None]);
    tab.then([edited(&format!("Ana: {PERFECT_GAME}\nZoe: {FIVES}")), Delete(tab.history().cards()[0].id)]);
    assert_eq!(handicaps(), [Some(99), None]);
    tab.then([NextGame]);
    assert_eq!(handicaps(), [Some(99), None]);
    // Ana's average is now 300, and Zoe's 150.
    assert_eq!((tab.then([NewSeries]).series().games(), handicaps()), (0, vec![Some(0), Some(45)]));
    // A new card has the last rule, and today's average.
    tab.then([Restart, add("Ana")]);
    assert_eq!(handicaps(), [Some(0)]);
}

#[test]
fn a_links_card_has_only_the_handicaps_that_the_link_gives() {
    let tab = after([pasted(&format!("Ana: {NINES}")), handicap(200, 90)]);
    let linked = tab.open(&link(&format!("Ana: {FIVES}\nBen: {MIXED}"))).unwrap();
    assert_eq!(winners(linked.card()), ["Ben 167"]);
}

#[test]
fn places_count_the_strikes_that_await_their_bonus() {
    let places =
        |text| standings(&after([pasted(text)]).card()).iter().map(|it| it.place).collect::<Vec<_>>();
    assert_eq!(places("A: 9-\nB: X|X\nC: 9/|-"), [Some(3), Some(1), Some(2)]);
    assert_eq!(places("A:\nB:"), [None, None]);
}

#[test]
fn a_match_names_who_won_each_game_and_the_series() {
    let tab = after([pasted(&card_of([MIXED, NINES, FIVES, NINES])), teams(), handicap(200, 90)]);
    // Only Cleo has a handicap: 90% of 19 is 17.
    tab.then([0, 1, 3].map(|index| average(&tab, index, "200"))).then([average(&tab, 2, "181")]);
    assert_eq!(winners(&tab.card()), ["Owls 257", "Foxes 257"]);
    tab.then([NextGame, edited(&card_of([NINES, NINES, NINES, NINES])), NextGame]);
    tab.then([edited(&card_of([FIVES, NINES, NINES, "X|72"]))]);
    assert_eq!((names(tab.series().leaders()), tab.series().winners()), (vec!["Owls".into()], vec![]));
    tab.then([edited(&card_of([FIVES, NINES, NINES, NINES])), NextGame]);

    let series = tab.series();
    let by_game = [0, 1, 2].map(|game| names(series.winners_of(game)).join("+"));
    assert_eq!(
        (series.games(), by_game, names(series.winners())),
        (3, ["Owls+Foxes", "Foxes", "Owls"].map(String::from), vec!["Owls".into()])
    );
    let rows = series.rows().map(|row| (row.name.as_str(), row.series().scratch, row.series().with_handicap));
    let expected = [
        ("Ana", 407, 407),
        ("Ben", 270, 270),
        ("Owls", 677, 677),
        ("Cleo", 330, 381),
        ("Dee", 270, 270),
        ("Foxes", 600, 651),
    ];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
}

#[test]
fn someone_who_sits_a_game_out_has_one_row() {
    let tab = after([pasted(&format!("Ana: {NINES}\nBen: {FIVES}"))]);
    tab.then([
        SetUp(Setup::Leave(tab.id(1))),
        NextGame,
        edited(&format!("Ana: {MIXED}")),
        add("ben"),
        NextGame,
    ]);
    let series = tab.then(balls(&[1, 1, 2, 2])).series();
    let scores = |row: &Row| [0, 1, 2].map(|game| row.game(game).map(|score| score.scratch));
    assert_eq!(
        series.bowlers.iter().map(scores).collect::<Vec<_>>(),
        [[Some(90), Some(167), Some(2)], [Some(150), None, Some(4)]]
    );
    assert_eq!(names(series.winners_of(1)), [""; 0]);
}

#[test]
fn a_series_goes_on_from_a_card_that_stays_out_of_the_history() {
    let tab = after([]);
    tab.play_link(&link(&format!("Ana: {MIXED}\nBen: {NINES}")), NextGame).then(balls(&[1; 40])).then([
        NextGame,
        pins(1),
        pins(2),
    ]);
    assert_eq!(tab.series().bowlers.iter().map(|row| row.series().scratch).collect::<Vec<_>>(), [190, 110]);
}

#[test]
fn teams_can_be_renamed_and_changed_and_take_in_a_newcomer() {
    let tab = after([pasted("A:\nB:\nC:"), teams(), add("D")]);
    let owls = tab.scorer().teams()[0].clone();
    tab.then([
        SetUp(Setup::SetTeam(tab.id(1), "Bats".into())),
        SetUp(Setup::RenameTeam(owls, "Búhos".into())),
    ]);
    assert_eq!(
        tab.card().lines().iter().map(|line| line.team.as_str()).collect::<Vec<_>>(),
        ["Búhos", "Bats", "Foxes", "Foxes"]
    );
}
