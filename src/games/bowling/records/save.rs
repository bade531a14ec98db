//! The saved form of a series. docs/saves.md describes it.

use recreo::bowling::{
    Attendance, Bowler, BowlerId, Card, CardId, CardLine, Entry, Format, Handicap, Series,
};
use recreo::input::Name;
use recreo::lane::Oil;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::balls;
use crate::games::bowling::card::{Challenge, LaneSeat, LaneSetup, SeriesRecord};

const ABSENT: &str = "absent";

#[derive(Serialize, Deserialize)]
struct SeriesSave {
    order: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    last_ball: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    no_tap: bool,
    /// The basis and the percentage.
    #[serde(skip_serializing_if = "is_default")]
    rule: Option<(u16, u16)>,
    #[serde(skip_serializing_if = "is_default")]
    absent_less: Option<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    teams: Vec<String>,
    bowlers: Vec<BowlerSave>,
    cards: Vec<CardSave>,
    #[serde(default, skip_serializing_if = "is_default")]
    joining: Vec<BowlerId>,
    #[serde(default, skip_serializing_if = "is_default")]
    note: String,
    #[serde(skip_serializing_if = "is_default")]
    lane: Option<Vec<LaneSeat>>,
    #[serde(default, skip_serializing_if = "is_default")]
    oil: Oil,
    /// The sender's name and balls.
    #[serde(skip_serializing_if = "is_default")]
    challenge: Option<(String, String)>,
    #[serde(skip_serializing_if = "is_default")]
    import: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    distinct: Vec<CardId>,
}

#[derive(Serialize, Deserialize)]
struct BowlerSave {
    id: BowlerId,
    name: String,
    #[serde(skip_serializing_if = "is_default")]
    team: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    average: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    past_average: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    handicap: Option<u16>,
}

#[derive(Serialize, Deserialize)]
struct CardSave {
    id: CardId,
    date: Option<String>,
    /// Each is a bowler, and then their entry with any remarks: `10,7 skipped uncounted`.
    lines: Vec<(BowlerId, String)>,
}

impl Serialize for SeriesRecord {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (series, lane) = (&self.series, self.lane.as_ref());
        let challenge = lane.and_then(|lane| lane.challenge.as_ref());
        let bowler = |&Bowler { id, ref name, team, average, past_average, handicap }: &Bowler| BowlerSave {
            id,
            name: name.as_str().into(),
            team,
            average,
            past_average,
            handicap,
        };
        let card = |card: &Card| CardSave {
            id: card.id,
            date: card.date.map(|date| date.to_string()),
            lines: card.lines.iter().map(write_line).collect(),
        };
        let save = SeriesSave {
            order: self.order.try_into().unwrap_or(u32::MAX),
            last_ball: self.last_ball,
            no_tap: series.format == Format::NoTap,
            rule: series.rule.map(|rule| (rule.basis(), rule.percent())),
            absent_less: Some(series.absent_less).filter(|&pins| pins != Series::ABSENT_LESS),
            teams: series.teams.iter().map(|team| team.as_str().into()).collect(),
            bowlers: series.bowlers.iter().map(bowler).collect(),
            cards: series.cards.iter().map(card).collect(),
            joining: series.joining.clone(),
            note: series.note.clone(),
            lane: lane.map(|lane| lane.seats.clone()),
            oil: lane.map(|lane| lane.oil).unwrap_or_default(),
            challenge: challenge.map(|it| (it.name().as_str().into(), balls::write(it.game()))),
            import: self.import,
            distinct: self.distinct.clone(),
        };
        save.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SeriesRecord {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        replay(SeriesSave::deserialize(deserializer)?).ok_or_else(|| Error::custom("it breaks a rule"))
    }
}

fn replay(save: SeriesSave) -> Option<SeriesRecord> {
    let SeriesSave { order, last_ball, joining, note, lane, oil, import, distinct, .. } = save;
    let challenge = match save.challenge {
        Some((name, written)) => Some(Challenge::new(Name::new(&name).ok()?, balls::read(&written)?)?),
        None => None,
    };
    let lane = lane.map(|seats| LaneSetup { seats, oil, challenge });
    let bowler = |BowlerSave { id, name, team, average, past_average, handicap }| {
        Some(Bowler { id, name: Name::new(&name).ok()?, team, average, past_average, handicap })
    };
    let card = |CardSave { id, date, lines }| {
        let date = date.map(|date| date.parse()).transpose().ok()?;
        Some(Card { id, date, lines: lines.iter().map(read_line).collect::<Option<_>>()? })
    };
    let series = Series {
        format: if save.no_tap { Format::NoTap } else { Format::Standard },
        rule: save.rule.map(|(basis, percent)| Handicap::new(basis, percent).ok_or(())).transpose().ok()?,
        absent_less: save.absent_less.unwrap_or(Series::ABSENT_LESS),
        teams: save.teams.iter().map(|team| Name::new(team).ok()).collect::<Option<_>>()?,
        bowlers: save.bowlers.into_iter().map(bowler).collect::<Option<_>>()?,
        cards: save.cards.into_iter().map(card).collect::<Option<_>>()?,
        joining,
        note,
    };
    series.check().ok()?;
    Some(SeriesRecord { series, order: order.into(), last_ball, lane, import, distinct })
}

fn write_line(line: &CardLine) -> (BowlerId, String) {
    let entry = match &line.entry {
        Entry::Balls(game) => balls::write(game),
        Entry::Total(total) => format!("={total}"),
        Entry::Absent => ABSENT.into(),
    };
    let attendance = match line.attendance {
        Attendance::Present => "",
        Attendance::Skipped => " skipped",
        Attendance::Left => " left",
    };
    (line.bowler, format!("{entry}{attendance}{}", if line.is_counted { "" } else { " uncounted" }))
}

fn read_line((bowler, text): &(BowlerId, String)) -> Option<CardLine> {
    let mut words = text.split(' ');
    let entry = match words.next()? {
        ABSENT => Entry::Absent,
        total if total.starts_with('=') => Entry::Total(total[1..].parse().ok()?),
        written => Entry::Balls(balls::read(written)?),
    };
    words.try_fold(CardLine::new(*bowler, entry), |line, word| match word {
        "skipped" => Some(CardLine { attendance: Attendance::Skipped, ..line }),
        "left" => Some(CardLine { attendance: Attendance::Left, ..line }),
        "uncounted" => Some(CardLine { is_counted: false, ..line }),
        _ => None,
    })
}

/// What has its default value is left out of a save, since there may be thousands of series.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
