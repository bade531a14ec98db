//! A board as people bring it: in the page's own notation, or as their program has it.

use recreo::snakes::{Board, BoardError, Jump};

use crate::games::snakes::model::Refusal;
use crate::state::value::check_length;

/// A whole number, and the text between it and the next.
#[derive(Clone, Copy)]
struct Number<'a> {
    value: u32,
    gap: &'a str,
}

/// A board with no side gets the `usual_side` if its jumps fit, and otherwise the smallest that holds them.
pub fn read_board(text: &str, usual_side: Option<u32>) -> Result<Board, Refusal> {
    check_length(text)?;
    match text.parse() {
        Err(BoardError::Unreadable(_)) if text.contains(|c: char| c.is_ascii_digit()) => {}
        // In `3: 21-44`, there is no other reading.
        read => return Ok(read?),
    }
    let numbers = numbers_in(text)?;
    let (side, squares) = split_side(&numbers)?;
    let (pairs, odd_one) = squares.as_chunks();
    if let [Number { value, .. }] = odd_one {
        return Err(Refusal::JumpWithOneEnd(*value));
    }
    let jumps: Vec<_> = pairs.iter().map(|[from, to]| Jump { from: from.value, to: to.value }).collect();
    let holds_all = |side: &u32| jumps.iter().all(|jump| jump.from < side * side && jump.to <= side * side);
    let fitting = || usual_side.into_iter().chain(Board::SIDES).find(holds_all);
    Ok(Board::new(side.or_else(fitting).unwrap_or(*Board::SIDES.end()), &jumps)?)
}

/// Refuses what would be misread as whole numbers: `-3`, `4.5` and `1o`.
fn numbers_in(text: &str) -> Result<Vec<Number<'_>>, Refusal> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (mut numbers, mut before) = (Vec::new(), text.split(is_digit).next().unwrap_or_default());
    let mut rest = &text[before.len()..];
    while !rest.is_empty() {
        let (digits, after) = rest.split_at(rest.find(|c| !is_digit(c)).unwrap_or(rest.len()));
        let without_zeros = after.strip_prefix(".0").map(|zeros| zeros.trim_start_matches('0'));
        let after = without_zeros.filter(|after| !after.starts_with(is_digit)).unwrap_or(after);
        let (gap, next) = after.split_at(after.find(is_digit).unwrap_or(after.len()));
        let sign_follows = before.strip_suffix(['-', '−']).map(str::trim_end);
        if sign_follows.is_some_and(|before| before.ends_with([':', ',', '(', '[', '{', '>', '='])) {
            return Err(BoardError::Unreadable(format!("-{digits}")).into());
        }
        let is_slip = gap.starts_with(char::is_alphabetic) && !matches!(gap.trim(), "x" | "X" | "to" | "a");
        if is_slip || gap == "." && !next.is_empty() {
            let word = rest.split(|c: char| !c.is_alphanumeric() && c != '.').next().unwrap_or_default();
            return Err(BoardError::Unreadable(word.chars().take(20).collect()).into());
        }
        numbers.push(Number { value: digits.parse().unwrap_or(u32::MAX), gap });
        (before, rest) = (gap, next);
    }
    Ok(numbers)
}

/// `8x8` is a side. So are a first number and a colon, if a whole jump follows before the next comma or line,
/// and a number that is alone on the first line, above pairs.
fn split_side<'a, 'b>(numbers: &'a [Number<'b>]) -> Result<(Option<u32>, &'a [Number<'b>]), Refusal> {
    let ends_line = |number: &Number| number.gap.contains(['\n', '\r']);
    match numbers {
        [width, height, rest @ ..] if matches!(width.gap.trim(), "x" | "X" | "×") => {
            let is_square = width.value == height.value;
            is_square
                .then_some((Some(width.value), rest))
                .ok_or(Refusal::NotSquare(width.value, height.value))
        }
        [side, from, to, ..] if side.gap.contains(':') => {
            // A field of one line turns `3: 21` and `44: 9` into `3: 21 44: 9`, which has no number to spare.
            let starts_next_pair = to.gap.contains(':') && numbers.len().is_multiple_of(2);
            let is_in_brackets = side.gap.contains(['{', '[', '(']);
            let is_whole_jump = is_in_brackets || !from.gap.contains([',', '\n', '\r']) && !starts_next_pair;
            Ok(if is_whole_jump { (Some(side.value), &numbers[1..]) } else { (None, numbers) })
        }
        [side, from, ..]
            if ends_line(side)
                && !ends_line(from)
                && Board::SIDES.contains(&side.value)
                && numbers.len() % 2 == 1 =>
        {
            Ok((Some(side.value), &numbers[1..]))
        }
        _ => Ok((None, numbers)),
    }
}

