//! The games in a table's cells, once its columns have their roles.

use recreo::bowling::Format;

use super::blocks::{Block, GameColumns, label_of};
use super::bowler::{BowlerReader, RowBowler};
use super::stacks::Stacks;
use super::{Cells, FileTable, Role, cell, frames};
use crate::games::bowling::reader::Vocabulary;
use crate::games::bowling::reader::lines::{LineReader, balls};
use crate::games::bowling::reader::row::{Absence, Fault, Found, PassedOver, Play, Row, take_limited};
use crate::games::bowling::records::MAX_GAMES_REACHED;

/// Games that take several rows come last.
pub(super) fn read(
    table: &FileTable,
    roles: &[Option<Role>],
    format: Option<Format>,
    vocabulary: &Vocabulary,
) -> Vec<Row> {
    let blocks = Block::all(&table.headings, roles);
    let begin = |block| {
        (BowlerReader::new(table, block, format, vocabulary), Block::is_stacked(block).then(Stacks::default))
    };
    let mut readers: Vec<_> = blocks.iter().map(begin).collect();
    let line_reader = LineReader { format: format.unwrap_or_default(), vocabulary };
    let has_question = roles.contains(&None);

    let mut rows = take_limited(table.rows.iter().enumerate().flat_map(|(index, cells)| {
        if let Some(rows) = line_in_one_cell(table, cells, line_reader) {
            return rows;
        }
        let (mut rows, mut is_read, mut date) = (Vec::new(), false, None);
        let passed_over = |reason| Row::new((&cells.as_line(), cells.number), Err(Fault::PassedOver(reason)));
        // The first block is always read, for the row's date.
        for (_, (reader, stacks)) in readers
            .iter_mut()
            .enumerate()
            .filter(|(place, (reader, _))| *place == 0 || reader.block.is_filled(cells))
        {
            let bowler = reader
                .read(cells)
                .filter(|_| table.is_own || !is_unnamed_sum(&table.rows[..index], cells, reader.block));
            match (bowler, stacks) {
                (None, _) => rows.push(passed_over(PassedOver::NoBowler)),
                (Some(bowler), Some(stacks)) => {
                    is_read |= stacks.count() > MAX_GAMES_REACHED || stacks.add(reader.block, cells, bowler);
                }
                (Some(bowler), None) => {
                    rows.extend(
                        RowGames { table, block: reader.block, cells, bowler: &bowler, vocabulary }.read(),
                    );
                    date = date.or(bowler.date);
                }
            }
        }
        if rows.is_empty() && !is_read {
            // Its date still holds for the rows under it. While a column is in question, its scores may be there.
            let fault = if has_question { Fault::NoBalls } else { Fault::PassedOver(PassedOver::NoScore) };
            rows.push(Row { date, ..Row::new((&cells.as_line(), cells.number), Err(fault)) });
        }
        rows
    }));
    for (reader, stacks) in readers {
        rows.extend(stacks.into_iter().flat_map(|stacks| stacks.into_rows(reader.block, vocabulary)));
    }
    rows
}

/// The row for a cell that should be a final score. One that is no number may be a whole game's text.
pub(super) fn final_score(bowler: &RowBowler, cell: &str, vocabulary: &Vocabulary) -> Row {
    let as_game = || {
        balls::read(&balls::tidied(cell), bowler.terms.kind.format()).ok().filter(|it| it.play.is_finished())
    };
    let found = match cell::score(cell, vocabulary) {
        // In the history, 0 is a score like any other.
        Some(Play::Absent(Absence::Zero)) if bowler.terms.own.is_some() => Some(Found::of(Play::Final(0))),
        play => play.map(Found::of).or_else(as_game),
    };
    bowler.row(cell, found.ok_or_else(|| Fault::NotAScore(cell.into())))
}

/// A date that holds for the rows under it, or a whole line such as `Ana: X|7/`.
fn line_in_one_cell(table: &FileTable, cells: &Cells, reader: LineReader) -> Option<Vec<Row>> {
    let text = cells.get(0);
    let may_be_line = table.headings.len() > 1
        && cells.filled().count() == 1
        && text.contains(|c: char| c.is_ascii_digit() || c == ':');
    let mut rows = may_be_line.then(|| reader.read((text, cells.number)))?;
    if rows[0].content == Err(Fault::Date) {
        rows[0].content = Err(Fault::PassedOver(PassedOver::Title));
        return Some(rows);
    }
    (text.contains(':') && (rows[0].game().is_ok() || text.contains('|'))).then_some(rows)
}

