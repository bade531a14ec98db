use std::collections::HashSet;
use std::rc::Rc;

use recreo::bowling::{self, Bowler, Handicap, PERFECT};
use recreo::input::{Name, is_too_long};
use recreo::lane::Level;
use serde::{Deserialize, Serialize};

use super::{balls, is_default, leaves_room};
use crate::games::bowling::model::card::UnreadText;
use crate::games::bowling::model::{BowlerId, Card, CardId, Line};

/// `Text` is how it holds a text that can't be read.
#[derive(Serialize, Deserialize)]
pub struct CardSave<Text> {
    id: CardId,
    series: CardId,
    date: u64,
    changed: u64,
    /// The basis and the percentage.
    #[serde(skip_serializing_if = "is_default")]
    rule: Option<(u16, u16)>,
    #[serde(default, skip_serializing_if = "is_default")]
    lane: bool,
    bowlers: Vec<LineSave>,
    /// Each is the number of bowlers above a text, and the text.
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    unread: Vec<(usize, Text)>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct LineSave {
    id: BowlerId,
    name: String,
    balls: String,
    #[serde(default, skip_serializing_if = "is_default")]
    team: String,
    #[serde(default, skip_serializing_if = "is_default")]
    earlier: Vec<u16>,
    #[serde(skip_serializing_if = "is_default")]
    average: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    past_average: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    handicap: Option<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    skipped: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    left: bool,
    #[serde(skip_serializing_if = "is_default")]
    computer: Option<Level>,
    #[serde(default, skip_serializing_if = "is_default")]
    bumpers: bool,
    #[serde(skip_serializing_if = "is_default")]
    score: Option<u16>,
}

impl<Text> CardSave<Text> {
    pub fn of(card: &Card, mut save_text: impl FnMut(&Rc<String>) -> Text) -> Self {
        Self {
            id: card.id,
            series: card.series,
            date: card.date,
            changed: card.changed,
            rule: card.rule.map(|rule| (rule.basis(), rule.percent())),
            lane: card.is_on_lane,
            bowlers: card.lines.iter().map(LineSave::of).collect(),
            unread: card
                .unread
                .iter()
                .map(|unread| (unread.bowlers_above, save_text(&unread.text)))
                .collect(),
        }
    }

    pub fn replay(&self, find_text: impl Fn(&Text) -> Option<Rc<String>>) -> Option<Card> {
        let &Self { id, series, date, changed, lane, .. } = self;
        let lines = LineSave::replay_all(&self.bowlers)?;
        let format = lines.first()?.game().format();
        let rule = match self.rule {
            Some((basis, percent)) => Some(Handicap::new(basis, percent)?),
            None => None,
        };
        let look_up = |(bowlers_above, text): &(usize, Text)| {
            Some(UnreadText {
                bowlers_above: *bowlers_above,
                text: find_text(text).filter(|it| !is_too_long(it))?,
            })
        };
        let is_sound = [id.0, date, changed].into_iter().all(leaves_room)
            && series <= id
            && lines.iter().all(|line| line.game().format() == format)
            // There is at most one text above each bowler, and one below the last.
            && self.unread.len() <= bowling::Card::MAX_BOWLERS + 1;
        let unread = is_sound.then(|| self.unread.iter().map(look_up).collect::<Option<_>>())??;
        Some(Card { id, series, date, changed, rule, is_on_lane: lane, lines, unread })
    }
}

impl LineSave {
    pub fn of(line: &Line) -> Self {
        Self {
            id: line.id,
            name: line.name().as_str().into(),
            balls: balls::write(line.game()),
            team: line.team.as_str().into(),
            earlier: line.bowler.earlier.clone(),
            average: line.bowler.average,
            past_average: line.past_average,
            handicap: line.given_handicap,
            skipped: line.bowler.skipped,
            left: line.has_left,
            computer: line.computer,
            bumpers: line.has_bumpers,
            score: line.final_score,
        }
    }

    /// `None` if there are too many for a card, or two share an id.
    pub fn replay_all(saved: &[Self]) -> Option<Vec<Line>> {
        let is_sound = saved.len() <= bowling::Card::MAX_BOWLERS
            && saved.iter().map(|line| line.id).collect::<HashSet<_>>().len() == saved.len();
        is_sound.then(|| saved.iter().map(Self::replay).collect())?
    }

    fn replay(&self) -> Option<Line> {
        let &Self { id, average, past_average, handicap, skipped, left, computer, bumpers, score, .. } = self;
        let mut bowler = Bowler::new(Name::new(&self.name).ok()?, balls::read(&self.balls)?);
        (bowler.earlier, bowler.average, bowler.skipped) = (self.earlier.clone(), average, skipped);
        let mut scores = [average, past_average, handicap, score]
            .into_iter()
            .flatten()
            .chain(self.earlier.iter().copied());
        let team = Name::new(&self.team).ok()?;
        let has_one_score = score.is_none() || bowler.game.throws().is_empty();
        (leaves_room(id.0) && has_one_score && scores.all(|score| score <= PERFECT)).then_some(Line {
            id,
            bowler,
            team,
            has_left: left,
            past_average,
            given_handicap: handicap,
            computer,
            has_bumpers: bumpers,
            final_score: score,
        })
    }
}
