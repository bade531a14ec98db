//! What the user has picked, selected or begun to correct. None of it is saved.

use recreo::bowling::{BallError, BowlerId, CardLine, PINS};

use super::{Action, Scoring};
use crate::games::bowling::card::{Delivery, Rack, Refusal, Selection};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Focus {
    /// A bowler who was tapped. Their frames are shown, and the next ball is theirs if they have one.
    picked: Option<BowlerId>,
    pub selection: Option<Selection>,
    /// Why the last ball entered was not possible.
    pub refusal: Option<Refusal>,
}

/// What the user does on the card, the keypad, the pin deck or the keyboard.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Ball(Delivery),
    Pick(BowlerId),
    Frame(BowlerId, usize),
    /// Asks for the selected game's ball of this number. Past the frame's last ball, it ends the correction.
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

impl Focus {
    /// A selection lapses as soon as its game changes, as it may in another tab.
    pub fn as_it_holds_on(&self, scoring: &Scoring) -> Self {
        let game_of = |bowler| scoring.card.card().line(bowler)?.entry.game();
        let selection = self.selection.clone().filter(|it| game_of(it.bowler) == Some(&it.game));
        Self { selection, ..self.clone() }
    }

    /// Whose ball is next, corrections aside.
    pub fn up<'a>(&self, scoring: &'a Scoring) -> Option<&'a CardLine> {
        let picked = self.picked.and_then(|bowler| scoring.card.card().line(bowler));
        picked.filter(|line| line.open_game().is_some()).or_else(|| scoring.turn())
    }

    /// Whose frames are shown, on a screen that has room for one bowler's.
    pub fn in_view(&self, scoring: &Scoring) -> BowlerId {
        let (card, selected) =
            (scoring.card.card(), self.selection.as_ref().map(|selection| selection.bowler));
        let choices = [selected, self.picked, scoring.turn().map(|line| line.bowler), scoring.last_ball];
        choices
            .into_iter()
            .flatten()
            .find(|&bowler| card.line(bowler).is_some())
            .unwrap_or(card.lines[0].bowler)
    }

    /// What the next ball entered faces.
    pub fn rack(&self, scoring: &Scoring) -> Option<Rack> {
        Some(match &self.selection {
            Some(selection) => Rack { bowler: selection.bowler, game: selection.before_next_key()? },
            None => self
                .up(scoring)
                .and_then(|it| Some(Rack { bowler: it.bowler, game: it.open_game()?.clone() }))?,
        })
    }

    /// The focus after `input`, and the action that it comes to, if any.
    pub fn respond(&self, input: Input, scoring: &Scoring) -> (Self, Option<Action>) {
        let focus = match input {
            Input::Ball(delivery) => {
                let refused = |refusal| (Self { refusal: Some(refusal), ..self.clone() }, None);
                return self.enter(delivery, scoring).unwrap_or_else(refused);
            }
            Input::Act(action) => return (Self::default(), Some(action)),
            Input::Back if self.selection.is_none() => return (Self::default(), Some(Action::Undo)),
            Input::Deselect if self.selection.is_none() => Self::default(),
            Input::Back | Input::Deselect => self.selecting(None),
            Input::Pick(bowler) => Self::picking(bowler),
            Input::Frame(bowler, frame) => self.tap_frame(bowler, frame, scoring),
            Input::Correct(index) => {
                self.selecting(self.selection.as_ref().and_then(|it| it.correcting(index)))
            }
        };
        (focus, None)
    }

    fn picking(bowler: BowlerId) -> Self {
        Self { picked: Some(bowler), ..Self::default() }
    }

    fn selecting(&self, selection: Option<Selection>) -> Self {
        Self { picked: self.picked, selection, refusal: None }
    }

    fn tap_frame(&self, bowler: BowlerId, frame: usize, scoring: &Scoring) -> Self {
        let line = scoring.card.card().line(bowler);
        let Some(game) = line.and_then(|line| line.entry.game()).filter(|game| frame < game.frames().len())
        else {
            return Self::picking(bowler);
        };
        let tapped = Selection::new(bowler, frame, game.clone());
        // Someone who was picked only to reach their frames doesn't get the next ball.
        let picked =
            self.picked.filter(|&picked| picked != bowler || line.and_then(CardLine::open_game).is_none());
        Self { picked, ..self.selecting(Some(tapped).filter(|it| self.selection.as_ref() != Some(it))) }
    }

    fn enter(&self, delivery: Delivery, scoring: &Scoring) -> Result<(Self, Option<Action>), Refusal> {
        let rack = self.rack(scoring).ok_or(Refusal::Ball(BallError::GameOver))?;
        rack.ball(delivery)?;
        let Some(selection) = self.selection.as_ref().filter(|selection| selection.keys_correct()) else {
            let picked =
                Some(rack.bowler).filter(|&bowler| scoring.turn().is_none_or(|up| up.bowler != bowler));
            return Ok((Self::default(), Some(Action::Bowl(picked, delivery))));
        };
        let (next, corrected) = selection.enter(delivery)?;
        let (bowler, old) = (selection.bowler, selection.game.clone().into());
        Ok((self.selecting(next), corrected.map(|game| Action::Correct { bowler, old, new: game.into() })))
    }
}
