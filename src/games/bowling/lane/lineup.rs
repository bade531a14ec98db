//! Who bowls on the lane.

use recreo::bowling::{Bowler, BowlerId, CardError, Series};
use recreo::lane::Level;

use crate::games::bowling::card::{Ids, LaneSeat, Refusal, SeriesRecord};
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

impl Entrant {
    pub(super) fn of(bowler: &Bowler, LaneSeat { computer, has_bumpers, .. }: LaneSeat) -> Self {
        Self { id: Some(bowler.id), name: bowler.name.as_str().into(), computer, has_bumpers }
    }
}

/// A blank card. Its bowlers have new ids, so that a ball meant for the last card can't land on it.
pub(super) fn new_card(entrants: &[Entrant], ids: &mut Ids) -> Result<SeriesRecord, Refusal> {
    if !(1..=MAX_BOWLERS).contains(&entrants.len()) {
        let error = if entrants.is_empty() { CardError::NoBowlers } else { CardError::TooManyBowlers };
        return Err(Refusal::Card(error));
    }
    let joining: Vec<_> = entrants.iter().map(|_| ids.bowler()).collect();
    let bowlers = joining.iter().map(|&id| Bowler { id, ..Bowler::default() }).collect();
    let mut series = Series { bowlers, joining, ..Series::default() };
    series.add_card(ids.card());
    seated(SeriesRecord::new(series), entrants)
}

/// `record`, with these names and seats for the lines of its card.
pub(super) fn seated(mut record: SeriesRecord, entrants: &[Entrant]) -> Result<SeriesRecord, Refusal> {
    let on_card: Vec<_> = record.series.staying().collect();
    let mut seats = Vec::new();
    for (bowler, &Entrant { ref name, computer, has_bumpers, .. }) in on_card.into_iter().zip(entrants) {
        record.series.bowler_mut(bowler).ok_or(Refusal::Outdated)?.name =
            read_name(name).map_err(Refusal::Value)?;
        seats.push(LaneSeat { bowler, computer, has_bumpers });
    }
    Ok(SeriesRecord { lane: Some(seats), ..record })
}
