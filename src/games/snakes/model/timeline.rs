//! The moments in which a move is shown: the coin, the die, the hops, and then any jump or bump.

use std::rc::Rc;

use recreo::snakes::{Jump, Move};

use super::Match;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Tossing,
    Tossed,
    Tumbling,
    /// The player is to find the square that the roll leads to.
    Counting,
    Hop {
        from: u32,
        to: u32,
    },
    /// A pause on this square, so that the reason for the jump is seen.
    Rest(u32),
    Climb(Jump),
    Slide(Jump),
    /// This seat goes back to the start.
    Bump(usize),
}

/// What the table shows at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The match as far as it has been shown. No figure is drawn from anything later.
    pub shown: Rc<Match>,
    /// `None` between moves.
    pub moment: Option<Moment>,
    /// The move that is being shown, or else the last one.
    pub step: Option<Move>,
}

impl Match {
    /// The moments of the last move, in order. A player who counts is asked to only if it `may_ask`.
    pub fn moments(&self, may_ask: bool) -> Vec<Moment> {
        let Some(step) = self.moves().last() else { return Vec::new() };
        let is_tossed = self.moves().len() == 1 && self.was_tossed;
        let mut moments = if is_tossed { vec![Moment::Tossing, Moment::Tossed] } else { Vec::new() };
        moments.push(Moment::Tumbling);

        let (player, squares) =
            (&self.setup().players[step.seat], self.setup().rules.path(step.from, step.roll));
        let has_square_to_tap =
            squares.first().is_some_and(|&next| next <= self.setup().rules.board().goal());
        if may_ask && player.counts && !player.is_computer && has_square_to_tap {
            moments.push(Moment::Counting);
        }
        let starts = [step.from].into_iter().chain(squares.iter().copied());
        moments.extend(starts.zip(&squares).map(|(from, &to)| Moment::Hop { from, to }));
        if step.to != step.landed {
            let travel = if step.to > step.landed { Moment::Climb } else { Moment::Slide };
            moments.extend([Moment::Rest(step.landed), travel(Jump { from: step.landed, to: step.to })]);
        }
        moments.extend(step.bumped.map(Moment::Bump));
        moments
    }
}

impl Scene {
    pub fn new(latest: &Rc<Match>, moment: Option<Moment>) -> Self {
        let shown = match moment {
            None => latest.clone(),
            Some(Moment::Tossing) => latest.before_draw().into(),
            Some(_) => latest.after(latest.moves().len() - 1).into(),
        };
        Self { shown, moment, step: latest.moves().last().copied() }
    }

    /// The move, once its die has come to rest.
    pub fn rolled(&self) -> Option<Move> {
        self.step
            .filter(|_| !matches!(self.moment, Some(Moment::Tossing | Moment::Tossed | Moment::Tumbling)))
    }

    /// Where the tokens are as this moment begins, and as it ends.
    pub fn positions(&self) -> [Vec<u32>; 2] {
        let mut positions = [(); 2].map(|()| self.shown.game().positions().to_vec());
        let Some((moment, step)) = self.moment.zip(self.step) else { return positions };
        let [before, after] = &mut positions;
        (before[step.seat], after[step.seat]) = match moment {
            Moment::Tossing | Moment::Tossed | Moment::Tumbling | Moment::Counting => (step.from, step.from),
            Moment::Hop { from, to }
            | Moment::Climb(Jump { from, to })
            | Moment::Slide(Jump { from, to }) => (from, to),
            Moment::Rest(square) => (square, square),
            Moment::Bump(seat) => {
                after[seat] = 0;
                (step.to, step.to)
            }
        };
        positions
    }

    /// While a player counts, the squares to count along. Past the goal there are none to tap.
    pub fn squares_to_count(&self) -> Vec<u32> {
        let step = self.step.filter(|_| self.moment == Some(Moment::Counting));
        let squares = step.into_iter().flat_map(|step| self.shown.setup().rules.path(step.from, step.roll));
        squares.filter(|&square| square <= self.shown.setup().rules.board().goal()).collect()
    }
}
