//! The text box is a draft. The card on screen follows it, and the history doesn't until it is applied.

use std::rc::Rc;

use recreo::bowling::notation::written_lines;
use recreo::bowling::{Attendance, Bowler, BowlerId, Card, CardLine, Entry, Format, Series, read_card_line};
use recreo::input::Name;
use serde::{Deserialize, Serialize};

use super::setup::smallest_team;
use crate::games::bowling::card::{Ids, SeriesCard, SeriesRecord};
use crate::games::bowling::reader::UnreadLine;

/// A correction that would drop or change this many frames is asked about.
const FRAMES_WORTH_ASKING: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub text: String,
    /// While `text` makes no card, the last text that did.
    pub last_good: Option<String>,
    /// Set if it is a new card, and no correction: the series whose last card it fills in.
    pub new_series: Option<Rc<SeriesRecord>>,
    /// The ids of new bowlers come from it, so they are the same on screen and once it is applied.
    pub seed: u64,
}

/// What keeps a draft from being applied.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    pub unread: Vec<UnreadLine>,
    pub has_too_many_bowlers: bool,
    pub question: Option<Question>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// It may be meant as another game.
    DropsFrames,
    /// The new name may be someone else, who takes the place of a bowler of the other games.
    NewName { old: Name, new: Name },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Correct,
    KeepBoth,
    Substitute,
    Discard,
}

impl Review {
    pub fn has_errors(&self) -> bool {
        self.has_too_many_bowlers || !self.unread.is_empty()
    }
}

impl Draft {
    /// The draft after its text has changed.
    pub(super) fn with_text(self, text: String, open: &SeriesCard) -> Self {
        let format = self.base(open).series().format;
        let last_good =
            if entries_in(&self.text, format).is_some() { Some(self.text) } else { self.last_good };
        Self { last_good: last_good.filter(|_| entries_in(&text, format).is_none()), text, ..self }
    }

    /// The card that the text changes: a new one, or else the `open` one.
    pub(super) fn base(&self, open: &SeriesCard) -> SeriesCard {
        self.new_series.as_deref().cloned().map_or_else(|| open.clone(), SeriesCard::unstored)
    }

    /// Whether the text makes no card, so that the last good one is shown.
    pub fn is_stale(&self, open: &SeriesCard) -> bool {
        entries_in(&self.text, self.base(open).series().format).is_none()
    }

    /// The series with the card that the text makes, or that the last good text made. Bowlers keep what
    /// text can't say. With [`Answer::Substitute`], a name in doubt is another bowler.
    pub(super) fn series(&self, base: &SeriesCard, answer: Answer) -> Option<Series> {
        let format = base.series().format;
        let entries =
            entries_in(&self.text, format).or_else(|| entries_in(self.last_good.as_ref()?, format))?;
        let (mut series, mut ids, owners) =
            (base.series().clone(), Ids::new(self.seed), owners_of(&entries, base));
        series.cards[base.index].lines.retain(|line| owners.contains(&Some(line.bowler)));
        let mut lines = Vec::new();
        for ((name, mut entry), owner) in entries.into_iter().zip(owners) {
            let owner = owner.and_then(|id| base.series().bowler(id));
            let bowler = match owner {
                Some(old) if answer != Answer::Substitute || !may_be_substitute(base, old, &name) => old.id,
                _ => {
                    let (id, team) =
                        (ids.bowler(), owner.map_or_else(|| smallest_team(&series), |old| old.team));
                    series.bowlers.push(Bowler { team, ..Bowler::new(id, Name::default()) });
                    series.joining.push(id);
                    id
                }
            };
            series.bowler_mut(bowler)?.name = name;
            let old = base.card().line(bowler);
            if let (Entry::Balls(game), Some(old)) = (&mut entry, old.and_then(|old| old.entry.game())) {
                game.keep_leaves_of(old);
            }
            let attendance =
                old.map(|old| old.attendance).filter(|it| *it == Attendance::Left).unwrap_or_default();
            let unchanged = old.filter(|old| old.entry == entry).cloned();
            lines.push(unchanged.unwrap_or(CardLine { attendance, ..CardLine::new(bowler, entry) }));
        }
        series.cards[base.index].lines = lines;
        series.joining.retain(|id| base.series().joining.contains(id));
        series.drop_unused_bowlers();
        Some(series)
    }

