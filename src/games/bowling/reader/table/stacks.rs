//! Games that take a row for each frame or ball.

use std::collections::HashMap;

use recreo::bowling::notation::read_ball;
use recreo::bowling::{FRAMES, Game};

use super::blocks::Block;
use super::bowler::RowBowler;
use super::games::final_score;
use super::{Cells, Role, cell, frames};
use crate::games::bowling::reader::Vocabulary;
use crate::games::bowling::reader::row::{Found, Row};
use crate::games::bowling::reader::words::folded;

/// The games of one block so far.
#[derive(Default)]
pub(super) struct Stacks<'a> {
    games: Vec<Stack<'a>>,
    /// Each name's last game, as a place in `games`.
    last: HashMap<String, usize>,
}

struct Stack<'a> {
    /// As its first row has them.
    bowler: RowBowler,
    /// The cells of each frame. With a ball a row and no frame numbers, all are in the first.
    frames: Vec<Vec<&'a str>>,
    /// Those balls so far, to tell where the game ends.
    balls: Game,
    /// The last that was written.
    total: &'a str,
}

impl<'a> Stacks<'a> {
    pub fn count(&self) -> usize {
        self.games.len()
    }

    /// Returns whether the row is part of a game.
    pub fn add(&mut self, block: &Block, row: &'a Cells, bowler: RowBowler) -> bool {
        let cells = |role| block.columns(role).map(|column| row.get(column)).filter(|cell| !cell.is_empty());
        let (name, is_of_balls) = (folded(&bowler.name), block.role_of_parts() == Role::Ball);
        let last = self.last.get(&name).map(|&place| &self.games[place]);
        let last = last.filter(|last| bowler.date.is_none() || bowler.date == last.bowler.date);
        let begun = last.map_or(0, |last| last.frames.len());
        let number = match cells(Role::FrameNumber).next().map(cell::frame_number) {
            Some(Some(number)) => number,
            Some(None) => return false,
            None if is_of_balls => begun.max(1),
            None => begun % FRAMES + 1,
        };
        let has_numbers = block.columns(Role::FrameNumber).next().is_some();
        if last.is_none_or(|last| number < begun || !has_numbers && last.balls.is_finished()) {
            self.last.insert(name.clone(), self.games.len());
            self.games.push(Stack {
                balls: Game::new(bowler.terms.kind.format()),
                bowler,
                frames: Vec::new(),
                total: "",
            });
        }
        let stack = &mut self.games[self.last[&name]];
        stack.frames.resize(number, Vec::new());
        for cell in block.parts.iter().map(|&column| row.get(column)).filter(|cell| !cell.is_empty()) {
            stack.frames[number - 1].push(cell);
            // A ball that can't be bowled is an error once the whole game is read.
            _ = read_ball(&cell::ball(cell), stack.balls.lane()).map(|ball| stack.balls.bowl(ball));
        }
        stack.total = cells(Role::Running).chain(cells(Role::Total)).next().unwrap_or(stack.total);
        true
    }

    pub fn into_rows(self, block: &Block, vocabulary: &Vocabulary) -> impl Iterator<Item = Row> {
        let role = block.role_of_parts();
        let is_list = role == Role::Ball && block.columns(Role::FrameNumber).next().is_none();
        self.games.into_iter().filter_map(move |Stack { bowler, frames, total, .. }| {
            let format = bowler.terms.kind.format();
            let written = if is_list {
                frames::read_ball_list(&frames[0], format)
            } else {
                frames::read_frames(&frames, role, format)
            };
            Some(match (written, total) {
                (None, "") => return None,
                (None, total) => final_score(&bowler, total, vocabulary),
                (Some((text, found)), "") => bowler.row_of_balls(&text, found),
                (Some((text, found)), total) => bowler.row_of_balls(
                    &format!("{text} = {total}"),
                    found.map(|found: Found| found.with_total(total)),
                ),
            })
        })
    }
}
