//! The games of a series side by side, and who won each of them and the whole.

use std::ops::Add;

use recreo::input::Name;

use super::{BowlerId, Card, Line};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Match {
    /// In order of first appearance, as the teams are.
    pub bowlers: Vec<Row>,
    pub teams: Vec<Row>,
    pub has_handicaps: bool,
    /// For each game, whether its result stands.
    decided: Vec<bool>,
}

/// A bowler or a team.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// `None` for a team.
    pub bowler: Option<BowlerId>,
    pub name: Name,
    /// A bowler's place on the last card that they are on, from 0.
    pub index: usize,
    /// The team, or a bowler's team on that card, as a place in [`Match::teams`].
    pub team: Option<usize>,
    games: Vec<Option<Score>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub scratch: u32,
    pub with_handicap: u32,
    pub is_unfinished: bool,
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            scratch: self.scratch + other.scratch,
            with_handicap: self.with_handicap + other.with_handicap,
            is_unfinished: self.is_unfinished || other.is_unfinished,
        }
    }
}

impl Row {
    /// `None` for a game that they were not in.
    pub fn game(&self, game: usize) -> Option<Score> {
        *self.games.get(game)?
    }

    pub fn series(&self) -> Score {
        self.games.iter().flatten().copied().fold(Score::default(), Add::add)
    }

    fn add(&mut self, game: usize, score: Score) {
        self.games.resize(game + 1, None);
        self.games[game] = Some(self.games[game].unwrap_or_default() + score);
    }
}

impl Match {
    /// A match of this one game.
    pub fn of_game(card: &Card) -> Self {
        let mut summary = Self::default();
        summary.add_card(card);
        summary
    }

    /// The series with `cards` as its next games. A game that has not begun is left out.
    pub fn followed_by<'a>(mut self, cards: impl IntoIterator<Item = &'a Card>) -> Self {
        for card in cards {
            // Counted from the end, since a latecomer has missed the first ones.
            let without_card = card.lines().iter().map(|line| line.bowler.earlier.len()).max().unwrap_or(0);
            for back in (0..without_card).rev() {
                self.add_game(card, true, |line| Some((*line.bowler.earlier.iter().nth_back(back)?, false)));
            }
            if !card.is_blank() {
                self.add_card(card);
            }
        }
        self
    }

    pub fn games(&self) -> usize {
        self.decided.len()
    }

    /// Whether the last game is decided.
    pub fn is_decided(&self) -> bool {
        self.decided.last() == Some(&true)
    }

    /// The teams that won or tied `game`, or the bowlers if it had no teams. A lone bowler wins nothing.
    pub fn winners_of(&self, game: usize) -> Vec<&Row> {
        if self.decided.get(game) == Some(&true) { self.best_by(|row| row.game(game)) } else { Vec::new() }
    }

    /// Likewise, who is ahead over the series.
    pub fn leaders(&self) -> Vec<&Row> {
        self.best_by(|row| Some(row.series()))
    }

    /// The leaders, once the last game is decided.
    pub fn winners(&self) -> Vec<&Row> {
        if self.is_decided() { self.leaders() } else { Vec::new() }
    }

    /// Each team's bowlers and then the team, and last those who are in none.
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        let members = |team| self.bowlers.iter().filter(move |row| row.team == team);
        self.teams.iter().flat_map(move |team| members(team.team).chain([team])).chain(members(None))
    }

    /// Whether it says more than the one card does.
    pub fn is_worth_a_table(&self) -> bool {
        let adds_up = !self.teams.is_empty() || self.has_handicaps && self.bowlers.len() > 1;
        self.games() > 1 || self.games() == 1 && adds_up
    }

    fn best_by(&self, score: impl Fn(&Row) -> Option<Score>) -> Vec<&Row> {
        let pins = |row: &Row| score(row).map(|score| score.with_handicap);
        let playing = |rows: &[Row]| rows.iter().filter_map(pins).count();
        let rivals = match (playing(&self.teams), playing(&self.bowlers)) {
            (0, ..=1) => return Vec::new(),
            (0, _) => &self.bowlers,
            _ => &self.teams,
        };
        let best = rivals.iter().filter_map(pins).max();
        rivals.iter().filter(|row| pins(row) == best).collect()
    }

    fn add_card(&mut self, card: &Card) {
        self.add_game(card, card.is_decided(), |line| Some((line.total(), !line.is_finished())));
    }

    /// `total_of` gives a line's total in the game, and whether it is unfinished.
    fn add_game(&mut self, card: &Card, is_decided: bool, total_of: impl Fn(&Line) -> Option<(u16, bool)>) {
        let game = self.games();
        self.decided.push(is_decided);
        self.has_handicaps |= card.rule.is_some();
        for (index, line) in card.lines().iter().enumerate() {
            let Some((total, is_unfinished)) = total_of(line) else { continue };
            let with_handicap = (total + card.handicap(line).unwrap_or(0)).into();
            let score = Score { scratch: total.into(), with_handicap, is_unfinished };
            let team = line.has_team().then(|| self.team_index(&line.team));
            team.into_iter().for_each(|team| self.teams[team].add(game, score));
            let row = self.bowler_row(card, line, game);
            (row.bowler, row.name, row.index, row.team) = (Some(line.id), line.name().clone(), index, team);
            row.add(game, score);
        }
    }

    fn team_index(&mut self, name: &Name) -> usize {
        self.teams.iter().position(|team| team.name.key() == name.key()).unwrap_or_else(|| {
            self.teams.push(Row { name: name.clone(), team: Some(self.teams.len()), ..Row::default() });
            self.teams.len() - 1
        })
    }

    /// Someone who left and was added again has a new id, and is known by their name.
    fn bowler_row(&mut self, card: &Card, line: &Line, game: usize) -> &mut Row {
        let is_back = |row: &Row| {
            let is_free = row.game(game).is_none() && row.bowler.and_then(|id| card.line(id)).is_none();
            is_free && line.is_named() && row.name.key() == line.name().key()
        };
        let by_id = self.bowlers.iter().position(|row| row.bowler == Some(line.id));
        let index = by_id.or_else(|| self.bowlers.iter().position(is_back)).unwrap_or_else(|| {
            self.bowlers.push(Row::default());
            self.bowlers.len() - 1
        });
        &mut self.bowlers[index]
    }
}
