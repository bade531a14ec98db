use std::ops::Range;

use super::Mistake;
use super::picks::Picks;
use crate::bowling::{Ball, FRAMES, Frame, Game, Mark, PERFECT};

/// A whole game, with no foul or split.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BowlingCase(Game);

impl BowlingCase {
    /// The game.
    pub fn game(&self) -> &Game {
        &self.0
    }

    pub(super) fn read(line: &str) -> Option<Self> {
        let is_plain = |game: &Game| game.throws().iter().all(|throw| matches!(throw.ball, Ball::Pins(_)));
        line.parse().ok().filter(|game: &Game| game.is_finished() && is_plain(game)).map(Self)
    }

    /// A perfect game, one with no pins, and tenth frames that are open, a spare and a strike.
    pub(super) fn first_cases(picks: &mut Picks) -> [Self; 5] {
        let mut with_bonus_balls = |count| {
            let is_kind =
                |case: &Self| case.bonus_balls().len() == count && (1..PERFECT).contains(&case.0.total());
            picks.retry(|picks| Some(Self::draw(picks)).filter(is_kind))
        };
        [
            Self::bowled(|standing| standing),
            Self::bowled(|_| 0),
            with_bonus_balls(0),
            with_bonus_balls(1),
            with_bonus_balls(2),
        ]
    }

    /// A game by someone who clears the rack with two to six balls in ten.
    pub(super) fn draw(picks: &mut Picks) -> Self {
        let skill = 2 + picks.below(5);
        Self::bowled(|standing| if picks.below(10) < skill { standing } else { picks.below(standing) })
    }

    /// `felled` says how many of the pins that stand each ball takes.
    fn bowled(mut felled: impl FnMut(u8) -> u8) -> Self {
        let mut game = Game::default();
        while !game.is_finished() {
            game.bowl(Ball::Pins(felled(game.lane().standing()))).expect("no more fall than stand");
        }
        Self(game)
    }

    pub(super) fn answer(&self, mistake: Option<Mistake>) -> String {
        let (game, bonus) = (&self.0, self.bonus_balls());
        let with_one_bonus_ball = |Frame { balls, counted, .. }| {
            self.pins(if self.is_strike(balls.start) { balls.start..balls.start + 2 } else { counted })
        };
        let score = match mistake {
            Some(Mistake::NoBonus) => self.pins(0..bonus.end),
            Some(Mistake::StrikeOneBall) => game.frames().into_iter().map(with_one_bonus_ball).sum(),
            Some(Mistake::BonusTwice) => game.total() + self.pins(bonus),
            Some(Mistake::NoLastBonus) => game.before(bonus.start).as_ref().unwrap_or(game).worst_possible(),
            _ => game.total(),
        };
        score.to_string()
    }

    /// The balls after `||`.
    fn bonus_balls(&self) -> Range<usize> {
        let Range { start, end } = self.0.frames()[FRAMES - 1].balls;
        start + if self.is_strike(start) { 1 } else { 2 }..end
    }

    fn is_strike(&self, ball: usize) -> bool {
        self.0.throws()[ball].mark() == Mark::Strike
    }

    fn pins(&self, balls: Range<usize>) -> u16 {
        self.0.throws()[balls].iter().map(|throw| u16::from(throw.ball.pins())).sum()
    }
}
