//! The cards of format 2, and the series that they become.

use std::collections::BTreeMap;

use recreo::bowling::{Attendance, Bowler, BowlerId, Card, CardId, CardLine, Entry, Handicap, Series};
use recreo::input::Name;
use recreo::lane::Rival;
use serde::Deserialize;

use crate::games::bowling::card::{LaneSeat, LaneSetup, SeriesId, SeriesRecord};
use crate::games::bowling::records::balls;
use crate::state::LocalDate;
use crate::state::format::LATEST_TIME;

/// `Text` is how it holds a line that could not be read.
#[derive(Clone, Deserialize)]
pub struct OldCard<Text = String> {
    pub id: u64,
    /// The id of the first card of its series.
    pub series: u64,
    pub date: u64,
    pub changed: u64,
    pub rule: Option<(u16, u16)>,
    #[serde(default)]
    pub lane: bool,
    pub bowlers: Vec<OldBowler>,
    /// Each is the number of bowlers above a text, and the text.
    #[serde(default = "Vec::new")]
    pub unread: Vec<(usize, Text)>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct OldBowler {
    pub id: u64,
    pub name: String,
    balls: String,
    team: String,
    /// The scores of the series that have no card.
    earlier: Vec<u16>,
    average: Option<u16>,
    pub past_average: Option<u16>,
    handicap: Option<u16>,
    skipped: bool,
    left: bool,
    computer: Option<Rival>,
    bumpers: bool,
    score: Option<u16>,
}

impl OldCard {
    /// Takes away the names that the computer brought, so that it goes on under its rival's, in any language.
    pub fn without_level_names(mut self) -> Self {
        const NAMES: [&str; 6] =
            ["Rookie Bot", "League Bot", "Pro Bot", "Robot novato", "Robot de liga", "Robot experto"];
        for old in self.bowlers.iter_mut().filter(|old| old.computer.is_some() && NAMES.contains(&&*old.name))
        {
            old.name.clear();
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        self.bowlers
            .iter()
            .all(|it| it.name.is_empty() && it.score.is_none() && ["", "N:"].contains(&&*it.balls))
    }

    /// The card as a series of its own, after the games of which it has only the scores. Its unread lines are
    /// the note. Those who are `joining` come in for the next game.
    pub fn record(&self, joining: &[OldBowler], local_date: LocalDate) -> Option<SeriesRecord> {
        let rule =
            self.rule.map(|(basis, percent)| Handicap::new(basis, percent).ok_or(())).transpose().ok()?;
        let note = self.unread.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join("\n");
        let format = balls::read(&self.bowlers.first()?.balls)?.format();
        let mut series = Series { format, rule, note, ..Series::default() };
        for old in self.bowlers.iter().chain(joining).take(2 * Card::MAX_BOWLERS + 1) {
            let &OldBowler { id, average, past_average, handicap, .. } = old;
            let (name, team) = (Name::new(&old.name).ok()?, series.team_named(&Name::new(&old.team).ok()?));
            let handicap = rule.and(handicap);
            series.bowlers.push(Bowler { id: BowlerId(id), name, team, average, past_average, handicap });
        }
        series.joining = joining.iter().map(|old| BowlerId(old.id)).collect();

        let date = (self.date < LATEST_TIME).then(|| local_date(self.date))?;
        let lines = self.bowlers.iter().map(OldBowler::line).collect::<Option<_>>()?;
        let mut card = Card { id: CardId(self.id), date: Some(date), lines };
        card.date.take_if(|_| card.lines.iter().all(|line| line.entry.is_blank()));
        if card.is_decided() && card.is_group() {
            // Someone who never bowled then scored 0, and the card keeps the result that it had.
            for line in card.lines.iter_mut().filter(|line| line.is_absent()) {
                (line.entry, line.is_counted) = (Entry::Total(0), false);
            }
        }
        series.cards = self.games_with_no_card(date).into_iter().chain([card]).collect();
        series.check().ok()?;
        let seat = |old: &OldBowler| LaneSeat {
            bowler: BowlerId(old.id),
            computer: old.computer,
            has_bumpers: old.bumpers,
        };
        let lane = self
            .lane
            .then(|| LaneSetup { seats: self.bowlers.iter().map(seat).collect(), ..LaneSetup::default() });
        // An imported card changed when it was imported, long after its last ball.
        let last_ball = self.changed.clamp(self.date, self.date + 60 * 60 * 1_000);
        Some(SeriesRecord { lane, last_ball, ..SeriesRecord::new(series) })
    }

    /// They are counted from the end, since a latecomer has missed the first ones.
    fn games_with_no_card(&self, date: chrono::NaiveDate) -> Vec<Card> {
        let count = self.bowlers.iter().map(|old| old.earlier.len()).max().unwrap_or(0);
        let game = |back: usize| {
            let line = |old: &OldBowler| {
                let entry = Entry::Total(*old.earlier.iter().nth_back(back)?);
                Some(CardLine { is_counted: false, ..CardLine::new(BowlerId(old.id), entry) })
            };
            // No clock reaches these ids, and every device makes the same ones.
            let id = CardId(self.id ^ (back as u64 + 1) << 44);
            Card { id, date: Some(date), lines: self.bowlers.iter().filter_map(line).collect() }
        };
        (0..count.min(Series::MAX_CARDS - 1)).rev().map(game).collect()
    }
}

impl OldBowler {
    fn line(&self) -> Option<CardLine> {
        let entry = match (self.score, Entry::Balls(balls::read(&self.balls)?)) {
            (Some(score), balls) => balls.is_blank().then_some(Entry::Total(score))?,
            (None, balls) => balls,
        };
        let attendance = match (self.left, self.skipped) {
            (true, _) => Attendance::Left,
            (false, true) => Attendance::Skipped,
            (false, false) => Attendance::Present,
        };
        Some(CardLine { attendance, ..CardLine::new(BowlerId(self.id), entry) })
    }
}

/// Joins the cards of each series, which come in order of id with their series' id and their own. A series
/// is split wherever a card disagrees with it, so that no card changes its winner.
pub fn joined(cards: impl IntoIterator<Item = (u64, u64, SeriesRecord)>) -> Vec<(SeriesId, SeriesRecord)> {
    let (mut records, mut latest) = (Vec::<(SeriesId, SeriesRecord)>::new(), BTreeMap::<_, usize>::new());
    for (series, id, card) in cards {
        let longer =
            latest.get(&series).and_then(|&index| Some((index, followed_by(&records[index].1, &card)?)));
        if let Some((index, record)) = longer {
            records[index].1 = record;
        } else {
            latest.insert(series, records.len());
            records.push((id, card));
        }
    }
    records
}

fn followed_by(record: &SeriesRecord, next: &SeriesRecord) -> Option<SeriesRecord> {
    let terms =
        |it: &SeriesRecord| (it.series.format, it.series.rule, it.series.teams.is_empty(), it.lane.is_none());
    let (mut series, mut ids) =
        ((terms(record) == terms(next)).then(|| record.series.clone())?, BTreeMap::new());
    for bowler in &next.series.bowlers {
        // Someone who left and came back had a new id. Another name under an old id may be a substitute.
        let is_same = |known: &&Bowler| {
            let is_back = !known.name.is_empty() && next.series.bowler(known.id).is_none();
            known.name.key() == bowler.name.key()
                && (known.id == bowler.id || is_back)
                && !ids.values().any(|id| *id == known.id)
        };
        let team = next.series.team_of(bowler);
        let id = match series.bowlers.iter().find(is_same) {
            Some(known) => {
                let has_same_team = series.team_of(known).map(Name::key) == team.map(Name::key);
                (has_same_team && series.handicap(known) == next.series.handicap(bowler))
                    .then_some(known.id)?
            }
            None => {
                let is_free = |id: &BowlerId| {
                    series.bowler(*id).is_none() && (*id == bowler.id || next.series.bowler(*id).is_none())
                };
                let id = (0..).map(|step| BowlerId(bowler.id.0.wrapping_add(step))).find(is_free)?;
                let team = team.and_then(|team| series.team_named(team));
                series.bowlers.push(Bowler { id, team, ..bowler.clone() });
                id
            }
        };
        ids.insert(bowler.id, id);
    }
    for mut card in next.series.cards.clone() {
        card.lines.iter_mut().for_each(|line| line.bowler = ids[&line.bowler]);
        series.cards.push(card);
    }
    series.joining = next.series.joining.iter().map(|id| ids[id]).collect();
    series.note = [&*series.note, &next.series.note].join("\n").trim().into();
    series.drop_unused_bowlers();
    series.check().ok()?;
    Some(SeriesRecord { series, last_ball: next.last_ball, ..record.clone() })
}
