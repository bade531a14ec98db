//! The moments in which a move is shown: the coin, the die, the hops, and then any jump.

use std::rc::Rc;

use recreo::snakes::{Ending, Roll};

use super::Match;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Tossing,
    Tossed,
    Tumbling,
    Hop(u32),
    /// A pause on this square, so that the reason for the jump is seen.
    Rest(u32),
    Climb(u32),
    Slide(u32),
}

/// What the table shows at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The match as far as it has been shown. No figure is drawn from anything later.
    pub shown: Rc<Match>,
    /// `None` between moves.
    pub moment: Option<Moment>,
    /// Where the tokens are drawn.
    pub positions: Vec<u32>,
    pub die: Option<Roll>,
}

impl Match {
    /// The moments of the last move, in order.
    pub fn moments(&self) -> Vec<Moment> {
        let Some(step) = self.moves().last() else { return Vec::new() };
        let rules = &self.setup().rules;
        let is_tossed = self.moves().len() == 1 && self.setup().draws_starter;
        let mut moments = if is_tossed { vec![Moment::Tossing, Moment::Tossed] } else { Vec::new() };
        moments.push(Moment::Tumbling);
        let goal = rules.board().goal();
        if step.landed == step.from + u32::from(step.roll.face()) {
            moments.extend((step.from + 1..=step.landed).map(Moment::Hop));
        } else if rules.ending() == Ending::Bounce {
            moments.extend((step.from + 1..=goal).chain((step.landed..goal).rev()).map(Moment::Hop));
        }
        if step.to != step.landed {
            let jump = if step.to > step.landed { Moment::Climb } else { Moment::Slide };
            moments.extend([Moment::Rest(step.landed), jump(step.to)]);
        }
        moments
    }
}

impl Scene {
    pub fn new(latest: &Rc<Match>, moment: Option<Moment>) -> Self {
        let shown = match moment {
            None => latest.clone(),
            Some(Moment::Tossing) => latest.before_draw().into(),
            Some(_) => latest.before_last_move().into(),
        };
        let last = latest.moves().last();
        let (mut positions, mut die) = (shown.game().positions().to_vec(), last.map(|step| step.roll));
        match moment.zip(last) {
            None => {}
            Some((Moment::Tossing | Moment::Tossed | Moment::Tumbling, _)) => die = None,
            Some((Moment::Hop(at) | Moment::Rest(at) | Moment::Climb(at) | Moment::Slide(at), step)) => {
                positions[step.seat] = at;
            }
        }
        Self { shown, moment, positions, die }
    }
}
