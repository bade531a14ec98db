use std::rc::Rc;

use recreo::bowling::{Ball, BowlerId, Format, Game, Leave};
use recreo::lane::sizes::full_rack;
use recreo::lane::{Level, Shot};

use super::{Entrant, MAX_BOWLERS, Throw};
use crate::games::bowling::card::{LaneSeat, SeriesCard, SeriesId, SeriesRecord};
use crate::games::bowling::records::History;
use crate::state::Collection;

/// The card in play on the lane. A ball on it is final: there is no undo and no correction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LaneGame {
    pub card: SeriesCard,
    /// The last shot that a person threw. There is none on a first visit.
    pub last_shot: Option<Shot>,
    /// The last ball that this page has thrown. It is not saved.
    pub last_throw: Option<Rc<Throw>>,
}

/// The ball that is due: whose it is, and what it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextBall {
    pub bowler: BowlerId,
    /// How many balls of their game come before it.
    pub number: usize,
    pub standing: Leave,
    pub has_bumpers: bool,
    pub computer: Option<Level>,
}

impl LaneGame {
    /// Whether the lane could play on from `card`. An imported one may not say which pins stand.
    pub fn can_open(card: &SeriesCard) -> bool {
        let mut games = card.card().lines.iter().filter_map(|line| line.entry.game());
        card.record.lane.is_some()
            && card.card().lines.len() <= MAX_BOWLERS
            && card.series().format == Format::Standard
            && games.all(|game| standing(game).is_some())
    }

    pub fn is_in_progress(&self) -> bool {
        !self.card.card().is_blank() && !self.card.card().is_decided()
    }

    /// `None` once the game is over.
    pub fn next_ball(&self) -> Option<NextBall> {
        let line = self.card.card().turn()?;
        let (game, LaneSeat { has_bumpers, computer, .. }) =
            (line.open_game()?, self.card.record.seat(line.bowler));
        Some(NextBall {
            bowler: line.bowler,
            number: game.throws().len(),
            standing: standing(game)?,
            has_bumpers,
            computer,
        })
    }

    /// The game of whoever threw `ball`, for as long as it is their latest.
    pub fn game_after(&self, ball: NextBall) -> Option<&Game> {
        self.card.card().line(ball.bowler)?.entry.game().filter(|game| game.throws().len() == ball.number + 1)
    }

    /// The highest finished game that a person bowled on it.
    pub fn best_of_people(&self) -> Option<u16> {
        best_of_people(&self.card.record)
    }

    /// Whether that beats `best`. The first game ever has nothing to beat.
    pub fn beats(&self, best: Option<u16>) -> bool {
        best.is_some() && self.best_of_people() > best
    }

    pub fn entrants(&self) -> Vec<Entrant> {
        self.card.lines().map(|(bowler, _)| Entrant::of(bowler, self.card.record.seat(bowler.id))).collect()
    }

    /// Whether the game in progress would go on. Names and bumpers may change in it, but not who bowls.
    pub fn goes_on_with(&self, entrants: &[Entrant]) -> bool {
        let who = |entrant: &Entrant| (entrant.id, entrant.computer);
        self.is_in_progress() && self.entrants().iter().map(who).eq(entrants.iter().map(who))
    }
}

/// The highest game that a person has bowled on the lane, in any series but `open`.
pub fn best_on_lane(history: &History, open: Option<SeriesId>) -> Option<u16> {
    let others = history.records().iter().filter(|(id, record)| record.lane.is_some() && Some(**id) != open);
    others.filter_map(|(_, record)| best_of_people(record)).max()
}

fn best_of_people(record: &SeriesRecord) -> Option<u16> {
    let lines = record.series.cards.iter().flat_map(|card| &card.lines);
    lines
        .filter(|line| record.seat(line.bowler).computer.is_none())
        .filter_map(|line| line.entry.final_score())
        .max()
}

/// The pins that the next ball of `game` faces.
fn standing(game: &Game) -> Option<Leave> {
    match game.throws().last().map(|throw| throw.ball) {
        _ if game.lane().is_new_rack() => Some(full_rack()),
        Some(Ball::Leaving(leave)) => Some(leave),
        _ => None,
    }
}
