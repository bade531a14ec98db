//! What the user has picked, selected or begun to correct. None of it is saved.

use recreo::bowling::{BallError, Correction, Game, PINS};

use super::balls::correction;
use super::{Action, BowlerId, Delivery, Line, Rack, Refusal, Scorer};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Focus {
    /// A bowler who was tapped. Their frames are shown, and the next ball is theirs if they have one.
    picked: Option<BowlerId>,
    pub selection: Option<Selection>,
    /// Why the last ball entered was not possible.
    pub refusal: Option<Refusal>,
}

/// A frame being explained, and perhaps corrected.
#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    pub bowler: BowlerId,
    pub frame: usize,
    /// The bowler's game when the frame was selected.
    pub game: Game,
    /// The number of the ball being corrected, and what has been entered for it so far.
    correction: Option<(usize, Vec<Delivery>)>,
}

/// What the user does on the card, the keypad, the pin deck or the keyboard.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Ball(Delivery),
    Pick(BowlerId),
    Frame(BowlerId, usize),
    /// Starts to correct the selected game's ball of this number.
    Correct(usize),
    Deselect,
    /// Drops the selection if there is one, and otherwise undoes.
    Back,
    Act(Action),
}

impl Input {
    /// The input for a key pressed with no modifier, as `KeyboardEvent.key` names it.
    pub fn for_key(key: &str) -> Option<Self> {
        Some(match key {
            "Escape" => Self::Deselect,
            "Backspace" => Self::Back,
            "x" | "X" => Self::Ball(Delivery::Pins(PINS)),
            "f" | "F" => Self::Ball(Delivery::Foul),
            "-" => Self::Ball(Delivery::Pins(0)),
            "/" => Self::Ball(Delivery::Spare),
            digit => Self::Ball(Delivery::Pins(digit.parse().ok()?)),
        })
    }
}

impl Selection {
    pub fn is_correcting(&self) -> bool {
        self.correction.is_some()
    }

    /// Whether a key corrects the frame. In a frame that is still open, it bowls the next ball.
    pub fn keys_correct(&self) -> bool {
        self.is_correcting() || self.frame < self.game.lane().frame()
    }

    /// During a correction, the game up to the ball that is asked for.
    pub fn draft(&self) -> Option<Game> {
        self.correction.as_ref().and_then(|(index, entered)| self.draft_of(*index, entered))
    }

    fn draft_of(&self, index: usize, entered: &[Delivery]) -> Option<Game> {
        match correction(self.bowler, &self.game, index, entered) {
            Ok(Correction::NeedsBall(draft)) => Some(draft),
            _ => None,
        }
    }

    /// The correction under way, or else the one that a key starts: that of the frame's first ball.
    fn correction_or_first(&self) -> (usize, Vec<Delivery>) {
        let first = || self.game.throws().iter().take_while(|throw| throw.lane.frame() < self.frame).count();
        self.correction.clone().unwrap_or_else(|| (first(), Vec::new()))
    }
}

impl Focus {
    /// A selection lapses as soon as its game changes, as it may in another tab.
    pub fn as_it_holds_on(&self, scorer: &Scorer) -> Self {
        let game_of = |bowler| scorer.card().line(bowler).map(|(_, line)| line.game());
        let selection = self.selection.clone().filter(|it| game_of(it.bowler) == Some(&it.game));
        Self { selection, ..self.clone() }
    }

    /// Whose ball is next, corrections aside.
    pub fn up<'a>(&self, scorer: &'a Scorer) -> Option<&'a Line> {
        self.picked_line(scorer).filter(|line| line.can_bowl()).or_else(|| scorer.turn())
    }

    /// Whose frames are shown, on a screen that has room for one bowler's.
    pub fn in_view(&self, scorer: &Scorer) -> BowlerId {
        let selected = self.selection.as_ref().map(|selection| selection.bowler);
        let line = self.picked_line(scorer).or_else(|| scorer.turn()).or_else(|| scorer.last_bowled());
        selected.unwrap_or(line.unwrap_or(&scorer.card().lines()[0]).id)
    }

    /// What the next ball entered faces.
    pub fn rack(&self, scorer: &Scorer) -> Option<Rack> {
        let (bowler, game) = match &self.selection {
            Some(selection) if selection.keys_correct() => {
                let (index, entered) = selection.correction_or_first();
                (selection.bowler, selection.draft_of(index, &entered)?)
            }
            Some(selection) => (selection.bowler, selection.game.clone()),
            None => self.up(scorer).map(|line| (line.id, line.game().clone()))?,
        };
        Some(Rack { bowler, game })
    }

    /// The focus after `input`, and the action that it comes to, if any.
    pub fn respond(&self, input: Input, scorer: &Scorer) -> (Self, Option<Action>) {
        let focus = match input {
            Input::Ball(delivery) => {
                let refused = |refusal| (Self { refusal: Some(refusal), ..self.clone() }, None);
                return self.enter(delivery, scorer).unwrap_or_else(refused);
            }
            Input::Act(action) => return (Self::default(), Some(action)),
            Input::Back if self.selection.is_none() => return (Self::default(), Some(Action::Undo)),
            Input::Deselect if self.selection.is_none() => Self::default(),
            Input::Back | Input::Deselect => self.selecting(None),
            Input::Pick(bowler) => Self::picking(bowler),
            Input::Frame(bowler, frame) => self.tap_frame(bowler, frame, scorer),
            Input::Correct(index) => {
                let correction = Some((index, Vec::new()));
                self.selecting(self.selection.clone().map(|selection| Selection { correction, ..selection }))
            }
        };
        (focus, None)
    }

    fn picking(bowler: BowlerId) -> Self {
        Self { picked: Some(bowler), ..Self::default() }
    }

    fn picked_line<'a>(&self, scorer: &'a Scorer) -> Option<&'a Line> {
        scorer.card().line(self.picked?).map(|(_, line)| line)
    }

    fn selecting(&self, selection: Option<Selection>) -> Self {
        Self { picked: self.picked, selection, refusal: None }
    }

    fn tap_frame(&self, bowler: BowlerId, frame: usize, scorer: &Scorer) -> Self {
        let Some((_, line)) = scorer.card().line(bowler).filter(|(_, it)| frame < it.game().frames().len())
        else {
            return Self::picking(bowler);
        };
        let tapped = Selection { bowler, frame, game: line.game().clone(), correction: None };
        // Someone who was picked only to reach their frames doesn't get the next ball.
        let picked = self.picked.filter(|&picked| picked != bowler || !line.can_bowl());
        Self { picked, ..self.selecting(Some(tapped).filter(|it| self.selection.as_ref() != Some(it))) }
    }

    fn enter(&self, delivery: Delivery, scorer: &Scorer) -> Result<(Self, Option<Action>), Refusal> {
        let rack = self.rack(scorer).ok_or(Refusal::Ball(BallError::GameOver))?;
        rack.ball(delivery)?;
        let Some(selection) = self.selection.as_ref().filter(|selection| selection.keys_correct()) else {
            let picked = Some(rack.bowler).filter(|&bowler| scorer.turn().is_none_or(|up| up.id != bowler));
            return Ok((Self::default(), Some(Action::Bowl(picked, delivery))));
        };
        let (bowler, (index, mut deliveries)) = (selection.bowler, selection.correction_or_first());
        deliveries.push(delivery);
        Ok(if selection.draft_of(index, &deliveries).is_some() {
            let correction = Some((index, deliveries));
            (self.selecting(Some(Selection { correction, ..selection.clone() })), None)
        } else {
            (self.selecting(None), Some(Action::Correct { bowler, index, deliveries }))
        })
    }
}
