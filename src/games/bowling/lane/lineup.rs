//! Who bowls on the lane, and on which oil.

use recreo::bowling::{Bowler, BowlerId, CardError, Series};
use recreo::lane::{Oil, Rival};

use crate::games::bowling::card::{Challenge, Ids, LaneSeat, LaneSetup, Refusal, SeriesRecord};
use crate::state::value::read_name;

pub const MAX_BOWLERS: usize = 4;

/// A bowler, as entered in the form.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entrant {
    /// `None` for someone who is not on the card.
    pub id: Option<BowlerId>,
    /// A rival with no name here is called by their own, in the reader's language.
    pub name: String,
    pub computer: Option<Rival>,
    pub has_bumpers: bool,
}

impl Entrant {
    pub(super) fn of(bowler: &Bowler, LaneSeat { computer, has_bumpers, .. }: LaneSeat) -> Self {
        Self { id: Some(bowler.id), name: bowler.name.as_str().into(), computer, has_bumpers }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LineUp {
    pub entrants: Vec<Entrant>,
    /// It holds unless a rival bowls.
    pub chosen_oil: Oil,
    pub challenge: Option<Challenge>,
}

impl LineUp {
    pub fn strongest_rival(&self) -> Option<Rival> {
        self.entrants.iter().filter_map(|entrant| entrant.computer).max()
    }

    pub fn oil(&self) -> Oil {
        self.strongest_rival().map_or(self.chosen_oil, Rival::oil)
    }

    /// Who bowls and where, which can't change in mid-game.
    pub(super) fn terms(&self) -> impl PartialEq + use<> {
        (self.entrants.iter().map(|entrant| (entrant.id, entrant.computer)).collect::<Vec<_>>(), self.oil())
    }

    /// The same people by themselves.
    pub(super) fn on_oil(&self, chosen_oil: Oil) -> Self {
        Self { entrants: self.people(MAX_BOWLERS), chosen_oil, challenge: None }
    }

    pub(super) fn against_rival(&self, rival: Rival) -> Self {
        let mut entrants = self.people(MAX_BOWLERS - 1);
        entrants.push(Entrant { computer: Some(rival), ..Entrant::default() });
        Self { entrants, ..Self::default() }
    }

    pub(super) fn against_challenge(&self, challenge: Challenge, chosen_oil: Oil) -> Self {
        Self { entrants: self.people(1), chosen_oil, challenge: Some(challenge) }
    }

    /// A blank card. Its bowlers have new ids, so that a ball meant for the last card can't land on it.
    pub(super) fn new_card(&self, ids: &mut Ids) -> Result<SeriesRecord, Refusal> {
        match self.entrants.len() {
            0 => return Err(Refusal::Card(CardError::NoBowlers)),
            1..=MAX_BOWLERS => {}
            _ => return Err(Refusal::Card(CardError::TooManyBowlers)),
        }
        let joining: Vec<_> = self.entrants.iter().map(|_| ids.bowler()).collect();
        let bowlers = joining.iter().map(|&id| Bowler { id, ..Bowler::default() }).collect();
        let mut series = Series { bowlers, joining, ..Series::default() };
        series.add_card(ids.card());
        let lane = LaneSetup { seats: Vec::new(), oil: self.oil(), challenge: self.challenge.clone() };
        seated(SeriesRecord { lane: Some(lane), ..SeriesRecord::new(series) }, &self.entrants)
    }

    /// At least one, and at `most` this many.
    fn people(&self, most: usize) -> Vec<Entrant> {
        let people = self.entrants.iter().filter(|entrant| entrant.computer.is_none()).take(most);
        let people: Vec<_> = people.cloned().collect();
        if people.is_empty() { vec![Entrant::default()] } else { people }
    }
}

/// `record`, with these names and seats for the lines of its card.
pub(super) fn seated(mut record: SeriesRecord, entrants: &[Entrant]) -> Result<SeriesRecord, Refusal> {
    let on_card: Vec<_> = record.series.staying().collect();
    let mut seats = Vec::new();
    for (bowler, &Entrant { ref name, computer, has_bumpers, .. }) in on_card.into_iter().zip(entrants) {
        record.series.bowler_mut(bowler).ok_or(Refusal::Outdated)?.name = read_name(name)?;
        seats.push(LaneSeat { bowler, computer, has_bumpers });
    }
    record.lane.get_or_insert_default().seats = seats;
    Ok(record)
}