    pub fn review(&self, open: &SeriesCard) -> Review {
        let base = self.base(open);
        let read = |(line, number)| {
            read_card_line(line, base.series().format).map_err(|it| UnreadLine::slip(line, number, it))
        };
        let (entries, unread): (Vec<_>, Vec<_>) =
            written_lines(&self.text).map(read).partition(Result::is_ok);
        let unread = unread.into_iter().filter_map(Result::err).collect();
        let review =
            Review { unread, has_too_many_bowlers: entries.len() > Card::MAX_BOWLERS, question: None };
        let is_correction = self.new_series.is_none() && !review.has_errors();
        Review { question: is_correction.then(|| self.question(open)).flatten(), ..review }
    }

    fn question(&self, open: &SeriesCard) -> Option<Question> {
        let series = self.series(open, Answer::Correct)?;
        let card = &series.cards[open.index];
        let lost = |old: &CardLine| {
            old.entry.frames_lost_to(card.line(old.bowler).map_or(&Entry::Absent, |it| &it.entry))
        };
        if open.card().lines.iter().map(lost).sum::<usize>() >= FRAMES_WORTH_ASKING {
            return Some(Question::DropsFrames);
        }
        let mut names = open.lines().filter_map(|(old, _)| Some((old, &series.bowler(old.id)?.name)));
        let (old, new) = names.find(|(old, new)| may_be_substitute(open, old, new))?;
        Some(Question::NewName { old: old.name.clone(), new: new.clone() })
    }
}

/// The lines that can be read, if they make a card. A text with no lines is one bowler with no balls.
fn entries_in(text: &str, format: Format) -> Option<Vec<(Name, Entry)>> {
    let mut lines = written_lines(text).map(|(line, _)| line).peekable();
    let blank = lines.peek().is_none().then_some("");
    let entries: Vec<_> = lines.chain(blank).filter_map(|line| read_card_line(line, format).ok()).collect();
    (1..=Card::MAX_BOWLERS).contains(&entries.len()).then_some(entries)
}

/// Whose each entry is: whoever has that name, or else is being renamed, as their balls or their place show.
fn owners_of(entries: &[(Name, Entry)], base: &SeriesCard) -> Vec<Option<BowlerId>> {
    let mut owners = vec![None; entries.len()];
    let mut claim = |is_owner: &dyn Fn(usize, &Bowler) -> bool| {
        for place in 0..entries.len() {
            let on_card_first = base.lines().map(|(bowler, _)| bowler).chain(&base.series().bowlers);
            let mut free = on_card_first.filter(|bowler| !owners.contains(&Some(bowler.id)));
            let owner = owners[place].or_else(|| Some(free.find(|bowler| is_owner(place, bowler))?.id));
            owners[place] = owner;
        }
    };
    let has_name = |place: usize, bowler: &Bowler| bowler.name.key() == entries[place].0.key();
    let has_balls = |place: usize, bowler: &Bowler| {
        base.card()
            .line(bowler.id)
            .is_some_and(|old| !old.entry.is_blank() && old.entry.leads_to(&entries[place].1))
    };
    claim(&|place, bowler| has_name(place, bowler) && has_balls(place, bowler));
    claim(&has_name);
    claim(&has_balls);
    claim(&|place, bowler| base.card().place_of(bowler.id) == Some(place));
    owners
}

/// Whether `name` is no respelling of the name of `bowler`, who is in other games of the series too.
fn may_be_substitute(card: &SeriesCard, bowler: &Bowler, name: &Name) -> bool {
    let (old, new) = (bowler.name.key(), name.key());
    let is_respelling =
        old.contains(new.trim()) || new.contains(old.trim()) || old.chars().take(2).eq(new.chars().take(2));
    !is_respelling
        && card.all().any(|other| other.index != card.index && other.card().line(bowler.id).is_some())
}
