//! A restore adds, and never removes or overwrites a ball.

use super::*;

/// Two devices that both have the first balls of one game.
fn twins(first: &[u8]) -> (Tab, Tab) {
    let (a, b) = (after(balls(first)), after([]));
    b.restore(&a.backup());
    (a, b)
}

#[test]
fn two_devices_that_share_a_blank_card_bowl_different_games() {
    for blank in [vec![Restart], vec![NextGame], vec![Restart, add("Ana")]] {
        let (a, b) = (after([game_of(1), blank].concat()), after([]));
        b.restore(&a.backup());
        a.then(game_of(2));
        assert_eq!(a.restore(&b.then(game_of(3)).backup()), report(1, 0, 0));
        assert_eq!((a.counted(), Pair::all_in(&a.history())), (vec![20, 40, 60], vec![]));
    }
}

#[test]
fn a_finished_game_is_never_replaced_by_an_unfinished_one() {
    let (a, b) = twins(&[2; 6]);
    a.then(balls(&[2; 14]));
    assert_eq!((a.restore(&b.then([pins(2)]).backup()), a.listed()), (report(0, 0, 0), vec!["40".into()]));
    assert_eq!(
        (a.restore(&b.then([pins(5)]).backup()), a.listed()),
        (report(0, 0, 1), vec!["40".into(), "19".into()])
    );
    assert_eq!(a.counted(), [40]);
}

#[test]
fn a_card_with_fewer_balls_is_brought_up_to_date_and_keeps_its_names() {
    let (a, b) = twins(&[2; 6]);
    b.then([SetUp(Setup::Rename(b.id(0), "Bea".into()))]);
    assert_eq!(b.restore(&a.then(balls(&[2; 14])).backup()), report(0, 1, 0));
    // Undo can't take back what the restore brought.
    assert_eq!(b.then([Undo]).listed(), ["Bea 40"]);
}

#[test]
fn devices_whose_clocks_gave_the_same_ids_keep_all_their_games() {
    let history = |games: usize, balls: &str| {
        let card = |id| {
            format!(
                r#"{{"id":{id},"series":{id},"date":{id},"changed":{id},"bowlers":[{{"id":{id},"name":"Ana","balls":"{balls}"}}]}}"#
            )
        };
        let cards: Vec<_> = (1..=games).map(card).collect();
        format!(r#"{{"version":2,"data":{{"history":{{"version":2,"data":[{}]}}}}}}"#, cards.join(","))
    };
    let (tab, other) = (after([]), history(20, &["2"; 20].join(",")));
    tab.restore(&history(21, &["1"; 20].join(",")));
    assert_eq!([tab.restore(&other), tab.restore(&other)], [report(0, 0, 20), report(0, 0, 0)]);
    assert_eq!((tab.counted().len(), Pair::all_in(&tab.history()).len()), (41, 20));
}

#[test]
fn of_two_versions_that_hardly_differ_only_the_devices_counts_until_the_user_chooses() {
    let paired = || {
        let (a, b) = twins(&[2; 19]);
        a.then([pins(2)]).restore(&b.then([pins(3)]).backup());
        assert_eq!((a.listed(), a.counted()), (vec!["40".into(), "41".into()], vec![40]));
        (a, b)
    };
    let (a, _) = paired();
    assert_eq!(a.in_history(Edit::Delete(a.place(0))).counted(), [41]);
    let (a, b) = paired();
    assert_eq!(a.in_history(Edit::KeepBoth(a.place(1))).restore(&b.backup()), report(0, 0, 0));
    assert_eq!((a.counted(), Pair::all_in(&a.history())), (vec![40, 41], vec![]));
}

#[test]
fn a_game_that_was_deleted_or_bowled_elsewhere_takes_its_place_in_the_series() {
    let tab = after([game_of(1), vec![NextGame], game_of(2), vec![NextGame], game_of(3)].concat());
    let backup = tab.backup();
    assert_eq!(tab.in_history(Edit::Delete(tab.place(1))).restore(&backup), report(1, 0, 0));
    assert_eq!((tab.listed(), tab.series().games()), (["20", "40", "60"].map(String::from).into(), 3));

    let other = after([]);
    other.restore(&tab.then([NextGame]).backup());
    tab.restore(&other.then([add("Zoe")]).then(balls(&[4; 40])).backup());
    assert_eq!(
        (tab.history().records().len(), totals(&tab.series().bowlers)),
        (1, vec![" 200".into(), "Zoe 80".into()])
    );
}

#[test]
fn the_backups_card_opens_only_where_no_game_is_in_progress() {
    let backup = after([add("Ana"), pins(7)]).backup();
    let shown_after = |tab: Tab| {
        tab.restore(&backup);
        assert!(tab.listed().contains(&"Ana 0".into()));
        tab.text()
    };
    assert_eq!([after([]), after(game_of(1))].map(shown_after), ["Ana: |7"; 2]);
    assert_eq!([after([pins(1)]), with_text(MIXED), after([typed("X")])].map(shown_after), ["1", MIXED, "X"]);
}
