use proptest::prelude::*;

use super::*;
use crate::play::tests::seeded;

fn refused(fragment: &str) -> &'static str {
    match Link::parse(fragment).problem {
        Some(Problem::BadValue { name, .. }) => name,
        other => panic!("{fragment}: {other:?}"),
    }
}

#[test]
fn a_link_opens_its_game() {
    assert_eq!(
        Link::parse("#/bowling?line=Ana%3A%20X%7C7%2F&utm=1").route,
        Route::Bowling(Some("Ana: X|7/".into()))
    );
    let link = Link::parse("#/snakes?rolls=3516&first=2&lang=es");
    let Route::Snakes(Some(contest)) = link.route else { panic!("{link:?}") };
    // Seat 2 goes to 3, then 4 and up to 7. Seat 1 goes to 5, then 11.
    assert_eq!((contest.game().positions(), link.lang), (&[11, 7][..], Some(Lang::Spanish)));
    assert_eq!(Link::parse("#/snakes?lang=en").route, Route::Snakes(None));
    let spelled_out = "#/roulette/odds?table=house&bet=7-8&stake=10000&start=100000&target=200000";
    assert_eq!(Link::parse("#/roulette/odds"), Link::parse(spelled_out));
}

#[test]
fn a_bad_value_is_named() {
    let links = [
        ("#/?lang=fr", "lang"),
        ("#/bowling/odds?score=301", "score"),
        ("#/snakes?rolls=17", "rolls"),
        ("#/snakes?rolls=666666666&board=4:", "rolls"),
        ("#/snakes?first=3", "first"),
        ("#/snakes?players=5", "players"),
        ("#/snakes?board=8:5-5", "board"),
        ("#/snakes?board=classic&ending=all", "ending"),
        ("#/snakes/odds?runs=10000001", "runs"),
        ("#/roulette/odds?bet=4-5", "bet"),
        ("#/roulette/odds?stake=10.5", "stake"),
        ("#/roulette/odds?stake=100", "target"),
    ];
    for (fragment, name) in links {
        assert_eq!(refused(fragment), name, "{fragment}");
    }
}

#[test]
fn unknown_pages_and_huge_links_fall_back() {
    assert_eq!(
        Link::parse("#/poker?lang=es"),
        Link { route: Route::Home, lang: Some(Lang::Spanish), problem: Some(Problem::UnknownPage) }
    );
    let huge = Link::parse(&format!("#/bowling?line={}", "X".repeat(20_000)));
    assert_eq!((huge.route, huge.problem), (Route::Bowling(None), Some(Problem::TooLong)));
}

const PAGE: &str =
    "#/(|settings|bowling|bowling/odds|bowling/history|snakes|snakes/odds|snakes/editor|roulette/odds)";
const NAME: &str =
    "(line|score|rolls|first|ending|board|players|name1|table|bet|stake|start|target|runs|seed|lang)";
const VALUE: &str = "([0-6]{1,6}|[0-9]{20}|draw|exact|all|classic|fair|7-8|5:3-14|es|%[0-9A-F]{2}|\\PC{0,6})";

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_link_opens_a_page_whose_own_link_opens_it_again(
        fragment in proptest::string::string_regex(&format!("{PAGE}\\?({NAME}={VALUE}&){{0,3}}")).unwrap(),
    ) {
        let link = Link::parse(&fragment);
        prop_assert_eq!(Link::parse(&link.route.fragment(link.lang)), Link { problem: None, ..link });
    }
}
