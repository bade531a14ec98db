//! Text that arrives whole: a paste over the whole box, a file or a link. It goes once through the reader.

use std::collections::HashSet;

use recreo::bowling::notation::written_lines;
use recreo::bowling::{Card, Cause, Entry, Format, NaiveDate, Series, read_card_line};
use recreo::input::{Name, is_too_long};

use crate::games::bowling::card::{Ids, Refusal, SharedGame, SharedSeries, Terms, text};
use crate::games::bowling::reader::{
    Calendar, DateAnswers, Fault, NumbersAre, PassedOver, Row, Source, UnreadLine, Vocabulary, WrittenDate,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Arrival {
    pub series: Series,
    /// The last game's text, for the box: its bowlers in plain notation, and any lines with a slip to mend.
    pub text: String,
    /// The lines that are no bowler's.
    pub passed_over: Vec<UnreadLine>,
    /// The first line that is a whole game in two ways, and the score of the way that was not taken.
    pub other_score: Option<(usize, u16)>,
    /// It came with its own handicaps and averages, or with none on purpose.
    pub has_own_terms: bool,
}

/// Why a text is for the import page, and not for a card.
#[derive(Clone, Debug, PartialEq)]
pub enum ForImport {
    TooLong,
    TooManyBowlers,
    /// It has several dates, or one whose day and month could be either way round.
    Dates,
    /// It is a table with a column in question.
    Questions,
    Refused(Refusal),
}

/// One game's text, as it was read.
#[derive(Default)]
struct ReadGame {
    entries: Vec<(Name, Entry)>,
    terms: Vec<Terms>,
    date: Option<NaiveDate>,
    text: String,
    passed_over: Vec<UnreadLine>,
    other_score: Option<(usize, u16)>,
}

impl Arrival {
    pub fn of_text(
        text: &str,
        format: Format,
        vocabulary: &Vocabulary,
        ids: &mut Ids,
    ) -> Result<Self, ForImport> {
        if is_too_long(text) {
            return Err(ForImport::TooLong);
        }
        let games = vec![SharedGame { text: text.into(), ..SharedGame::default() }];
        let shared = SharedSeries::from_text(text, format);
        let has_own_terms = shared.is_some();
        let arrival = Self::of_shared(
            &shared.unwrap_or(SharedSeries { games, format, ..SharedSeries::default() }),
            vocabulary,
            ids,
        )?;
        Ok(Self { has_own_terms, ..arrival })
    }

    pub fn of_shared(
        shared: &SharedSeries,
        vocabulary: &Vocabulary,
        ids: &mut Ids,
    ) -> Result<Self, ForImport> {
        let mut shared = shared.clone();
        let (mut entries, mut passed_over, mut last) = (Vec::new(), Vec::new(), ReadGame::default());
        for game in &mut shared.games {
            // Only the last game has the box, where a slip can be mended.
            let slips = written_lines(&last.text).filter_map(|(line, number)| {
                Some(UnreadLine::slip(line, number, read_card_line(line, shared.format).err()?))
            });
            passed_over.extend(slips);
            last = read_game(&game.text, shared.format, vocabulary)?;
            game.date = game.date.or(last.date);
            passed_over.append(&mut last.passed_over);
            let nobody = last.entries.is_empty().then(|| read_card_line("", shared.format).ok()).flatten();
            entries.push(last.entries.drain(..).chain(nobody).collect());
        }
        if shared.bowlers.iter().all(|terms| *terms == Terms::default()) {
            shared.bowlers = last.terms;
        }
        let series = shared.series(entries, ids);
        Ok(Self { series, text: last.text, passed_over, other_score: last.other_score, has_own_terms: true })
    }

    /// Whether all of its lines were passed over, so that the card has nothing to take.
    pub fn is_nothing(&self) -> bool {
        self.text.is_empty() && !self.passed_over.is_empty()
    }

    /// The other reading of a text whose every line could be frames or final scores: a game for each number.
    pub fn as_final_scores(text: &str, vocabulary: &Vocabulary, ids: &mut Ids) -> Option<Self> {
        let source =
            Source::read(text, Format::Standard, vocabulary).ok().filter(|it| it.unsure_line().is_some())?;
        let mut games = Vec::<SharedGame>::new();
        for row in source.rows(&[], NumbersAre::Scores, None, vocabulary).ok()? {
            let found = row.content.ok().filter(|found| found.play.game().is_none())?;
            games.resize_with(games.len().max(found.terms.round + 1), SharedGame::default);
            let line = text::write_lines(&[(found.name, found.play.entry())], text::ABSENT).concat();
            games[found.terms.round].text += &format!("{line}\n");
        }
        let shared = (!games.is_empty()).then(|| SharedSeries { games, ..SharedSeries::default() })?;
        Some(Self { has_own_terms: false, ..Self::of_shared(&shared, vocabulary, ids).ok()? })
    }
}

fn read_game(text: &str, format: Format, vocabulary: &Vocabulary) -> Result<ReadGame, ForImport> {
    let is_notation = written_lines(text).any(|(line, _)| is_own_notation(line, format));
    let game = if is_notation {
        read_notation(text, format, vocabulary)
    } else {
        read_any_shape(text, format, vocabulary)?
    };
    if game.entries.len() > Card::MAX_BOWLERS { Err(ForImport::TooManyBowlers) } else { Ok(game) }
}

/// Whether the line has what only a card's text has: an `=` entry, an absent one, or a bar after the colon.
fn is_own_notation(line: &str, format: Format) -> bool {
    let (name, rest) = line.rsplit_once(':').unwrap_or(("", line));
    // In Markdown's `|---:|`, the colon ends no name.
    let has_bar = line.contains(':')
        && rest.trim_start().starts_with('|')
        && (rest.starts_with(' ') || name.contains(char::is_alphanumeric));
    has_bar
        || rest.trim_start().starts_with('=')
        || read_card_line(line, format).is_ok_and(|(_, it)| it == Entry::Absent)
}

/// Each line as it would be typed, but for one that is only a date.
fn read_notation(text: &str, format: Format, vocabulary: &Vocabulary) -> ReadGame {
    let (mut game, mut lines) = (ReadGame::default(), Vec::new());
    for (line, number) in written_lines(text) {
        let alone = (!line.contains(':')).then(|| read_rows(line, format, vocabulary).ok()?.pop()).flatten();
        if let Some(row) = alone.filter(|row| row.content == Err(Fault::Date)) {
            game.date = only_date(&row.date).unwrap_or_default();
            game.passed_over.push(UnreadLine::new(&Row { number, ..row }, Fault::Date));
        } else {
            game.entries.extend(read_card_line(line, format));
            lines.push(line);
        }
    }
    ReadGame { text: lines.join("\n"), ..game }
}

/// Numbers that could be frames or final scores are frames.
fn read_rows(text: &str, format: Format, vocabulary: &Vocabulary) -> Result<Vec<Row>, ForImport> {
    let source = Source::read(text, format, vocabulary).map_err(ForImport::Refused)?;
    let roles = source.table().map(|table| table.roles(&[])).unwrap_or_default();
    if roles.iter().any(|proposal| proposal.role().is_none()) {
        return Err(ForImport::Questions);
    }
    source.rows(&roles, NumbersAre::Frames, Some(format), vocabulary).map_err(ForImport::Refused)
}

/// The day that all of `dates` are, if there are any.
fn only_date<'a>(
    dates: impl IntoIterator<Item = &'a WrittenDate> + Clone,
) -> Result<Option<NaiveDate>, ForImport> {
    let calendar = Calendar::of(dates.clone(), DateAnswers::default());
    let days: HashSet<_> = dates.into_iter().map(|date| calendar.day(date).ok().flatten()).collect();
    if days.len() > 1 || days.contains(&None) {
        Err(ForImport::Dates)
    } else {
        Ok(days.into_iter().next().flatten())
    }
}

