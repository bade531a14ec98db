//! The scorekeeper's save of format 2.

use recreo::bowling::{BowlerId, read_card_line};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::version2::{OldBowler, OldCard};
use super::{Cards, history_of, open_card};
use crate::games::bowling::card::{SeriesCard, SeriesRecord, text};
use crate::games::bowling::records::{History, Place, balls};
use crate::games::bowling::scorekeeper::{Current, Draft, Preferences, Scorekeeper, Step};
use crate::state::{Model, OldSaves, UndoStack};

#[derive(Deserialize)]
pub struct OldScorer {
    sheet: OldSheet,
    /// Whether the card has a handicap rule of its own. If not, it takes the one in the user's preferences.
    own_rule: bool,
    undo: Vec<OldStep>,
    redo: Vec<OldStep>,
    /// The unread lines of all its sheets.
    texts: Vec<String>,
}

#[derive(Deserialize)]
struct OldSheet {
    card: OldCard<usize>,
    /// `kept`, `once_named`, or `on_request` for an example or a link's card.
    keeping: String,
    holder: Option<BowlerId>,
    #[serde(default)]
    joining: Vec<OldBowler>,
    /// A text that makes no card, and whether it starts a new one.
    stale: Option<(usize, bool)>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum OldStep {
    Game(usize, String, Option<BowlerId>),
    Sheet(Box<OldSheet>, IgnoredAny),
}

impl OldScorer {
    /// The history of the closed `cards` and the open one, and the scorekeeper.
    pub fn upgrade(&self, cards: &Cards, saves: &OldSaves) -> Option<(History, Scorekeeper)> {
        let (sheet, mut cards) = (&self.sheet, cards.clone());
        let mut card = self.card_of(sheet)?;
        // No page will show the draft of a save that was set aside, so its unread lines become a note.
        let unread = if saves.were_set_aside { Vec::new() } else { std::mem::take(&mut card.unread) };
        let mut record = card.record(&sheet.joining, saves.local_date)?;
        if !self.own_rule
            && let Some(rule) = saves.others.part::<Preferences>().rule()
        {
            let (everyone, date): (Vec<_>, _) =
                (record.series.staying().collect(), (saves.local_date)(card.date));
            cards.remove(&card.id);
            record.series.rule = Some(rule);
            history_of(&cards).look_up_averages(&mut record.series, &everyone, date, None);
        }
        let is_kept = sheet.keeping == "kept" || saves.were_set_aside && sheet.keeping != "on_request";
        // A next game that nobody had touched still belongs to its series.
        let goes_on = sheet.keeping == "once_named"
            && cards.values().any(|(other, _)| other.series == card.series && other.id != card.id);
        if is_kept && !card.is_empty() || goes_on && record.series.cards.last()?.is_blank() {
            cards.insert(card.id, (card.clone(), record.clone()));
        }
        let history = history_of(&cards);
        let current = sheet.current(&history, record);
        let draft = self.draft(&current.card(&history), &unread)?;
        let steps = UndoStack::new(
            self.steps(&self.undo, &history, saves)?,
            self.steps(&self.redo, &history, saves)?,
        );
        Some((history, Scorekeeper::replay(Scorekeeper { current, draft, steps, ..Scorekeeper::default() })?))
    }

    fn card_of(&self, OldSheet { card, .. }: &OldSheet) -> Option<OldCard> {
        let &OldCard { id, series, date, changed, rule, lane, .. } = card;
        let unread = card.unread.iter().map(|&(above, text)| Some((above, self.texts.get(text)?.clone())));
        let (bowlers, unread) = (card.bowlers.clone(), unread.collect::<Option<_>>()?);
        Some(OldCard { id, series, date, changed, rule, lane, bowlers, unread })
    }

    /// The card's text with its `unread` lines in their places, or the text that made no card.
    fn draft(&self, card: &SeriesCard, unread: &[(usize, String)]) -> Option<Option<Draft>> {
        let format = card.series().format;
        let mut lines: Vec<_> = text::write(card, text::ABSENT).lines().map(String::from).collect();
        for (above, text) in unread.iter().rev() {
            // A date or a row of dashes must not become a bowler.
            let marked = |line: &str| {
                if !line.contains(':') && read_card_line(line, format).is_ok() {
                    format!("{line} ?")
                } else {
                    line.into()
                }
            };
            lines.insert(lines.len().min(*above), text.lines().map(marked).collect::<Vec<_>>().join("\n"));
        }
        Some(match self.sheet.stale {
            Some((text, is_new)) => {
                let new_series = is_new.then(|| SeriesRecord::blank(format).into());
                Some(Draft { text: self.texts.get(text)?.clone(), new_series, ..Draft::default() })
            }
            None => (!unread.is_empty()).then(|| Draft { text: lines.join("\n"), ..Draft::default() }),
        })
    }

    /// Undo reaches back through balls and other cards, as far as the last change to a line-up or a text.
    fn steps(&self, old: &[OldStep], history: &History, saves: &OldSaves) -> Option<Vec<Step>> {
        let (mut steps, mut open) = (Vec::new(), self.sheet.card.id);
        for step in old.iter().rev().take(300) {
            steps.push(match step {
                OldStep::Game(place, written, holder) => Step::Game(*place, balls::read(written)?, *holder),
                OldStep::Sheet(sheet, _) if sheet.card.id == open => break,
                OldStep::Sheet(sheet, _) => {
                    open = sheet.card.id;
                    let record = self.card_of(sheet)?.record(&sheet.joining, saves.local_date)?;
                    Step::Series(sheet.current(history, record), Vec::new())
                }
            });
        }
        steps.reverse();
        Some(steps)
    }
}

impl OldSheet {
    fn current(&self, history: &History, record: SeriesRecord) -> Current {
        let open = open_card(history, self.card.id, record);
        let is_stored = open.card(history).as_ref().and_then(Place::of).is_some();
        Current { open, is_borrowed: self.keeping == "on_request" && !is_stored, holder: self.holder }
    }
}
