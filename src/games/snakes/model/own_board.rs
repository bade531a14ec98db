//! The board in the editor.

use recreo::snakes::{Board, Ending, Jump};

use super::{Refusal, RulesChoice, read_board};
use crate::state::{Model, Store, Transaction};

const NAMED_BOARDS: [Board; 3] = [Board::CLASSROOM, Board::CLASSIC, Board::LITTLE];

pub fn is_named(board: &Board) -> bool {
    NAMED_BOARDS.contains(board)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OwnBoard(pub Board);

#[derive(Clone, Debug, PartialEq)]
pub enum BoardEdit {
    AddJump(Jump),
    /// Removes the jump that starts on this square.
    RemoveJump(u32),
    Resize(u32),
    Clear,
    Replace(Board),
    Type(String),
}

/// An edit is refused if the board would not be playable under `ending`.
#[derive(Clone, Debug)]
pub struct BoardAction {
    pub edit: BoardEdit,
    pub ending: Ending,
}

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

impl Model for OwnBoard {
    const NAME: &str = "board";
    type Action = BoardAction;
    type Refusal = Refusal;
    type Save = String;

    fn apply(
        &mut self,
        BoardAction { edit, ending }: BoardAction,
        _: &mut Transaction,
    ) -> Result<(), Refusal> {
        let (mut side, mut jumps) = (self.0.side(), self.0.jumps());
        match edit {
            BoardEdit::AddJump(jump) => jumps.push(jump),
            BoardEdit::RemoveJump(from) => jumps.retain(|jump| jump.from != from),
            BoardEdit::Resize(new_side) => side = new_side,
            BoardEdit::Clear => jumps.clear(),
            BoardEdit::Replace(board) => (side, jumps) = (board.side(), board.jumps()),
            BoardEdit::Type(text) => {
                let board = read_board(&text, Some(side))?;
                (side, jumps) = (board.side(), board.jumps());
            }
        }
        self.0 = Board::new(side, &jumps)?;
        RulesChoice { board: self.0, ending, ..RulesChoice::default() }.as_offered().rules()?;
        Ok(())
    }

    fn to_save(&self) -> String {
        self.0.listing()
    }

    fn replay(save: String) -> Option<Self> {
        save.parse().ok().map(Self)
    }

    fn is_lost_to(&self, linked: &Self, _: &Store) -> bool {
        self.is_custom() && self != linked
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
