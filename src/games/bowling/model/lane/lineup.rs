//! Who bowls on the lane.

use recreo::bowling::{CardError, Format};
use recreo::lane::Level;

use super::LaneGame;
use crate::games::bowling::model::{BowlerId, Card, Line, Refusal};
use crate::state::Model;
use crate::state::value::read_name;

pub const MAX_BOWLERS: usize = 4;

/// A bowler, as entered in the form.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entrant {
    /// `None` for someone who is not on the card.
    pub id: Option<BowlerId>,
    pub name: String,
    pub computer: Option<Level>,
    pub has_bumpers: bool,
}

impl LaneGame {
    pub fn entrants(&self) -> Vec<Entrant> {
        let entrant = |line: &Line| Entrant {
            id: Some(line.id),
            name: line.name().as_str().into(),
            computer: line.computer,
            has_bumpers: line.has_bumpers,
        };
        self.card.lines().iter().map(entrant).collect()
    }

    /// Whether the game in progress would go on. Names and bumpers may change in it, but not who bowls.
    pub fn goes_on_with(&self, entrants: &[Entrant]) -> bool {
        let on_card = self.card.lines().iter().map(|line| (Some(line.id), line.computer));
        self.is_in_progress() && on_card.eq(entrants.iter().map(|entrant| (entrant.id, entrant.computer)))
    }

    pub(super) fn amend(&mut self, entrants: &[Entrant], now: u64) -> Result<(), Refusal> {
        for (line, entrant) in self.card.lines.iter_mut().zip(entrants) {
            entrant.enter_on(line)?;
        }
        self.card.note_change(now);
        Ok(())
    }

    /// A blank card. Its bowlers have new ids, so that a ball meant for the last card can't land on it.
    pub(super) fn card_for(&self, entrants: &[Entrant], now: u64) -> Result<Card, Refusal> {
        if !(1..=MAX_BOWLERS).contains(&entrants.len()) {
            let error = if entrants.is_empty() { CardError::NoBowlers } else { CardError::TooManyBowlers };
            return Err(Refusal::Card(error));
        }
        let last_id = self.card.lines().iter().fold(now, |last, line| last.max(line.id.0));
        let line = |(entrant, id): (&Entrant, u64)| {
            let mut line = Line::new(BowlerId(id), Default::default(), Format::Standard);
            entrant.enter_on(&mut line).map(|()| line)
        };
        let lines = entrants.iter().zip(last_id + 1..).map(line).collect::<Result<_, _>>()?;
        Ok(Card { lines, ..Self::default().card })
    }
}

impl Entrant {
    fn enter_on(&self, line: &mut Line) -> Result<(), Refusal> {
        line.bowler.name = read_name(&self.name).map_err(Refusal::Value)?;
        (line.computer, line.has_bumpers) = (self.computer, self.has_bumpers);
        Ok(())
    }
}
