use recreo::bowling::{BowlerId, Correction, Game, Mark};

use super::{Delivery, Rack, Refusal};

/// A frame being explained, and perhaps corrected.
#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    pub bowler: BowlerId,
    pub frame: usize,
    /// The bowler's game as the card has it.
    pub game: Game,
    /// The number of the ball being corrected, and what has been entered from there on.
    correction: Option<(usize, Vec<Delivery>)>,
}

impl Selection {
    pub fn new(bowler: BowlerId, frame: usize, game: Game) -> Self {
        Self { bowler, frame, game, correction: None }
    }

    /// The same frame, asking for the game's ball of this number. `None` if the frame has no such ball.
    pub fn correcting(&self, index: usize) -> Option<Self> {
        let is_in_frame = self.game.throws().get(index)?.lane.frame() == self.frame;
        is_in_frame.then(|| Self { correction: Some((index, Vec::new())), ..self.clone() })
    }

    pub fn is_correcting(&self) -> bool {
        self.correction.is_some()
    }

    /// Whether a key corrects the frame. In a frame that is still open, it bowls the next ball.
    pub fn keys_correct(&self) -> bool {
        self.is_correcting() || self.frame < self.game.lane().frame()
    }

    /// The number and mark of the ball that is asked for, if it may be left as it is.
    pub fn ball_to_keep(&self) -> Option<(usize, Mark)> {
        let (index, _) = self.correction.as_ref().filter(|(_, entered)| entered.is_empty())?;
        Some((*index, self.game.throws().get(*index)?.mark()))
    }

    /// The game up to the ball that the next key enters.
    pub fn before_next_key(&self) -> Option<Game> {
        match self.keys_correct().then(|| self.progress(&self.correction_or_first())) {
            None => Some(self.game.clone()),
            Some(Ok(Correction::NeedsBall(game))) => Some(game),
            Some(_) => None,
        }
    }

    /// The selection after a key that corrects, and the corrected game once its frame is whole again. The
    /// correction then goes on to the frame's next ball, if it has one.
    pub fn enter(&self, delivery: Delivery) -> Result<(Option<Self>, Option<Game>), Refusal> {
        let mut correction = self.correction_or_first();
        correction.1.push(delivery);
        Ok(match self.progress(&correction)? {
            Correction::NeedsBall(_) => (Some(Self { correction: Some(correction), ..self.clone() }), None),
            Correction::Done(game) => {
                let corrected = Self::new(self.bowler, self.frame, game.clone());
                (corrected.correcting(correction.0 + correction.1.len()), Some(game))
            }
        })
    }

    /// The correction under way, or else the one that a key starts: that of the frame's first ball.
    fn correction_or_first(&self) -> (usize, Vec<Delivery>) {
        let first = || self.game.throws().iter().take_while(|throw| throw.lane.frame() < self.frame).count();
        self.correction.clone().unwrap_or_else(|| (first(), Vec::new()))
    }

    fn progress(&self, (index, deliveries): &(usize, Vec<Delivery>)) -> Result<Correction, Refusal> {
        let mut balls = Vec::new();
        let mut progress = self.game.correct(*index, &balls).map_err(Refusal::Ball)?;
        for &delivery in deliveries {
            let Correction::NeedsBall(game) = progress else { return Err(Refusal::Outdated) };
            balls.push(Rack { bowler: self.bowler, game }.ball(delivery)?);
            progress = self.game.correct(*index, &balls).map_err(Refusal::Ball)?;
            if let Correction::Done(corrected) = &mut progress {
                delivery.note_missed(corrected, self.frame);
            }
        }
        Ok(progress)
    }
}
