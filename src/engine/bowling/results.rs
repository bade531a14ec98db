//! Totals with handicaps, places and winners.

use std::ops::Add;

use super::{Attendance, Bowler, BowlerId, Card, CardLine, Series};
use crate::input::Name;

/// Some games of a series side by side, and who won each of them and the whole.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// In the order of the last card, and then as the earlier ones bring others.
    pub bowlers: Vec<ResultRow>,
    /// In the order of the last card, and then as the earlier ones bring others.
    pub teams: Vec<ResultRow>,
    /// Whether the series is played with handicaps.
    pub has_handicaps: bool,
    /// For each game, whether its result stands.
    decided: Vec<bool>,
}

/// The scores of a bowler or a team.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ResultRow {
    /// `None` for a team.
    pub bowler: Option<BowlerId>,
    /// The bowler's or the team's.
    pub name: Name,
    /// A bowler's place on the last card that they are on, from 0.
    pub place: usize,
    /// The team, or the bowler's team, as a place in [`Series::teams`].
    pub team: Option<usize>,
    games: Vec<Option<Score>>,
}

/// One game's score, or the sum of several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// With no handicap.
    pub scratch: u32,
    /// With any handicap.
    pub with_handicap: u32,
    /// Some of it is from a game that has balls left.
    pub is_unfinished: bool,
    /// All of it is from absent bowlers.
    pub is_absent: bool,
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            scratch: self.scratch + other.scratch,
            with_handicap: self.with_handicap + other.with_handicap,
            is_unfinished: self.is_unfinished || other.is_unfinished,
            is_absent: self.is_absent && other.is_absent,
        }
    }
}

impl ResultRow {
    /// `None` for a game that they were not in.
    pub fn game(&self, game: usize) -> Option<Score> {
        *self.games.get(game)?
    }

    /// The sum of their games.
    pub fn total(&self) -> Score {
        let nothing = Score { scratch: 0, with_handicap: 0, is_unfinished: false, is_absent: true };
        self.games.iter().flatten().copied().fold(nothing, Add::add)
    }

    fn add(&mut self, game: usize, score: Score) {
        self.games.resize(game + 1, None);
        self.games[game] = Some(self.games[game].map_or(score, |sum| sum + score));
    }
}

impl Results {
    /// Those of a whole series. A last game that has not begun is left out.
    pub fn of_series(series: &Series) -> Self {
        let begun = series.cards.iter().rposition(|card| !card.is_blank()).map_or(0, |last| last + 1);
        let mut results = Self::of(series, &series.cards[..begun]);
        let last: Vec<_> = series.cards.last().into_iter().flat_map(|card| series.lines(card)).collect();
        let place = |is_row: &dyn Fn(&Bowler) -> bool| {
            last.iter().position(|(it, _)| is_row(it)).unwrap_or(last.len())
        };
        results.bowlers.sort_by_key(|row| place(&|bowler| Some(bowler.id) == row.bowler));
        results.teams.sort_by_key(|row| place(&|bowler| bowler.team == row.team));
        results
    }

    /// Those of one of its cards, which is then game 0.
    pub fn of_card(series: &Series, card: &Card) -> Self {
        Self::of(series, std::slice::from_ref(card))
    }

    /// How many games there are.
    pub fn games(&self) -> usize {
        self.decided.len()
    }

    /// Whether there is a game, and all are decided.
    pub fn is_decided(&self) -> bool {
        !self.decided.is_empty() && !self.decided.contains(&false)
    }

    /// Those who compete: the teams or, if there are none, the bowlers.
    pub fn sides(&self) -> &[ResultRow] {
        if self.teams.is_empty() { &self.bowlers } else { &self.teams }
    }

    /// The teams that won or tied `game`, or the bowlers if it had no teams. A lone bowler wins nothing,
    /// and neither does an absent one.
    pub fn winners_of(&self, game: usize) -> Vec<&ResultRow> {
        if self.decided.get(game) == Some(&true) { self.best_by(|row| row.game(game)) } else { Vec::new() }
    }

