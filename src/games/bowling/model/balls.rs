//! Bowling a ball, and correcting one.

use recreo::bowling::{BallError, Correction, Game};

use super::sheet::{Keeping, Sheet};
use super::{BowlerId, Delivery, Line, Rack, Refusal};

impl Line {
    pub(super) fn bowl(&mut self, delivery: Delivery) -> Result<(), Refusal> {
        let rack = Rack { bowler: self.id, game: self.game().clone() };
        self.bowler.game.bowl(rack.ball(delivery)?).map_err(Refusal::Ball)?;
        note_missed(&mut self.bowler.game, rack.lane().frame(), delivery);
        Ok(())
    }
}

impl Sheet {
    /// Bowls for `picked`, or else for whoever is up. Returns who that was.
    pub fn bowl(&mut self, picked: Option<BowlerId>, delivery: Delivery) -> Result<BowlerId, Refusal> {
        let bowler = picked.or(self.turn().map(|line| line.id)).ok_or(Refusal::Ball(BallError::GameOver))?;
        let line = self.card.line_mut(bowler)?;
        line.bowl(delivery)?;
        line.bowler.skipped = false;
        self.holder = Some(bowler);
        self.keeping = Keeping::Kept;
        Ok(bowler)
    }

    pub fn correct(
        &mut self,
        bowler: BowlerId,
        index: usize,
        deliveries: &[Delivery],
    ) -> Result<(), Refusal> {
        let game = &mut self.card.line_mut(bowler)?.bowler.game;
        let Ok(Correction::Done(corrected)) = correction(bowler, game, index, deliveries) else {
            return Err(Refusal::Outdated);
        };
        *game = corrected;
        Ok(())
    }
}

/// How far `deliveries` take the correction of ball number `index` of `game`.
pub(super) fn correction(
    bowler: BowlerId,
    game: &Game,
    index: usize,
    deliveries: &[Delivery],
) -> Result<Correction, Refusal> {
    let mut balls = Vec::new();
    let mut progress = game.correct(index, &balls).map_err(Refusal::Ball)?;
    for &delivery in deliveries {
        let Correction::NeedsBall(draft) = progress else { return Err(Refusal::Outdated) };
        let frame = draft.lane().frame();
        balls.push(Rack { bowler, game: draft }.ball(delivery)?);
        progress = game.correct(index, &balls).map_err(Refusal::Ball)?;
        if let Correction::Done(corrected) = &mut progress {
            note_missed(corrected, frame, delivery);
        }
    }
    Ok(progress)
}

/// A first ball carries its own leave. A second ball's is noted beside it.
fn note_missed(game: &mut Game, frame: usize, delivery: Delivery) {
    if let Delivery::Leaving(pins) = delivery {
        game.note_missed(frame, pins);
    }
}
