//! A league's matches, and its table of teams.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;
use std::iter::repeat_n;

use thiserror::Error;

use super::{Points, PointsRule, ResultRow, Results, Score, Series};
use crate::input::Name;

/// A series of exactly two teams, all of whose games are decided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    results: Results,
    points: [Points; 2],
}

/// Why a series is not a [`Match`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum NoMatch {
    /// It has this many teams.
    #[error("not two teams")]
    Teams(usize),
    /// Someone is still waited for in this game, counted from 0.
    #[error("a game is not decided")]
    Undecided(usize),
}

/// How a game, or a series' total, went for a team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It takes the points.
    Won,
    /// It shares them.
    Tied,
    /// It gets none. So it is for a team that is wholly absent, whatever that counts as.
    Lost,
}

/// A team's line in the standings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TeamStanding {
    /// As it is most often spelled.
    pub name: Name,
    /// Its points.
    pub won: Points,
    /// Those that its opponents won.
    pub lost: Points,
    /// With handicaps, and with what absent bowlers count as.
    pub pins: u64,
}

impl Match {
    /// Each game and the series' total give their points to whoever won them, handicaps included. A tie
    /// shares them. A last game that has not begun is left out.
    pub fn of(series: &Series, rule: PointsRule) -> Result<Self, NoMatch> {
        let results = Results::of_series(series);
        if results.teams.len() != 2 {
            return Err(NoMatch::Teams(results.teams.len()));
        }
        if let Some(game) = series.cards[..results.games()].iter().position(|card| !card.is_decided()) {
            return Err(NoMatch::Undecided(game));
        }
        let mut played = Self { results, points: Default::default() };
        let prizes = || repeat_n(rule.per_game, played.results.games()).chain([rule.per_series]);
        let share = |((_, outcome), prize): ((_, Outcome), Points)| match outcome {
            Outcome::Won => prize,
            Outcome::Tied => prize.half(),
            Outcome::Lost => Points::default(),
        };
        played.points = [0, 1].map(|side| played.scores(side).into_iter().zip(prizes()).map(share).sum());
        Ok(played)
    }

    /// Every bowler's and team's games.
    pub fn results(&self) -> &Results {
        &self.results
    }

    /// Its two teams, each with the points that it won.
    pub fn teams(&self) -> [(&ResultRow, Points); 2] {
        [0, 1].map(|side| (&self.results.teams[side], self.points[side]))
    }

    /// Each game of the team on `side`, 0 or 1, and then its total. It has no score where nobody bowled for it.
    pub fn scores(&self, side: usize) -> Vec<(Option<Score>, Outcome)> {
        let (results, team) = (&self.results, &self.results.teams[side]);
        let outcome = |winners: Vec<&ResultRow>| match winners.len() {
            _ if !winners.contains(&team) => Outcome::Lost,
            1 => Outcome::Won,
            _ => Outcome::Tied,
        };
        let games = (0..results.games()).map(|game| (team.game(game), outcome(results.winners_of(game))));
        games.chain([(Some(team.total()), outcome(results.winners()))]).collect()
    }
}

/// The teams of `matches`, ranked by points, then by pins, and then `by_name`. They are told apart by name, in
/// any letter case.
pub fn rank_teams<'a>(
    matches: impl IntoIterator<Item = &'a Match>,
    by_name: impl Fn(&str, &str) -> Ordering,
) -> Vec<TeamStanding> {
    let mut teams = BTreeMap::<String, (TeamStanding, Vec<(&Name, usize)>)>::new();
    for [first, second] in matches.into_iter().map(Match::teams) {
        for ((row, won), (_, lost)) in [(first, second), (second, first)] {
            let (team, spellings) = teams.entry(row.name.key()).or_default();
            (team.won, team.lost) = (team.won + won, team.lost + lost);
            team.pins += u64::from(row.total().with_handicap);
            match spellings.iter_mut().find(|(name, _)| **name == row.name) {
                Some((_, times)) => *times += 1,
                None => spellings.push((&row.name, 1)),
            }
        }
    }
    let named = |(team, spellings): (TeamStanding, Vec<(&Name, usize)>)| {
        let usual = spellings.into_iter().min_by_key(|&(_, times)| Reverse(times));
        TeamStanding { name: usual.map(|(name, _)| name.clone()).unwrap_or_default(), ..team }
    };
    let mut ranked: Vec<_> = teams.into_values().map(named).collect();
    ranked.sort_by(|a, b| {
        (b.won, b.pins).cmp(&(a.won, a.pins)).then_with(|| by_name(a.name.as_str(), b.name.as_str()))
    });
    ranked
}