fn read_any_shape(text: &str, format: Format, vocabulary: &Vocabulary) -> Result<ReadGame, ForImport> {
    let (mut game, mut slips) = (ReadGame::default(), Vec::new());
    let rows = read_rows(text, format, vocabulary)?;
    let games = || rows.iter().filter(|row| row.entry().is_ok());
    game.date = only_date(games().flat_map(|row| &row.date))?;
    let has_games = games().next().is_some();
    for row in &rows {
        match (row.entry(), &row.content) {
            (Ok(entry), Ok(found)) => {
                game.entries.push(entry);
                game.terms.push(Terms {
                    team: found.terms.team.clone(),
                    handicap: found.terms.handicap,
                    average: found.terms.own.as_ref().and_then(|own| own.average),
                });
                game.other_score = game.other_score.or(found.other_score.map(|score| (row.number, score)));
            }
            // A line that fails at its first word is a title. Any other is a game, and stays to be mended.
            (Err(Fault::Slip(error)), _)
                if (error.frame > 1 || error.cause != Cause::UnknownMark || !has_games)
                    && read_card_line(&row.text, format).is_err() =>
            {
                slips.push((game.entries.len(), row.text.clone()));
            }
            (Err(Fault::PassedOver(PassedOver::Title)), _) if has_games => {}
            (entry, _) => game.passed_over.extend(entry.err().map(|fault| UnreadLine::new(row, fault))),
        }
    }
    let mut lines = text::write_lines(&game.entries, text::ABSENT);
    slips.into_iter().rev().for_each(|(place, slip)| lines.insert(place, slip));
    Ok(ReadGame { text: lines.join("\n"), ..game })
}
