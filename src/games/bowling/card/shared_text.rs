//! A series as a text for a chat, which reads back whatever its language. Its words are for people, and
//! only its signs and figures are read:
//!
//! ```text
//! # 2026-03-14 · Game 1
//! Ana: X|7/|9-|X|-8|8/|-6|X|X|X||81 = 167
//! Ben: X|72 = 28 *
//! # Ana: “Owls”, handicap +27, average 170.
//! ```

use recreo::bowling::{Bowler, Card, CardLine, Entry, Format, NaiveDate, Series};
use recreo::input::Name;

use super::shared::{counted_bowlers, is_not_waited_for, with_clear_names};
use super::{Kind, SharedGame, SharedSeries, Terms, read_score, text};
use crate::state::value::read_date;

/// It follows the line of someone whom the result didn't wait for.
const LEFT: &str = " *";
const MINUS: char = '−';

/// The words of the reader's language.
pub struct Words {
    pub game: &'static str,
    pub absent: &'static str,
    pub handicap: &'static str,
    pub average: &'static str,
}

impl Words {
    /// `result` is a sentence for the last line.
    pub fn write(&self, series: &Series, today: NaiveDate, result: Option<String>) -> String {
        let series = &with_clear_names(series);
        let mut lines = Vec::new();
        for (card, number) in series.cards.iter().zip(1..) {
            let heading = [
                Some(format!("# {}", card.date.unwrap_or(today))),
                (series.cards.len() > 1).then(|| format!("{} {number}", self.game)),
                (series.format == Format::NoTap).then(|| Kind::NoTap.code().into()),
                (series.absent_less != Series::ABSENT_LESS)
                    .then(|| format!("{} {MINUS}{}", self.absent, series.absent_less)),
            ];
            lines.push(heading.into_iter().flatten().collect::<Vec<_>>().join(" · "));
            lines.extend(self.game_lines(series, card));
        }
        let terms: Vec<_> =
            counted_bowlers(series).into_iter().map(|it| (it, self.terms(series, it))).collect();
        if terms.iter().any(|(_, terms)| !terms.is_empty()) {
            let line = |(bowler, terms): &(&Bowler, String)| {
                let name = bowler.name.as_str().replace(':', ";");
                format!("# {name}: {}.", if terms.is_empty() { "–" } else { terms })
            };
            lines.extend(terms.iter().map(line));
        }
        lines.extend(result.map(|result| format!("# ({result})")));
        lines.join("\n")
    }

    fn game_lines(&self, series: &Series, card: &Card) -> impl Iterator<Item = String> {
        let entries: Vec<_> =
            series.lines(card).map(|(bowler, line)| (bowler.name.clone(), line.entry.clone())).collect();
        text::write_lines(&entries, self.absent).into_iter().zip(&card.lines).map(|(written, line)| {
            let total = match &line.entry {
                Entry::Balls(game) if !line.entry.is_blank() => format!(" = {}", game.total()),
                _ => String::new(),
            };
            // With neither name nor ball, only a colon keeps the line.
            let written = if written.is_empty() { ":" } else { &written };
            format!("{written}{total}{}", if is_not_waited_for(card, line) { LEFT } else { "" })
        })
    }

    fn terms(&self, series: &Series, bowler: &Bowler) -> String {
        let was_absent = |card: &Card| card.line(bowler.id).is_some_and(CardLine::is_absent);
        let uses_average = series.rule.is_some() || series.cards.iter().any(was_absent);
        let average = if uses_average { bowler.known_average() } else { bowler.average };
        let terms = [
            series.team_of(bowler).map(|team| format!("“{}”", team.as_str())),
            series.handicap(bowler).map(|pins| format!("{} +{pins}", self.handicap.to_lowercase())),
            average.map(|pins| format!("{} {pins}", self.average.to_lowercase())),
        ];
        terms.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

impl SharedSeries {
    /// `None` unless `text` begins as [`Words::write`] has it. `format` holds if the text names none.
    pub fn from_text(text: &str, format: Format) -> Option<Self> {
        let mut shared = Self { format, ..Self::default() };
        for line in text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()) {
            let remark = line.strip_prefix("# ").unwrap_or_default();
            let heading = remark.split(' ').next().filter(|_| !remark.contains(':'));
            if let Some(date) = heading.and_then(|date| read_date(date).ok()) {
                shared.games.push(SharedGame { date: Some(date), ..SharedGame::default() });
                shared.format = if remark.contains(Kind::NoTap.code()) { Format::NoTap } else { format };
                shared.absent_less = remark.split_once(MINUS).and_then(|(_, pins)| read_score(pins).ok());
            } else if let Some((_, terms)) = remark.strip_suffix('.').and_then(|it| it.split_once(':')) {
                shared.bowlers.push(read_terms(terms));
            } else if !(remark.starts_with('(') && remark.ends_with(')')) {
                let game = shared.games.last_mut()?;
                game.left.extend(line.ends_with(LEFT).then(|| game.text.lines().count()));
                game.text += &format!("{}\n", line.strip_suffix(LEFT).unwrap_or(line));
            }
        }
        (1..=Series::MAX_CARDS).contains(&shared.games.len()).then_some(shared)
    }
}

fn read_terms(text: &str) -> Terms {
    let (team, figures) = text.rsplit_once('”').unwrap_or(("", text));
    let words = || figures.split([' ', ',']);
    Terms {
        team: team.split_once('“').and_then(|(_, name)| Name::new(name).ok()).unwrap_or_default(),
        handicap: words().find_map(|word| read_score(word.strip_prefix('+')?).ok()),
        average: words().find_map(|word| read_score(word).ok()),
    }
}
