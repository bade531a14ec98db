//! The table of people. No figure in it has a handicap.

use std::cmp::Ordering;
use std::collections::HashMap;

use recreo::input::Name;

use crate::games::bowling::card::SeriesCard;
use crate::games::bowling::history::{Person, SERIES_GAMES};

#[derive(Clone, Debug, PartialEq)]
pub struct PersonStanding {
    pub person: Person,
    /// The last that they bowled for.
    pub team: Option<Name>,
    /// Their best three games in one series. Of a longer series, the first three count.
    pub high_series: Option<u16>,
}

/// `people` by their average, and then `by_name`. `cards` are those of their games, the oldest first.
pub(super) fn rank_people(
    people: Vec<Person>,
    cards: &[SeriesCard],
    by_name: &dyn Fn(&str, &str) -> Ordering,
) -> Vec<PersonStanding> {
    let (mut teams, high_series) = (HashMap::new(), high_series(cards));
    for card in cards {
        let in_teams = card.lines().filter_map(|(it, _)| Some((it.name.key(), card.series().team_of(it)?)));
        teams.extend(in_teams);
    }
    let standing = |person: Person| PersonStanding {
        team: teams.get(&person.name.key()).map(|&team| team.clone()),
        high_series: high_series.get(&person.name.key()).copied(),
        person,
    };
    let mut ranked: Vec<_> = people.into_iter().map(standing).collect();
    ranked.sort_by(|PersonStanding { person: a, .. }, PersonStanding { person: b, .. }| {
        b.stats.average().cmp(&a.stats.average()).then_with(|| by_name(a.name.as_str(), b.name.as_str()))
    });
    ranked
}

/// For each name's key. A name that is twice on a card has two series, which are not added up.
fn high_series(cards: &[SeriesCard]) -> HashMap<String, u16> {
    let mut series = HashMap::<_, Vec<u16>>::new();
    for card in cards.iter().filter(|card| card.series().cards.len() >= SERIES_GAMES) {
        let games: Vec<_> =
            card.lines().filter_map(|(it, line)| Some((it.name.key(), line.entry.final_score()?))).collect();
        for (place, (name, score)) in games.iter().enumerate() {
            let namesakes_above = games[..place].iter().filter(|(other, _)| other == name).count();
            series.entry((name.clone(), card.id, namesakes_above)).or_default().push(*score);
        }
    }
    let mut best = HashMap::<_, u16>::new();
    for ((name, ..), scores) in series {
        if let Some(games) = scores.first_chunk::<SERIES_GAMES>() {
            let best = best.entry(name).or_default();
            *best = games.iter().sum::<u16>().max(*best);
        }
    }
    best
}
