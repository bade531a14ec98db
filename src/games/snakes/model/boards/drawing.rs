//! The board in the editor, and the edits that can be undone.

use recreo::snakes::{Board, Ending, Jump};
use serde::{Deserialize, Serialize};

use super::{OwnBoard, read_board};
use crate::games::snakes::model::{Refusal, RulesChoice};
use crate::state::format::{Migration, migrate};
use crate::state::{Model, Store, Transaction, UndoStack};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    pub board: OwnBoard,
    /// Each step is a board's listing.
    pub steps: UndoStack<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BoardEdit {
    AddJump(Jump),
    /// Removes the jump that starts on this square.
    RemoveJump(u32),
    Resize(u32),
    Clear,
    Replace(Board),
    Type(String),
    Undo,
    Redo,
}

/// An edit is refused if the board would not be playable under `ending`.
#[derive(Clone, Debug)]
pub struct BoardAction {
    pub edit: BoardEdit,
    pub ending: Ending,
}

#[derive(Serialize, Deserialize)]
pub struct DrawingSave {
    board: String,
    steps: UndoStack<String>,
}

impl From<Board> for Drawing {
    fn from(board: Board) -> Self {
        Self { board: OwnBoard(board), steps: UndoStack::default() }
    }
}

impl Model for Drawing {
    const NAME: &str = "board";
    // Version 1 was the listing alone.
    const MIGRATIONS: &[Migration] =
        &[|data| migrate(data, |board| Some(DrawingSave { board, steps: UndoStack::default() }))];
    type Action = BoardAction;
    type Refusal = Refusal;
    type Save = DrawingSave;

    fn apply(
        &mut self,
        BoardAction { edit, ending }: BoardAction,
        _: &mut Transaction,
    ) -> Result<(), Refusal> {
        let current = &mut self.board.0;
        let (side, mut jumps) = (current.side(), current.jumps());
        let put_back = |listing: String| Ok(std::mem::replace(current, listing.parse()?).listing());
        let board = match edit {
            BoardEdit::Undo => return self.steps.undo(put_back),
            BoardEdit::Redo => return self.steps.redo(put_back),
            BoardEdit::AddJump(jump) => {
                jumps.push(jump);
                Board::new(side, &jumps)?
            }
            BoardEdit::RemoveJump(from) => {
                jumps.retain(|jump| jump.from != from);
                Board::new(side, &jumps)?
            }
            BoardEdit::Resize(side) => Board::new(side, &jumps)?,
            BoardEdit::Clear => Board::new(side, &[])?,
            BoardEdit::Replace(board) => board,
            BoardEdit::Type(text) => read_board(&text, Some(side))?,
        };
        RulesChoice { board, ending, ..RulesChoice::default() }.as_offered().rules()?;
        self.change_to(OwnBoard(board));
        Ok(())
    }

    fn to_save(&self) -> DrawingSave {
        DrawingSave { board: self.board.0.listing(), steps: self.steps.clone() }
    }

    fn replay(DrawingSave { board, steps }: DrawingSave) -> Option<Self> {
        Some(Self { board: OwnBoard(board.parse().ok()?), steps })
    }

    fn is_lost_to(&self, linked: &Self, _: &Store) -> bool {
        self.board.is_custom() && self.board != linked.board
    }

    fn conflicts_with(&self, other: &Self) -> bool {
        self.board != other.board && self.board != OwnBoard::default()
    }

    /// A link's board, or a backup's, can be undone like an edit.
    fn replace(&mut self, other: Self, _: &mut Transaction) -> Result<(), Refusal> {
        if *self == Self::default() {
            *self = other;
        } else {
            self.change_to(other.board);
        }
        Ok(())
    }
}

impl Drawing {
    fn change_to(&mut self, board: OwnBoard) {
        if board != self.board {
            self.steps.record(std::mem::replace(&mut self.board, board).0.listing());
        }
    }
}
