use recreo::bowling::{Bowler, Card};
use recreo::input::Name;
use serde::{Deserialize, Serialize};

use super::{balls, leaves_room};
use crate::games::bowling::model::FiledCard;

/// Terse, since there may be thousands.
#[derive(Serialize, Deserialize)]
pub struct FiledCardSave {
    started: u64,
    /// Each is the balls, a colon, and the name.
    games: Vec<String>,
}

impl FiledCardSave {
    pub fn of(filed: &FiledCard) -> Self {
        let write = |bowler: &Bowler| format!("{}:{}", balls::write(&bowler.game), bowler.name.as_str());
        Self { started: filed.started, games: filed.card.bowlers().iter().map(write).collect() }
    }

    pub fn replay(&self) -> Option<FiledCard> {
        let read = |game: &String| {
            let (written, name) = game.split_once(':')?;
            Some(Bowler::new(Name::new(name).ok()?, balls::read(written)?))
        };
        // One bowler too many is enough to be refused.
        let bowlers = self.games.iter().take(Card::MAX_BOWLERS + 1).map(read).collect::<Option<_>>()?;
        FiledCard::of(self.started, &Card::new(bowlers).ok()?).filter(|filed| leaves_room(filed.started))
    }
}
