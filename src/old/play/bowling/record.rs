use miniserde::{Deserialize, Serialize};
use recreo::bowling::{Ball, Bowler, Card, Game, Leave, PERFECT};
use recreo::input::{Name, is_too_long};

use super::{FiledCard, History, Scorer, Sheet, Swap};
use crate::old::play::save::{LATEST_TIME, Saved};

#[derive(Serialize, Deserialize)]
pub struct Record {
    sheet: SheetRecord,
    typed: Option<String>,
    picked: Option<u64>,
    undo: Vec<SwapRecord>,
    redo: Vec<SwapRecord>,
}

#[derive(Serialize, Deserialize)]
struct SheetRecord {
    started: u64,
    bowlers: Vec<BowlerRecord>,
    /// Each is a count of lines above it, a colon, and the line.
    unread: Vec<String>,
    stale: bool,
    example: bool,
}

#[derive(Serialize, Deserialize)]
struct BowlerRecord {
    name: String,
    balls: String,
    earlier: Vec<u64>,
    average: Option<u64>,
    skipped: bool,
}

/// A whole sheet or, without one, the balls of one bowler.
#[derive(Serialize, Deserialize)]
struct SwapRecord {
    sheet: Option<SheetRecord>,
    bowler: u64,
    balls: String,
}

/// Terse, since there may be thousands. Each game is its balls, a colon, and the name.
#[derive(Serialize, Deserialize)]
pub struct FiledRecord {
    started: u64,
    games: Vec<String>,
}

/// Not the notation, which can't say what stood, and whose reader may learn new forms.
fn write_game(game: &Game) -> String {
    let balls = game.throws().iter().map(|throw| match throw.ball {
        Ball::Pins(pins) => format!("{pins}"),
        Ball::Foul => "F".into(),
        Ball::Split(pins) => format!("S{pins}"),
        Ball::Leaving(leave) => format!("L{}", leave.bits()),
    });
    balls.collect::<Vec<_>>().join(",")
}

fn read_game(text: &str) -> Option<Game> {
    let mut game = Game::default();
    for ball in text.split_terminator(',') {
        let ball = match ball.split_at_checked(1)? {
            ("F", "") => Ball::Foul,
            ("S", pins) => Ball::Split(pins.parse().ok()?),
            ("L", bits) => Ball::Leaving(Leave::from_bits(bits.parse().ok()?)?),
            _ => Ball::Pins(ball.parse().ok()?),
        };
        game.bowl(ball).ok()?;
    }
    Some(game)
}

/// Leaves room for the later cards, whose times must be later still.
fn read_time(time: u64) -> Option<u64> {
    (time < LATEST_TIME / 2).then_some(time)
}

impl BowlerRecord {
    fn of(bowler: &Bowler) -> Self {
        Self {
            name: bowler.name.as_str().into(),
            balls: write_game(&bowler.game),
            earlier: bowler.earlier.iter().map(|&score| score.into()).collect(),
            average: bowler.average.map(u64::from),
            skipped: bowler.skipped,
        }
    }

    fn replay(&self) -> Option<Bowler> {
        let score = |score: u64| (score <= PERFECT.into()).then_some(score as u16);
        let mut bowler = Bowler::new(Name::new(&self.name).ok()?, read_game(&self.balls)?);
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
    fn of(sheet: &Sheet) -> Self {
        Self {
            started: sheet.started,
            bowlers: sheet.card.bowlers().iter().map(BowlerRecord::of).collect(),
            unread: sheet.unread.iter().map(|(after, line)| format!("{after}:{line}")).collect(),
            stale: sheet.is_stale,
            example: sheet.is_example,
        }
    }

    fn replay(&self) -> Option<Sheet> {
        let (mut bowlers, mut unread) = (Vec::new(), Vec::new());
        for bowler in &self.bowlers {
            bowlers.push(bowler.replay()?);
        }
        for line in &self.unread {
            let (after, line) = line.split_once(':')?;
            unread.push((after.parse().ok()?, line.into()));
        }
        let (card, started) = (Card::new(bowlers).ok()?, read_time(self.started)?);
        Some(Sheet { card, started, unread, is_stale: self.stale, is_example: self.example })
    }
}

fn write_swaps(swaps: &[Swap]) -> Vec<SwapRecord> {
    let write = |swap: &Swap| match swap {
        Swap::Sheet(sheet) => {
            SwapRecord { sheet: Some(SheetRecord::of(sheet)), bowler: 0, balls: String::new() }
        }
        Swap::Game(bowler, game) => {
            SwapRecord { sheet: None, bowler: *bowler as u64, balls: write_game(game) }
        }
    };
    swaps.iter().map(write).collect()
}

fn read_swaps(records: &[SwapRecord]) -> Option<Vec<Swap>> {
    let mut swaps = Vec::new();
    for record in records {
        swaps.push(match &record.sheet {
            Some(sheet) => Swap::Sheet(sheet.replay()?.into()),
            None => Swap::Game(record.bowler.try_into().ok()?, read_game(&record.balls)?),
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
            undo: write_swaps(&self.undo),
            redo: write_swaps(&self.redo),
        }
    }

    fn from_record(record: Record) -> Option<Self> {
        let sheet = record.sheet.replay()?;
        let is_sound = record.picked.is_none_or(|place| place < sheet.card.bowlers().len() as u64)
            && !record.typed.as_deref().is_some_and(is_too_long);
        let (undo, redo) = (read_swaps(&record.undo)?, read_swaps(&record.redo)?);
        let picked = record.picked.map(|place| place as usize);
        is_sound.then_some(Self { sheet, typed: record.typed, picked, undo, redo })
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
    type Record = Vec<FiledRecord>;

    fn to_record(&self) -> Self::Record {
        let game = |bowler: &Bowler| format!("{}:{}", write_game(&bowler.game), bowler.name.as_str());
        let games = |card: &Card| card.bowlers().iter().map(game).collect();
        self.cards()
            .iter()
            .map(|filed| FiledRecord { started: filed.started, games: games(&filed.card) })
            .collect()
    }

    fn from_record(record: Self::Record) -> Option<Self> {
        let mut cards = Vec::new();
        for filed in &record {
            let mut bowlers = Vec::new();
            for game in &filed.games {
                let (balls, name) = game.split_once(':')?;
                bowlers.push(Bowler::new(Name::new(name).ok()?, read_game(balls)?));
            }
            cards.push(FiledCard::of(read_time(filed.started)?, &Card::new(bowlers).ok()?)?.into());
        }
        Self::new(cards)
    }
}