#[cfg(test)]
mod tests {
    use recreo::snakes::{Ending, Rules};

    use super::*;

    fn listing(text: &str, usual_side: Option<u32>) -> Result<String, Refusal> {
        read_board(text, usual_side).map(|board| board.listing())
    }

    #[test]
    fn the_reference_boards_are_read_and_can_be_played() {
        let file: serde_json::Value =
            serde_json::from_str(include_str!("../../../../../tests/fixtures/files.json")).unwrap();
        for case in file["boards"].as_array().unwrap() {
            let board = read_board(case["text"].as_str().unwrap(), None).unwrap();
            assert_eq!(Ok(board), case["board"].as_str().unwrap().parse());
            assert!(Rules::new(board, Ending::Exact, 2).is_ok(), "{}", case["about"]);
        }
        let refusals = file["refused_boards"].as_array().unwrap().iter();
        let refusals: Vec<_> = refusals.map(|case| listing(case["text"].as_str().unwrap(), None)).collect();
        assert_eq!(refusals, [Err(Refusal::NotSquare(5, 6)), Err(Refusal::JumpWithOneEnd(44))]);
    }

    #[test]
    fn pairs_are_read_however_a_program_writes_them() {
        for text in [
            "[[3, 21], [44, 9]]",
            "3.0,21.0\n44.00,9.0",
            "3 => 21, 44 => 9",
            "3: 21\r\n44: 9",
            "3: 21 44: 9",
            "from,to\n3,21\n44,9",
            "ladders = {\"3\": 21}\nsnakes = {\"44\": 9}",
            "7: {3: 21, 44: 9}",
            "7: 3 21, 44 9",
            "7\r\n3,21\r\n44,9\r\n",
            "7×7 (3, 21) (44, 9)",
        ] {
            assert_eq!(listing(text, None), Ok("7:3-21,44-9".into()), "{text}");
        }
    }

    #[test]
    fn with_no_side_the_usual_one_comes_before_the_smallest() {
        assert_eq!(listing("3 16", Some(8)), Ok("8:3-16".into()));
        assert_eq!(listing("3 16", None), Ok("4:3-16".into()));
        assert_eq!(listing("16 3", None), Ok("5:16-3".into()));
        assert_eq!(listing("3 70", Some(8)), Ok("9:3-70".into()));
        assert_eq!(listing("6: 3 16", Some(8)), Ok("6:3-16".into()));
        assert_eq!(listing("6\n3 16", Some(8)), Ok("6:3-16".into()));
        assert_eq!(listing("6\n16\n20\n3", Some(8)), Ok("8:6-16,20-3".into()));
        assert_eq!(listing("6 3 16", Some(8)), Err(Refusal::JumpWithOneEnd(16)));
    }

    #[test]
    fn what_is_no_square_is_refused_by_name() {
        for (text, found) in
            [("{3: -21}", "-21"), ("3 21.5 44", "21.5"), ("8:4-7,1o-16", "1o"), ("big", "big")]
        {
            assert_eq!(listing(text, None), Err(BoardError::Unreadable(found.into()).into()));
        }
        assert_eq!(listing("3 101", None), Err(BoardError::OffBoard(Jump { from: 3, to: 101 }).into()));
        assert_eq!(listing("12: 3 21", None), Err(BoardError::Side.into()));
    }
}
