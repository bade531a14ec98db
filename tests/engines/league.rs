//! A league's points, matches and table. The figures are worked out by hand.

use proptest::prelude::*;
use recreo::bowling::*;
use recreo::input::Name;

use crate::support::seeded;

fn points(text: &str) -> Points {
    Points::read(text).unwrap()
}

/// Each bowler is a team's name, a handicap and their games, as they are written on a card.
fn series(bowlers: &[(&str, u16, &[&str])]) -> Series {
    let mut series = Series::default();
    for (&(team, handicap, games), id) in bowlers.iter().zip((0..).map(BowlerId)) {
        let team = series.team_named(&Name::new(team).unwrap());
        series.bowlers.push(Bowler { team, handicap: Some(handicap), ..Bowler::new(id, Name::default()) });
        for (game, text) in games.iter().enumerate() {
            if game == series.cards.len() {
                series.cards.push(Card { id: CardId(game as u64), ..Card::default() });
            }
            let (_, entry) = read_card_line(&format!("A: {text}"), Format::Standard).unwrap();
            series.cards[game].lines.push(CardLine::new(id, entry));
        }
    }
    series.check().unwrap();
    series
}

fn result(series: &Series, rule: PointsRule) -> [String; 2] {
    Match::of(series, rule).unwrap().teams().map(|(team, points)| format!("{} {points}", team.name.as_str()))
}

#[test]
fn points_are_read_as_people_type_them() {
    for (texts, read) in [
        (&["2", " 2 ", "2.", "2,0", "02.00"][..], "2"),
        (&["0.5", "0,5", ".5", ",50", "½"], "0.5"),
        (&["1½", "1 ½"], "1.5"),
        (&["0"], "0"),
        (&["100"], "100"),
        (&["0.07"], "0.07"),
    ] {
        texts.iter().for_each(|text| assert_eq!(points(text).to_string(), read));
    }
    let long = "9".repeat(30);
    for text in
        ["", ".", "-1", "−1", "two", "NaN", "inf", "1e2", "1,000", "0.125", "1.2.3", "100.01", "1.½", &long]
    {
        assert_eq!(Points::read(text), None, "{text}");
    }
}

#[test]
fn shares_and_sums_of_points_are_exact() {
    assert_eq!(points("0.1") + points("0.2"), points("0.3"));
    assert_eq!(points("0.25").half().to_string(), "0.125");
}

#[test]
fn handicaps_count_and_a_tie_shares_the_points() {
    // With handicaps: 160 to 160, 110 to 150, and 200 to 159. The totals are 470 and 469.
    let series = series(&[("Owls", 10, &["=150", "=100", "=190"]), ("Foxes", 0, &["=160", "=150", "=159"])]);
    assert_eq!(result(&series, PointsRule::default()), ["Owls 2.5", "Foxes 1.5"]);
    assert_eq!(
        result(&series, PointsRule { per_game: points("2"), per_series: points("0") }),
        ["Owls 3", "Foxes 3"]
    );
    let outcomes = Match::of(&series, PointsRule::default()).unwrap().scores(1).into_iter().map(|it| it.1);
    assert_eq!(outcomes.collect::<Vec<_>>(), [Outcome::Tied, Outcome::Won, Outcome::Lost, Outcome::Lost]);
}

#[test]
fn a_team_that_is_wholly_absent_wins_nothing_and_one_with_no_bowler_loses_that_game() {
    let absent = series(&[("Owls", 0, &["=90"]), ("Foxes", 0, &["absent"])]);
    assert_eq!(result(&absent, PointsRule::default()), ["Owls 2", "Foxes 0"]);
    let early =
        series(&[("Owls", 0, &["=90", "=90"]), ("Owls", 0, &["=90", "=90"]), ("Foxes", 0, &["=200"])]);
    assert_eq!(result(&early, PointsRule::default()), ["Owls 2", "Foxes 1"]);
}

#[test]
fn a_match_has_exactly_two_teams_and_every_game_decided() {
    let refusal = |bowlers: &[_]| Match::of(&series(bowlers), PointsRule::default()).err();
    let team = |name| (name, 0, &["=100", "=100"][..]);
    assert_eq!(refusal(&[team(""), team("")]), Some(NoMatch::Teams(0)));
    assert_eq!(refusal(&[team("Owls"), team("OWLS")]), Some(NoMatch::Teams(1)));
    assert_eq!(refusal(&[team("Owls"), team("Foxes"), team("Bats")]), Some(NoMatch::Teams(3)));
    assert_eq!(refusal(&[team("Owls"), ("Foxes", 0, &["=100", "X|7/"])]), Some(NoMatch::Undecided(1)));
    assert_eq!(refusal(&[team("Owls"), team("Foxes"), team("")]), None);

    let mut waiting = series(&[team("Owls"), team("Foxes")]);
    waiting.add_card(CardId(9));
    assert_eq!(result(&waiting, PointsRule::default()), ["Owls 1.5", "Foxes 1.5"]);
}

#[test]
fn teams_are_ranked_by_points_then_pins_then_name_and_known_in_any_letter_case() {
    let night = [
        [("owls", "=100"), ("Bats", "=90")],
        [("Owls", "=100"), ("Foxes", "=150")],
        [("Owls", "=80"), ("Elks", "=90")],
        [("Cats", "=90"), ("Bats", "=0")],
    ];
    let played = |teams: [(&str, &str); 2]| {
        let series = series(&[(teams[0].0, 0, &[teams[0].1]), (teams[1].0, 0, &[teams[1].1])]);
        Match::of(&series, PointsRule::default()).unwrap()
    };
    let line = |it: TeamStanding| format!("{} {}-{} {}", it.name.as_str(), it.won, it.lost, it.pins);
    let table: Vec<_> = rank_teams(&night.map(played), str::cmp).into_iter().map(line).collect();
    assert_eq!(table, ["Owls 2-4 280", "Foxes 2-0 150", "Cats 2-0 90", "Elks 2-0 90", "Bats 0-4 90"]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_point_of_a_match_goes_to_whoever_has_more_pins(
        games in prop::collection::vec((148u16..153, 148u16..153), 1..6),
        (handicap, per_game, per_series) in (0u16..3, 0u32..5, 0u32..5),
    ) {
        let (owls, foxes): (Vec<_>, Vec<_>) = games.iter().map(|(a, b)| (format!("={a}"), format!("={b}"))).unzip();
        let [owls, foxes] = [&owls, &foxes].map(|it| it.iter().map(String::as_str).collect::<Vec<_>>());
        let rule = PointsRule { per_game: Points::whole(per_game), per_series: Points::whole(per_series) };
        let played = Match::of(&series(&[("Owls", handicap, &owls), ("Foxes", 0, &foxes)]), rule).unwrap();

        let leads: Vec<_> = games.iter().map(|&(a, b)| i32::from(a + handicap) - i32::from(b)).collect();
        let share = |lead: i32, points: u32| f64::from(lead.signum() + 1) / 2.0 * f64::from(points);
        let won = leads.iter().map(|&it| share(it, per_game)).sum::<f64>() + share(leads.iter().sum(), per_series);
        let at_stake = f64::from(per_game * games.len() as u32 + per_series);
        prop_assert_eq!(played.teams().map(|(_, points)| points.get()), [won, at_stake - won]);
    }
}