    /// Likewise, who is ahead over all the games.
    pub fn leaders(&self) -> Vec<&ResultRow> {
        self.best_by(|row| Some(row.total()))
    }

    /// The leaders, once every game is decided.
    pub fn winners(&self) -> Vec<&ResultRow> {
        if self.is_decided() { self.leaders() } else { Vec::new() }
    }

    /// Each team's bowlers and then the team, and last those who are in none.
    pub fn rows(&self) -> impl Iterator<Item = &ResultRow> {
        let members = |team| self.bowlers.iter().filter(move |row| row.team == team);
        self.teams.iter().flat_map(move |team| members(team.team).chain([team])).chain(members(None))
    }

    fn of(series: &Series, cards: &[Card]) -> Self {
        let decided = cards.iter().map(Card::is_decided).collect();
        let mut results = Self { has_handicaps: series.has_handicaps(), decided, ..Self::default() };
        for (game, card) in cards.iter().enumerate() {
            for (place, (bowler, line)) in series.lines(card).enumerate() {
                let score = score_of(series, bowler, line);
                if let Some(team) = series.team_of(bowler) {
                    row_for(&mut results.teams, None, bowler.team, team).add(game, score);
                }
                let row = row_for(&mut results.bowlers, Some(bowler.id), bowler.team, &bowler.name);
                row.place = place;
                row.add(game, score);
            }
        }
        results
    }

    fn best_by(&self, score: impl Fn(&ResultRow) -> Option<Score>) -> Vec<&ResultRow> {
        let playing = |rows: &[ResultRow]| rows.iter().filter_map(&score).count();
        let sides = match (playing(&self.teams), playing(&self.bowlers)) {
            (_, ..=1) => return Vec::new(),
            (0, _) => &self.bowlers,
            _ => &self.teams,
        };
        let pins = |row: &ResultRow| score(row).filter(|it| !it.is_absent).map(|it| it.with_handicap);
        let best = sides.iter().filter_map(pins).max();
        sides.iter().filter(|row| best.is_some() && pins(row) == best).collect()
    }
}

/// Each bowler's place on a card, from 1. Equal scores share one, and an absent bowler has none.
///
/// Places count every pin that is certain, so strikes that await their bonus are not behind an open frame.
pub fn places(series: &Series, card: &Card) -> Vec<Option<usize>> {
    let is_decided = card.is_decided();
    let certain = |(bowler, line): (&Bowler, &CardLine)| {
        let in_play = line.entry.game().filter(|_| !is_decided && line.attendance != Attendance::Left);
        let pins = in_play.map_or_else(|| series.score(bowler, line), |game| game.worst_possible());
        (!line.is_absent()).then(|| pins + series.handicap(bowler).unwrap_or(0))
    };
    let scores: Vec<_> = series.lines(card).map(certain).collect();
    scores.iter().map(|own| own.map(|_| 1 + scores.iter().filter(|&other| other > own).count())).collect()
}

fn score_of(series: &Series, bowler: &Bowler, line: &CardLine) -> Score {
    let (scratch, is_absent) = (series.score(bowler, line), line.is_absent());
    Score {
        scratch: scratch.into(),
        with_handicap: (scratch + series.handicap(bowler).unwrap_or(0)).into(),
        is_unfinished: line.entry.is_open() && !is_absent,
        is_absent,
    }
}

fn row_for<'a>(
    rows: &'a mut Vec<ResultRow>,
    bowler: Option<BowlerId>,
    team: Option<usize>,
    name: &Name,
) -> &'a mut ResultRow {
    let index = rows.iter().position(|row| (row.bowler, row.team) == (bowler, team)).unwrap_or_else(|| {
        rows.push(ResultRow { bowler, team, name: name.clone(), ..ResultRow::default() });
        rows.len() - 1
    });
    &mut rows[index]
}
