use recreo::bowling::{Ball, Bowler, BowlerId, CardLine, Entry, FRAMES, Format, Game, Leave};
use recreo::lane::sizes::full_rack;
use recreo::lane::{Oil, Rival, Shot};

use super::{Entrant, Ladder, LanePlay, LineUp, MAX_BOWLERS, NextBall};
use crate::games::bowling::card::{Challenge, LaneSeat, SeriesCard, SeriesId, SeriesRecord};
use crate::games::bowling::records::History;
use crate::state::Collection;

/// The sender of a challenge, on a [`LaneGame::scoreboard`]. No drawn id is this large.
pub const CHALLENGER: BowlerId = BowlerId(u64::MAX);

/// The card in play on the lane. A ball on it is final: there is no undo and no correction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LaneGame {
    pub card: SeriesCard,
    /// The last shot that a person threw. There is none on a first visit.
    pub last_shot: Option<Shot>,
    pub ladder: Ladder,
}

impl LanePlay for LaneGame {
    fn next_ball(&self) -> Option<NextBall> {
        let line = self.card.card().turn()?;
        let (game, LaneSeat { has_bumpers, computer, .. }) =
            (line.open_game()?, self.card.record.seat(line.bowler));
        Some(NextBall {
            bowler: line.bowler,
            number: game.throws().len(),
            standing: standing(game)?,
            oil: self.oil(),
            has_bumpers,
            computer,
        })
    }

    fn is_latest(&self, ball: NextBall) -> bool {
        self.game_after(ball).is_some()
    }

    fn has_computer(&self) -> bool {
        self.line_up().strongest_rival().is_some()
    }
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

    pub fn oil(&self) -> Oil {
        self.card.record.lane.as_ref().map_or_else(Oil::default, |lane| lane.oil)
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        self.card.record.lane.as_ref()?.challenge.as_ref()
    }

    pub fn line_up(&self) -> LineUp {
        let entrants =
            self.card.lines().map(|(bowler, _)| Entrant::of(bowler, self.card.record.seat(bowler.id)));
        LineUp { entrants: entrants.collect(), chosen_oil: self.oil(), challenge: self.challenge().cloned() }
    }

    /// Whether the game in progress would go on. Names and bumpers may change in it, but not who bowls or where.
    pub fn goes_on_with(&self, other: &LineUp) -> bool {
        self.is_in_progress() && self.line_up().terms() == other.terms()
    }

    /// What the form's `draft` asks for. A challenge that is still to be finished stays, if nothing but a name
    /// or the bumpers has changed.
    pub fn changed_to(&self, draft: &LineUp) -> LineUp {
        let is_same = draft.terms() == self.line_up().terms() && !self.card.card().is_decided();
        LineUp { challenge: draft.challenge.clone().filter(|_| is_same), ..draft.clone() }
    }

    pub fn may_play(&self, rival: Rival) -> bool {
        self.ladder.has_met(rival) || self.line_up().entrants.iter().any(|it| it.computer == Some(rival))
    }

    /// The game of whoever threw `ball`, for as long as it is their latest.
    pub fn game_after(&self, ball: NextBall) -> Option<&Game> {
        self.card.card().line(ball.bowler)?.entry.game().filter(|game| game.throws().len() == ball.number + 1)
    }

    /// The card, with as many frames of a challenge as everyone on it has finished. It is only for showing.
    pub fn scoreboard(&self) -> SeriesCard {
        let Some(challenge) = self.challenge() else { return self.card.clone() };
        let finished =
            self.card.card().turn().and_then(CardLine::open_game).map_or(FRAMES, |it| it.lane().frame());
        let mut record = SeriesRecord::clone(&self.card.record);
        record.series.bowlers.push(Bowler::new(CHALLENGER, challenge.name().clone()));
        let line = CardLine::new(CHALLENGER, Entry::Balls(challenge.after_frames(finished)));
        record.series.cards[self.card.index].lines.push(line);
        SeriesCard { record: record.into(), ..self.card.clone() }
    }

    pub fn people(&self) -> impl Iterator<Item = (&Bowler, &CardLine)> {
        self.card.lines().filter(|(bowler, _)| self.card.record.seat(bowler.id).computer.is_none())
    }

    /// If one person has one opponent, that person and that opponent.
    pub fn duel(&self) -> Option<[BowlerId; 2]> {
        let [(person, _)] = self.people().collect::<Vec<_>>()[..] else { return None };
        let board = self.scoreboard();
        let others: Vec<_> =
            board.lines().map(|(bowler, _)| bowler.id).filter(|&id| id != person.id).collect();
        if let [opponent] = others[..] { Some([person.id, opponent]) } else { None }
    }

    /// Whose ball `bowler` throws. `None` is a house ball.
    pub fn ball_of(&self, bowler: BowlerId) -> Option<Rival> {
        let is_first_person = self.people().next().is_some_and(|(first, _)| first.id == bowler);
        self.card.record.seat(bowler).computer.or(self.ladder.ball().filter(|_| is_first_person))
    }

    /// The most pins that a person on the card is certain of.
    pub fn best_of_people(&self) -> Option<u16> {
        self.people().map(|(_, line)| certain_pins(line)).max()
    }

    /// Whether that beats `best`. The first game ever has nothing to beat.
    pub fn beats(&self, best: Option<u16>) -> bool {
        best.is_some() && self.best_of_people() > best
    }

    /// The next rival, between games, unless this card already has them waiting.
    pub fn rival_to_offer(&self) -> Option<Rival> {
        let has_opponent = self.has_computer() || self.challenge().is_some();
        let is_offered = self.card.card().is_decided() || self.card.card().is_blank() && !has_opponent;
        self.ladder.next().filter(|_| is_offered)
    }

    /// The best finished game of a person, to send to someone else.
    pub fn as_challenge(&self) -> Option<Challenge> {
        let (bowler, line) = self.people().max_by_key(|(_, line)| line.entry.final_score())?;
        Challenge::new(bowler.name.clone(), line.entry.game()?.clone())
    }

    /// Those who have lost to a person, once the game is over.
    pub(super) fn beaten_rivals(&self) -> impl Iterator<Item = Rival> {
        let best = self.best_of_people().filter(|_| self.card.card().is_decided());
        let beaten = self.card.card().lines.iter().filter(move |line| Some(certain_pins(line)) < best);
        beaten.filter_map(|line| self.card.record.seat(line.bowler).computer)
    }
}

/// The score if no more pins fall, so that two strikes are 30 at once.
pub fn certain_pins(line: &CardLine) -> u16 {
    line.entry.game().map(Game::worst_possible).or(line.entry.total()).unwrap_or(0)
}

/// The highest game that a person has bowled on the lane, in any series but `open`.
pub fn best_on_lane(history: &History, open: Option<SeriesId>) -> Option<u16> {
    let others = history.records().iter().filter(|(id, record)| record.lane.is_some() && Some(**id) != open);
    others.filter_map(|(_, record)| best_finished_game(record)).max()
}

fn best_finished_game(record: &SeriesRecord) -> Option<u16> {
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
