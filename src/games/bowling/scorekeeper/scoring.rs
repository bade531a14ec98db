use recreo::bowling::{BowlerId, CardLine, NaiveDate};

use crate::games::bowling::card::SeriesCard;

/// The open card as the scorekeeper and the big screen draw it.
#[derive(Clone, Debug, PartialEq)]
pub struct Scoring {
    pub card: SeriesCard,
    pub holder: Option<BowlerId>,
    /// Whose ball the last action was.
    pub last_ball: Option<BowlerId>,
    /// It is in the history, or will be once the draft is applied.
    pub is_kept: bool,
    /// It is the last good card, and not what the text now says.
    pub is_stale: bool,
}

impl Scoring {
    /// Whose ball it is.
    pub fn turn(&self) -> Option<&CardLine> {
        let card = self.card.card();
        let holder = self.holder.and_then(|id| card.line(id));
        holder.filter(|line| line.open_game().is_some() && !line.is_away()).or_else(|| card.turn())
    }

    /// The highest finished score on the card.
    pub fn finished_score(&self) -> Option<u16> {
        self.card.card().lines.iter().filter_map(|line| line.entry.final_score()).max()
    }

    /// Whether someone who comes to keep score `today` is starting a night: the card is unused, or ended on an
    /// earlier day.
    pub fn awaits_names(&self, today: NaiveDate) -> bool {
        let card = self.card.card();
        self.card.is_fresh() || card.is_decided() && card.date.is_some_and(|date| date < today)
    }

    pub fn is_in_progress(&self) -> bool {
        !self.card.card().is_decided() && !self.card.is_fresh()
    }
}
