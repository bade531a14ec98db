use super::{Ball, BallError, Game, Mark, Throw};

/// How far the correction of a ball has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Correction {
    /// The corrected game.
    Done(Game),
    /// The frame needs another ball. This is the game up to that ball.
    NeedsBall(Game),
}

impl Game {
    /// Puts the first of `balls` in place of ball `index`, leaving every other frame as it was bowled.
    ///
    /// The frame's later balls stay for as long as their marks still hold, so a spare stays a spare.
    /// The rest of `balls` fill what is then missing from the frame.
    pub fn correct(&self, index: usize, balls: &[Ball]) -> Result<Correction, BallError> {
        let mut draft = self.before(index).ok_or(BallError::GameOver)?;
        let place = draft.lane();
        let frame = place.frame();
        let Some((&first, asked_for)) = balls.split_first() else {
            return Ok(Correction::NeedsBall(draft));
        };
        draft.bowl(first)?;

        for old in self.frame_throws(frame).skip(place.ball() + 1) {
            let lane = draft.lane();
            let ball = if old.mark() == Mark::Spare { Ball::Pins(lane.standing()) } else { old.ball };
            let holds = lane.frame() == frame
                && lane.is_new_rack() == old.lane.is_new_rack()
                && Throw { ball, lane }.mark() == old.mark();
            if !holds || draft.bowl(ball).is_err() {
                break;
            }
        }
        for &ball in asked_for {
            if draft.lane().frame() != frame {
                return Err(BallError::GameOver);
            }
            draft.bowl(ball)?;
        }

        // A ball that has yet to be bowled can't be asked for.
        let may_stay_open = place.is_tenth() || self.lane().frame() == frame;
        let caught_up = may_stay_open && draft.throws().len() >= self.throws().len();
        if draft.lane().frame() == frame && !caught_up {
            return Ok(Correction::NeedsBall(draft));
        }
        for later in self.throws().iter().filter(|throw| throw.lane.frame() > frame) {
            draft.bowl(later.ball)?;
        }
        draft.keep_missed_of(self);
        Ok(Correction::Done(draft))
    }
}
