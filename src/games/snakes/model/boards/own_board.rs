//! The user's own board, among the others.

use recreo::snakes::{Board, Jump};

use super::BoardEdit;

const NAMED_BOARDS: [Board; 3] = [Board::CLASSROOM, Board::CLASSIC, Board::LITTLE];

pub fn is_named(board: &Board) -> bool {
    NAMED_BOARDS.contains(board)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OwnBoard(pub Board);

/// What a tap on a square of the editor means.
#[derive(Debug, PartialEq)]
pub enum Tap {
    /// This is now the square where the next jump starts.
    StartAt(Option<u32>),
    Edit(BoardEdit),
}

impl Default for OwnBoard {
    fn default() -> Self {
        Self(Board::new(Board::CLASSROOM.side(), &[]).expect("an empty board is legal"))
    }
}

impl OwnBoard {
    /// `start` is the square tapped before, if a jump has been begun.
    pub fn tap(self, start: Option<u32>, square: u32) -> Tap {
        let starts_jump = self.0.jumps().iter().any(|jump| jump.from == square);
        match start {
            Some(from) if from == square => Tap::StartAt(None),
            Some(from) => Tap::Edit(BoardEdit::AddJump(Jump { from, to: square })),
            None if starts_jump => Tap::Edit(BoardEdit::RemoveJump(square)),
            None => Tap::StartAt(Some(square)),
        }
    }

    /// Whether it has jumps, and is not one of the named boards.
    pub fn is_custom(self) -> bool {
        !self.0.jumps().is_empty() && !is_named(&self.0)
    }

    /// The board for a link to the editor, from a page that shows `board`. The saved game may be on an earlier draft
    /// of this one, so its board never takes this one's place.
    pub fn to_edit(self, board: Board, in_play: Board) -> Option<Board> {
        Some(board).filter(|board| !self.is_custom() || is_named(board) || *board != in_play)
    }

    /// The boards that the editor can start from: the named ones, and the one `in_play` if it is another.
    pub fn presets(self, in_play: Board) -> Vec<Board> {
        let other = Some(in_play).filter(|board| *board != self.0 && !is_named(board));
        NAMED_BOARDS.into_iter().chain(other).collect()
    }

    /// The boards to choose among: the named ones, this one, and the one `in_use` if it is yet another.
    pub fn choices(self, in_use: Board) -> Vec<Board> {
        let mut boards = Vec::from(NAMED_BOARDS);
        boards.extend(self.is_custom().then_some(self.0));
        if !boards.contains(&in_use) {
            boards.push(in_use);
        }
        boards
    }
}
