use recreo::bowling::{Ball, Bowler, Card, Game, Leave, PERFECT};
use recreo::input::{Name, is_too_long};
use serde::{Deserialize, Serialize};

use super::{FiledCard, History, Scorer, Sheet, Swap};
use crate::play::save::{LATEST_TIME, Saved};

#[derive(Serialize, Deserialize)]
pub struct Record {
    sheet: SheetRecord,
    typed: Option<String>,
    picked: Option<u64>,
    undo: Vec<SheetRecord>,
    redo: Vec<SheetRecord>,
}

/// A sheet, a card of the history, or an undo step. A step that concerns one game only has that
/// bowler's place in `only`, and no other bowler.
#[derive(Default, Serialize, Deserialize)]
pub struct SheetRecord {
    started: u64,
    bowlers: Vec<BowlerRecord>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    only: Option<u64>,
    /// Each is a count of lines above it, a colon, and the line.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unread: Vec<String>,
    #[serde(default, skip_serializing_if = "is_false")]
    stale: bool,
    #[serde(default, skip_serializing_if = "is_false")]
    example: bool,
}

#[derive(Serialize, Deserialize)]
struct BowlerRecord {
    name: String,
    balls: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    average: Option<u64>,
    #[serde(default, skip_serializing_if = "is_false")]
    skipped: bool,
}

fn is_false(flag: &bool) -> bool {
    !flag
}

/// Not the notation, which can't say what stood, and whose reader may learn new forms.
fn write_ball(ball: Ball) -> String {
    match ball {
        Ball::Pins(pins) => format!("{pins}"),
        Ball::Foul => "F".into(),
        Ball::Split(pins) => format!("S{pins}"),
        Ball::Leaving(leave) => format!("L{}", leave.bits()),
    }
}

fn read_ball(text: &str) -> Option<Ball> {
    Some(match text.split_at_checked(1)? {
        ("F", "") => Ball::Foul,
        ("S", pins) => Ball::Split(pins.parse().ok()?),
        ("L", bits) => Ball::Leaving(Leave::from_bits(bits.parse().ok()?)?),
        _ => Ball::Pins(text.parse().ok()?),
    })
}

impl BowlerRecord {
    fn of(bowler: &Bowler) -> Self {
        let balls: Vec<String> = bowler.game.throws().iter().map(|throw| write_ball(throw.ball)).collect();
        Self {
            name: bowler.name.as_str().into(),
            balls: balls.join(","),
            earlier: bowler.earlier.iter().map(|&score| score.into()).collect(),
            average: bowler.average.map(u64::from),
            skipped: bowler.skipped,
        }
    }

    fn replay(&self) -> Option<Bowler> {
        let score = |score: u64| (score <= PERFECT.into()).then_some(score as u16);
        let mut bowler = Bowler::new(Name::new(&self.name).ok()?, Game::default());
        for ball in self.balls.split_terminator(',') {
            bowler.game.bowl(read_ball(ball)?).ok()?;
        }
        for &earlier in &self.earlier {
            bowler.earlier.push(score(earlier)?);
        }
        if let Some(average) = self.average {
            bowler.average = Some(score(average)?);
        }
        bowler.skipped = self.skipped;
        Some(bowler)
    }
}

impl SheetRecord {
    fn of_bowlers(started: u64, bowlers: &[Bowler]) -> Self {
        Self { started, bowlers: bowlers.iter().map(BowlerRecord::of).collect(), ..Self::default() }
    }

    fn of(sheet: &Sheet) -> Self {
        Self {
            unread: sheet.unread.iter().map(|(after, line)| format!("{after}:{line}")).collect(),
            stale: sheet.is_stale,
            example: sheet.is_example,
            ..Self::of_bowlers(sheet.started, sheet.card.bowlers())
        }
    }

    fn of_swap(swap: &Swap) -> Self {
        match swap {
            Swap::Sheet(sheet) => Self::of(sheet),
            Swap::Game(place, game) => Self {
                only: Some(*place as u64),
                ..Self::of_bowlers(0, &[Bowler::new(Name::default(), game.clone())])
            },
        }
    }

    fn replay(&self) -> Option<Sheet> {
        let mut bowlers = Vec::new();
        for bowler in &self.bowlers {
            bowlers.push(bowler.replay()?);
        }
        let mut sheet = Sheet::of(Card::new(bowlers).ok()?);
        for line in &self.unread {
            let (after, line) = line.split_once(':')?;
            sheet.unread.push((after.parse().ok()?, line.into()));
        }
        (sheet.started, sheet.is_stale, sheet.is_example) = (self.started, self.stale, self.example);
        (self.started < LATEST_TIME / 2).then_some(sheet)
    }
}

fn replay_swaps(records: &[SheetRecord]) -> Option<Vec<Swap>> {
    let mut swaps = Vec::new();
    for record in records {
        let sheet = record.replay()?;
        swaps.push(match record.only {
            Some(place) => Swap::Game(place.try_into().ok()?, sheet.card.bowlers()[0].game.clone()),
            None => Swap::Sheet(sheet.into()),
        });
    }
    Some(swaps)
}

impl Saved for Scorer {
    const KEY: &str = "recreo:bowling";
    type Record = Record;

    fn to_record(&self) -> Record {
        Record {
            sheet: SheetRecord::of(&self.sheet),
            typed: self.typed.clone(),
            picked: self.picked.map(|place| place as u64),
            undo: self.undo.iter().map(SheetRecord::of_swap).collect(),
            redo: self.redo.iter().map(SheetRecord::of_swap).collect(),
        }
    }

    fn from_record(record: Record) -> Option<Self> {
        let sheet = record.sheet.replay()?;
        let is_sound = record.picked.is_none_or(|place| place < sheet.card.bowlers().len() as u64)
            && !record.typed.as_deref().is_some_and(is_too_long);
        is_sound.then_some(Self {
            sheet,
            typed: record.typed,
            picked: record.picked.map(|place| place as usize),
            undo: replay_swaps(&record.undo)?,
            redo: replay_swaps(&record.redo)?,
        })
    }

    /// A finished card is not lost, since it goes to the history. Its series is.
    fn is_in_progress(&self) -> bool {
        let card = self.card();
        let has_series = card.bowlers().iter().any(|bowler| !bowler.earlier.is_empty());
        has_series || !card.is_finished() && *card != Card::default()
    }
}

impl Saved for History {
    const KEY: &str = "recreo:history";
    type Record = Vec<SheetRecord>;

    fn to_record(&self) -> Self::Record {
        self.cards()
            .iter()
            .map(|filed| SheetRecord::of_bowlers(filed.started, filed.card.bowlers()))
            .collect()
    }

    fn from_record(record: Self::Record) -> Option<Self> {
        let mut cards = Vec::new();
        for filed in record {
            cards.push(FiledCard::of(filed.started, &filed.replay()?.card)?.into());
        }
        Self::new(cards)
    }
}