/// Whether `cells` has no name, and each of its scores is the sum of those of the named rows just `above` it.
fn is_unnamed_sum(above: &[Cells], cells: &Cells, block: &Block) -> bool {
    let Some(name) = block.columns(Role::Name).next().filter(|&name| cells.get(name).is_empty()) else {
        return false;
    };
    let named: Vec<_> = above.iter().rev().take_while(|row| !row.get(name).is_empty()).collect();
    let is_sum = |column| {
        let sum: u32 = named.iter().filter_map(|row| cell::pins(row.get(column))).map(u32::from).sum();
        cells.get(column).parse() == Ok(sum)
    };
    named.len() > 1 && block.columns(Role::Score).next().is_some() && block.columns(Role::Score).all(is_sum)
}

/// One block of one row.
struct RowGames<'a> {
    table: &'a FileTable,
    block: &'a Block,
    cells: &'a Cells,
    bowler: &'a RowBowler,
    vocabulary: &'a Vocabulary,
}

impl RowGames<'_> {
    fn read(&self) -> Vec<Row> {
        let date_of = |game: &GameColumns| label_of(game.last(), &self.table.headings).date.as_ref();
        let mut games = Vec::new();
        for (place, game) in self.block.games.iter().enumerate() {
            let Some(mut row) = self.game(game) else { continue };
            row.date = date_of(game).cloned().or(row.date);
            if let Ok(found) = &mut row.content {
                found.terms.round =
                    self.block.games[..place].iter().filter(|other| date_of(other) == date_of(game)).count();
            }
            games.push((game.last(), row));
        }
        let absent = |text: &str| self.bowler.row(text, Ok(Found::of(Play::Absent(Absence::Marked))));
        match (&games[..], self.totals().next()) {
            ([], _) if self.bowler.is_absent => return vec![absent("")],
            ([], Some((_, total))) if self.block.has_balls() => {
                return vec![final_score(self.bowler, total, self.vocabulary)];
            }
            _ if self.bowler.is_absent => {
                let mark = |found: &mut Found| found.play = Play::Absent(Absence::Marked);
                games.iter_mut().flat_map(|(_, row)| &mut row.content).for_each(mark);
            }
            _ => self.check_totals(&mut games),
        }
        games.into_iter().map(|(_, row)| row).collect()
    }

    /// `None` if its cells are empty.
    fn game(&self, game: &GameColumns) -> Option<Row> {
        let (bowler, format) = (self.bowler, self.bowler.terms.kind.format());
        let cells =
            |columns: &[usize]| columns.iter().map(|&column| self.cells.get(column)).collect::<Vec<_>>();
        let score = |cell: &str| (!cell::is_blank(cell)).then(|| final_score(bowler, cell, self.vocabulary));
        let (text, found) = match game {
            GameColumns::Score(column) => return score(self.cells.get(*column)),
            GameColumns::Running(columns) => return cells(columns).into_iter().rev().find_map(score),
            GameColumns::Marks(column) => match self.cells.get(*column) {
                "" => return None,
                "-" | "–" | "—" if !self.table.is_own => return None,
                marks if cell::pins(marks) >= Some(100) || self.vocabulary.says_absent(marks) => {
                    return score(marks);
                }
                marks => (marks.into(), balls::read_with_total(&balls::tidied(marks), format)),
            },
            GameColumns::Frames(role, frames) => frames::read_frames(
                &frames.iter().map(|frame| cells(frame)).collect::<Vec<_>>(),
                *role,
                format,
            )?,
            GameColumns::Balls(columns) => frames::read_ball_list(&cells(columns), format)?,
        };
        Some(bowler.row_of_balls(&text, found))
    }

    /// The totals that are filled, with their columns. Beside one game's balls, the last running total is one.
    fn totals(&self) -> impl Iterator<Item = (usize, &str)> {
        let filled =
            |column| Some((column, self.cells.get(column))).filter(|(_, cell)| !cell::is_blank(cell));
        let has_running = self.block.has_balls() && self.block.games.len() == 1;
        let running = self.block.columns(Role::Running).rev().filter(|_| has_running).find_map(filled);
        self.block.columns(Role::Total).filter_map(filled).chain(running)
    }

    /// One total is for all the `games`. Of several, each is for those since the total before it, if there are any.
    fn check_totals(&self, games: &mut [(usize, Row)]) {
        for (column, total) in self.totals() {
            let start = self.block.columns(Role::Total).rfind(|&other| other < column).unwrap_or(0);
            let is_own = |last: usize| (start..column).contains(&last);
            let has_own = self.block.columns(Role::Total).nth(1).is_some()
                && self.block.games.iter().any(|game| is_own(game.last()));
            let mut rows: Vec<_> =
                games.iter_mut().filter(|(last, _)| !has_own || is_own(*last)).map(|(_, row)| row).collect();
            if let [row] = &mut rows[..]
                && self.block.has_balls()
            {
                row.text = format!("{} = {total}", row.text);
            }
            if let Ok(found) = rows.into_iter().map(|row| row.content.as_mut()).collect::<Result<Vec<_>, _>>()
            {
                Found::check_total(found, total);
            }
        }
    }
}
