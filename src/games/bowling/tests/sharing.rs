//! A link and a text hold the whole series.

use super::*;

pub const ENGLISH: Words = Words { game: "Game", absent: "absent", handicap: "Handicap", average: "Average" };

/// Ana wins the series, though Ben wins its last game.
fn two_games() -> Tab {
    let tab = with_text(&format!("Ana: {PERFECT_GAME}\nBen: = 100\nCy: absent"));
    tab.then([teams(), SetUp(Setup::SetTeam(tab.id(1), "Foxes".into())), handicap(200, 90)]);
    tab.then([SetUp(Setup::SetAverage(tab.id(2), "30".into())), SetUp(Setup::Leave(tab.id(2))), NextGame]);
    tab.mend(&format!("Ana: {NINES}\nBen: X|72"));
    tab.then([Skip(tab.id(1))]);
    tab
}

#[test]
fn a_link_shows_the_series_with_its_date_and_its_winner() {
    let link = two_games().link();
    wait(72 * HOUR);
    let card = after([]).linked_card(&link);
    // Cy counts 20, with a handicap of 153.
    let results = Results::of_series(card.series());
    assert_eq!(
        (totals(&results.teams), totals(results.winners())),
        (vec!["Owls 390".into(), "Foxes 301".into()], vec!["Owls 390".into()])
    );
    assert_eq!((card.index, card.card().date), (1, Some(utc_date(START))));
}

#[test]
fn a_links_bowlers_are_matched_by_name_and_counted_down_its_last_game() {
    let card = after([]).linked_card(
        "line=Ben:+=90%0AAna:+absent&game1=ana:+=150%0ACy:+=80&average2=150&handicap3=5&date=2026-01-08",
    );
    assert_eq!(totals(&Results::of_series(card.series()).bowlers), ["Ben 90", "Ana 290", "Cy 85"]);
    assert!(card.all().all(|card| card.card().date == "2026-01-08".parse().ok()));
}

#[test]
fn the_text_names_teams_and_handicaps_and_reads_back() {
    let tab = two_games();
    let text = ENGLISH.write(tab.card().series(), context().today, Some("Series winner: Owls".into()));
    let expected = format!(
        "# 2026-03-14 · Game 1\nAna: {PERFECT_GAME} = 300\nBen: = 100\nCy: absent\n\
         # 2026-03-14 · Game 2\nAna: {NINES} = 90\nBen: X|72 = 28 *\n\
         # Ana: “Owls”.\n# Ben: “Foxes”.\n# Cy: “Foxes”, handicap +153, average 30.\n# (Series winner: Owls)"
    );
    assert_eq!(text, expected);
    for ending in ["\n", "\r\n", "\r"] {
        assert_eq!(totals(with_text(&text.replace('\n', ending)).series().winners()), ["Owls 390"]);
    }
    assert_eq!(tab.then([Restart]).paste(&text).listed().len(), 2);
}

#[test]
fn a_later_link_of_a_series_adds_only_its_new_games() {
    let (sender, friend) = (with_text("Ana: = 150"), after([]));
    friend.play_link(&sender.link(), Keep).play_link(&sender.then([NextGame, pins(7)]).link(), pins(2));
    assert_eq!((friend.listed(), friend.series().games()), (vec!["Ana 150".into(), "Ana 9".into()], 2));
}

#[test]
fn a_series_too_long_for_a_link_goes_as_its_open_game() {
    let tab = after([]);
    for _ in 0..20 {
        tab.then([NextGame]).mend(
            &('A'..='L')
                .map(|name| format!("{}: {MIXED}\n", name.to_string().repeat(30)))
                .collect::<String>(),
        );
    }
    assert_eq!((tab.series().games(), after([]).linked_card(&tab.link()).series().cards.len()), (20, 1));
}
