//! Selecting a frame and correcting its balls. Nothing is saved until a correction is complete.

use recreo::bowling::{Ball, Correction, Game, PINS};

use super::{Action, BowlerId, Rack, Scorer};

/// A frame being explained, and perhaps corrected.
#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    pub bowler: BowlerId,
    pub frame: usize,
    /// The bowler's game when the frame was selected.
    pub game: Game,
    /// The number of the ball being corrected, and the balls entered for it so far.
    correction: Option<(usize, Vec<Ball>)>,
}

/// What the user does on the card, the keypad, the pin deck or the keyboard.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Ball(Ball),
    /// A second ball that fells all that stands.
    Spare,
    Frame {
        bowler: BowlerId,
        frame: usize,
    },
    /// Starts to correct the game's ball number `index`.
    Correct {
        bowler: BowlerId,
        index: usize,
    },
    Deselect,
    /// Drops the selection if there is one, and otherwise undoes.
    Back,
    Act(Action),
}

#[derive(Debug, PartialEq)]
pub enum Response {
    Select(Option<Selection>),
    /// Sending an action drops the selection.
    Send(Action),
}

impl Selection {
    /// A selection lapses as soon as its game changes.
    pub fn holds_on(&self, scorer: &Scorer) -> bool {
        scorer.bowler(self.bowler).is_some_and(|(_, bowler)| bowler.game == self.game)
    }

    /// During a correction, the game up to the ball that is asked for.
    pub fn draft(&self) -> Option<Game> {
        let (index, balls) = self.correction.as_ref()?;
        match self.game.correct(*index, balls) {
            Ok(Correction::NeedsBall(draft)) => Some(draft),
            _ => None,
        }
    }

    pub fn is_correcting(&self) -> bool {
        self.correction.is_some()
    }
}

impl Scorer {
    /// What the next ball entered faces: in a correction's draft, or else in the game of whoever is up.
    pub fn next_rack(&self, selection: Option<&Selection>) -> Option<Rack> {
        let in_play = || Some(self.bowler(self.turn()?)?.1.game.clone());
        selection.and_then(Selection::draft).or_else(in_play).map(Rack::after)
    }
}

impl Input {
    /// The input for a key pressed with no modifier, as `KeyboardEvent.key` names it.
    pub fn for_key(key: &str) -> Option<Self> {
        Some(match key {
            "Escape" => Self::Deselect,
            "Backspace" => Self::Back,
            "x" | "X" => Self::Ball(Ball::Pins(PINS)),
            "f" | "F" => Self::Ball(Ball::Foul),
            "-" => Self::Ball(Ball::Pins(0)),
            "/" => Self::Spare,
            digit => Self::Ball(Ball::Pins(digit.parse().ok()?)),
        })
    }

    /// `None` if it means nothing just now.
    pub fn respond(self, scorer: &Scorer, selection: Option<&Selection>) -> Option<Response> {
        let game_of = |bowler| Some(scorer.bowler(bowler)?.1.game.clone());
        Some(match self {
            Self::Ball(ball) => enter(ball, selection)?,
            Self::Spare => enter(scorer.next_rack(selection)?.spare()?, selection)?,
            Self::Frame { bowler, frame } => {
                let game = game_of(bowler)?;
                if frame >= game.frames().len() {
                    return Some(Response::Send(Action::Pick(bowler)));
                }
                let tapped = Selection { bowler, frame, game, correction: None };
                Response::Select(Some(tapped).filter(|tapped| selection != Some(tapped)))
            }
            Self::Correct { bowler, index } => {
                let game = game_of(bowler)?;
                let frame = game.throws().get(index)?.lane.frame();
                Response::Select(Some(Selection {
                    bowler,
                    frame,
                    game,
                    correction: Some((index, Vec::new())),
                }))
            }
            Self::Back if selection.is_none() => Response::Send(Action::Undo),
            Self::Back | Self::Deselect => Response::Select(None),
            Self::Act(action) => Response::Send(action),
        })
    }
}

fn enter(ball: Ball, selection: Option<&Selection>) -> Option<Response> {
    let Some(selection @ Selection { correction: Some((index, entered)), .. }) = selection else {
        return Some(Response::Send(Action::Bowl(ball)));
    };
    let (bowler, index, balls) = (selection.bowler, *index, [entered.as_slice(), &[ball]].concat());
    Some(match selection.game.correct(index, &balls).ok()? {
        Correction::Done(_) => Response::Send(Action::Correct { bowler, index, balls }),
        Correction::NeedsBall(_) => {
            Response::Select(Some(Selection { correction: Some((index, balls)), ..selection.clone() }))
        }
    })
}
