use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use thiserror::Error;

use crate::input::{digits_value, is_blank, is_dash};

/// A ladder, or a snake if it ends below its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jump {
    /// The square that sets it off.
    pub from: u32,
    /// Where it leaves the token.
    pub to: u32,
}

/// A square board and its jumps.
///
/// As text it is `classroom`, `classic`, `little`, or `SIDE:FROM-TO,FROM-TO`, as in `8:4-7,19-16`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    side: u32,
    goal: u32,
    /// Where a token that lands on each square ends up.
    ends: [u8; 128],
}

/// Why a board is refused.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum BoardError {
    /// This part of the text is not a side, or not a jump.
    #[error("can't read {0}")]
    Unreadable(String),
    /// The side is outside [`Board::SIDES`].
    #[error("bad side")]
    Side,
    /// This jump has an end off the board.
    #[error("a jump leaves the board")]
    OffBoard(Jump),
    /// This jump starts on the goal.
    #[error("a jump from the goal")]
    FromGoal(Jump),
    /// This square jumps to itself.
    #[error("{0} jumps to itself")]
    ToItself(u32),
    /// Two jumps start on this square.
    #[error("two jumps from {0}")]
    SharedStart(u32),
    /// One jump ends on this square, and another starts there.
    #[error("a jump ends on {0}, where another starts")]
    Chained(u32),
}

impl Board {
    /// The sides that a board may have.
    pub const SIDES: RangeInclusive<u32> = 4..=10;

    /// 8×8, with five ladders and five snakes of three squares each.
    pub const CLASSROOM: Self =
        Self::preset(8, &[4, 9, 29, 34, 46, 8, 19, 38, 50, 60], &[7, 12, 32, 37, 49, 5, 16, 35, 47, 57]);

    /// The 10×10 Milton Bradley layout, as analysed by Althoen, King and Schilling (1993).
    pub const CLASSIC: Self = Self::preset(
        10,
        &[1, 4, 9, 21, 28, 36, 51, 71, 80, 16, 47, 49, 56, 62, 64, 87, 93, 95, 98],
        &[38, 14, 31, 42, 84, 44, 67, 91, 100, 6, 26, 11, 53, 19, 60, 24, 73, 75, 78],
    );

    /// 6×6, for a game of about eight rounds.
    pub const LITTLE: Self = Self::preset(6, &[3, 8, 21, 18, 27, 35], &[16, 20, 33, 6, 14, 24]);

    const NAMED: [(&str, Self); 3] =
        [("classroom", Self::CLASSROOM), ("classic", Self::CLASSIC), ("little", Self::LITTLE)];

    const fn preset(side: u32, starts: &[u8], ends: &[u8]) -> Self {
        let mut board = Self { side, goal: side * side, ends: [0; 128] };
        let mut index = 0;
        while index < board.ends.len() {
            board.ends[index] = index as u8;
            index += 1;
        }
        index = 0;
        while index < starts.len() {
            board.ends[starts[index] as usize] = ends[index];
            index += 1;
        }
        board
    }

    /// A board of `side` × `side` squares.
    pub fn new(side: u32, jumps: &[Jump]) -> Result<Self, BoardError> {
        if !Self::SIDES.contains(&side) {
            return Err(BoardError::Side);
        }
        let mut board = Self::preset(side, &[], &[]);
        let squares = 1..=board.goal();
        for &jump @ Jump { from, to } in jumps {
            if !squares.contains(&from) || !squares.contains(&to) {
                return Err(BoardError::OffBoard(jump));
            } else if from == board.goal() {
                return Err(BoardError::FromGoal(jump));
            } else if from == to {
                return Err(BoardError::ToItself(from));
            } else if board.end_of(from) != from {
                return Err(BoardError::SharedStart(from));
            }
            board.ends[from as usize] = to as u8;
        }
        match jumps.iter().find(|jump| board.end_of(jump.to) != jump.to) {
            Some(jump) => Err(BoardError::Chained(jump.to)),
            None => Ok(board),
        }
    }

    /// Squares in a row.
    pub fn side(&self) -> u32 {
        self.side
    }

    /// The last square.
    pub fn goal(&self) -> u32 {
        self.goal
    }

    /// The same squares, as a program that has the goal wrong plays them.
    pub(crate) fn with_goal(self, goal: u32) -> Self {
        Self { goal, ..self }
    }

    /// The jumps, by starting square.
    pub fn jumps(&self) -> Vec<Jump> {
        let all = (1..self.goal()).map(|from| Jump { from, to: self.end_of(from) });
        all.filter(|jump| jump.from != jump.to).collect()
    }

    /// The board as `SIDE:FROM-TO,FROM-TO`, even if it has a name.
    pub fn listing(&self) -> String {
        let jumps: Vec<String> =
            self.jumps().iter().map(|jump| format!("{}-{}", jump.from, jump.to)).collect();
        format!("{}:{}", self.side, jumps.join(","))
    }

    /// Where a token that lands on `square` ends up. Past the goal, that is where it landed.
    pub(super) fn end_of(&self, square: u32) -> u32 {
        self.ends.get(square as usize).map_or(square, |&end| end.into())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match Self::NAMED.iter().find(|(_, board)| board == self) {
            Some((name, _)) => f.write_str(name),
            None => f.write_str(&self.listing()),
        }
    }
}

/// Jumps may also be set apart by spaces, semicolons or lines, and written with any dash or an arrow.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let text = text.trim_matches(|c| is_blank(c) || c == '"');
        if let Some((_, board)) = Self::NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
            return Ok(*board);
        }
        let (side, mut rest) = text.split_once(':').ok_or_else(|| unreadable(text))?;
        let side = read_side(side).ok_or_else(|| unreadable(side))?;
        let mut jumps = Vec::new();
        loop {
            rest = rest.trim_start_matches(|c| is_blank(c) || matches!(c, ',' | ';' | '|' | '.' | '"'));
            if rest.is_empty() {
                return Self::new(side, &jumps);
            }
            let (jump, after) = read_jump(rest).ok_or_else(|| unreadable(rest))?;
            jumps.push(jump);
            rest = after;
        }
    }
}

fn unreadable(text: &str) -> BoardError {
    BoardError::Unreadable(
        text.chars().take_while(|c| !matches!(c, ',' | ';' | '\n' | '\r')).take(20).collect(),
    )
}

/// `8`, or `8x8`.
fn read_side(text: &str) -> Option<u32> {
    let (side, rest) = read_number(text)?;
    let is_square = || read_number(rest.strip_prefix(['x', 'X', '×'])?).filter(|&other| other == (side, ""));
    (rest.is_empty() || is_square().is_some()).then_some(side)
}

fn read_jump(text: &str) -> Option<(Jump, &str)> {
    let is_link = |c| is_dash(c) || matches!(c, '>' | '→');
    let (from, rest) = read_number(text)?;
    let (to, rest) = read_number(rest.strip_prefix(is_link)?.trim_start_matches('>'))?;
    Some((Jump { from, to }, rest))
}

/// The number that `text` begins with, and what follows it, white space aside.
fn read_number(text: &str) -> Option<(u32, &str)> {
    let text = text.trim_start_matches(is_blank);
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let number = u32::try_from(digits_value(digits.chars())).unwrap_or(u32::MAX);
    (!digits.is_empty()).then(|| (number, rest.trim_start_matches(is_blank)))
}
