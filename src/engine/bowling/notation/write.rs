use std::fmt;

use crate::bowling::{FRAMES, Game, Mark};

/// The standard notation, up to the last ball: `X|7/|9`.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let first_of_tenth = self.frame_throws(FRAMES - 1).next();
        let last_own_ball =
            if first_of_tenth.is_some_and(|throw| throw.mark() == Mark::Strike) { 0 } else { 1 };
        for throw in self.throws() {
            let lane = throw.lane;
            let before = if lane.frame() > 0 && lane.ball() == 0 { "|" } else { "" };
            let after = if lane.is_tenth() && lane.ball() == last_own_ball { "||" } else { "" };
            write!(f, "{before}{}{after}", throw.mark())?;
        }
        Ok(())
    }
}
