//! Finding the answers in what a program printed.

use thiserror::Error;

use super::Exercise;

/// What may stand between the thousands of a sum of money. The last two are the spaces that don't break.
const THOUSANDS_SEPARATORS: [char; 4] = ['.', ',', '\u{a0}', '\u{202f}'];
/// A number with more characters is no answer, and is cut short.
const LONGEST_NUMBER: usize = 20;

/// An output has neither a number for each that is wanted, nor a line for each case.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error(
    "{numbers} numbers on {lines} lines, where {wanted_numbers} numbers or {wanted_lines} lines were expected"
)]
#[non_exhaustive]
pub struct Miscount {
    /// The numbers in it.
    pub numbers: usize,
    /// Its lines that hold a number.
    pub lines: usize,
    /// The numbers in all the answers.
    pub wanted_numbers: usize,
    /// The cases.
    pub wanted_lines: usize,
    /// If the count of lines is right, the first with too few numbers, from 1.
    pub short_line: Option<usize>,
}

/// The answer that `output` gives to each of so many `cases`, as numbers between single spaces.
///
/// Words and signs are ignored, and so is a zero fraction. In roulette, `110.000` and `110,000` are one number. With just
/// as many numbers as the answers, they are taken in order. Otherwise each line's last numbers are an answer.
pub fn read_output(exercise: Exercise, cases: usize, output: &str) -> Result<Vec<String>, Miscount> {
    let (output, width) = (without_terminal_codes(output), exercise.numbers_in_answer());
    let all_lines = output.lines().flat_map(|line| line.split('\r'));
    let lines = all_lines.zip(1..).filter(|(line, _)| first_digit(line).is_some());
    let style = Style {
        has_thousands: exercise == Exercise::Roulette,
        has_decimal_comma: lines.clone().all(|(line, _)| ends_in_comma_zero(line)),
    };
    let numbers_in = |(line, _)| style.numbers(line);
    let (numbers, wanted_numbers) = (lines.clone().flat_map(numbers_in).count(), cases * width);
    if numbers == wanted_numbers {
        return Ok(lines.flat_map(numbers_in).collect::<Vec<_>>().chunks(width).map(write_answer).collect());
    }
    let miscount = Miscount {
        numbers,
        lines: lines.clone().count(),
        wanted_numbers,
        wanted_lines: cases,
        short_line: None,
    };
    if miscount.lines != cases {
        return Err(miscount);
    }
    let read_line = |(line, place)| {
        let numbers: Vec<_> = style.numbers(line).collect();
        numbers
            .rchunks_exact(width)
            .next()
            .map(write_answer)
            .ok_or(Miscount { short_line: Some(place), ..miscount })
    };
    lines.map(read_line).collect()
}

/// The codes that colour text or clear the screen have digits in them, as in `ESC[2J`.
fn without_terminal_codes(output: &str) -> String {
    let mut parts = output.split("\x1b[");
    let first = parts.next();
    first
        .into_iter()
        .chain(parts.map(|part| part.trim_start_matches(|c| is_digit(c) || c == ';' || c == '?')))
        .collect()
}

/// Whether the last number of `line` is written as in `167,0`.
fn ends_in_comma_zero(line: &str) -> bool {
    let to_last_digit = line.trim_end_matches(|c| !is_digit(c));
    to_last_digit.strip_suffix(",0").is_some_and(|before| {
        before.ends_with(is_digit) && !before.trim_end_matches(|c| is_digit(c) || c == '.').ends_with(',')
    })
}

/// How an output writes its numbers.
#[derive(Clone, Copy)]
struct Style {
    has_thousands: bool,
    /// Whether `300,0` is one number. It is two unless every line ends that way, since 0 is often an answer.
    has_decimal_comma: bool,
}

/// A number as it was printed.
struct Number<'a> {
    /// With any separators of thousands.
    whole: &'a str,
    decimals: &'a str,
}

impl Style {
    fn numbers(self, mut line: &str) -> impl Iterator<Item = Number<'_>> {
        std::iter::from_fn(move || {
            let (whole, rest) = self.split_whole(&line[first_digit(line)?..]);
            let (decimals, rest) = self.split_decimals(rest).unwrap_or(("", rest));
            line = rest;
            Some(Number { whole, decimals })
        })
    }

    fn split_whole(self, text: &str) -> (&str, &str) {
        let (first, mut rest) = split_digits(text);
        let may_have_thousands = self.has_thousands && first.len() <= 3 && !first.starts_with('0');
        if let Some(separator) =
            rest.chars().next().filter(|c| may_have_thousands && THOUSANDS_SEPARATORS.contains(c))
        {
            while let Some((_, after)) =
                rest.strip_prefix(separator).map(split_digits).filter(|(it, _)| it.len() == 3)
            {
                rest = after;
            }
        }
        text.split_at(text.len() - rest.len())
    }

    /// `text` is what follows a whole number.
    fn split_decimals(self, text: &str) -> Option<(&str, &str)> {
        let (decimals, rest) = split_digits(text.strip_prefix(['.', ','])?);
        let are_zeros = decimals.bytes().all(|digit| digit == b'0');
        let is_fraction =
            text.starts_with('.') || are_zeros && (self.has_decimal_comma || decimals.len() > 1);
        is_fraction.then_some((decimals, rest))
    }
}

impl Number<'_> {
    /// With no separators, and no zeros that say nothing.
    fn plain(&self) -> String {
        let whole = Some(self.whole.trim_start_matches('0')).filter(|whole| !whole.is_empty()).unwrap_or("0");
        let decimals = self.decimals.trim_end_matches('0');
        let point = (!decimals.is_empty()).then_some('.');
        let mut characters = whole.chars().filter(|&c| is_digit(c)).chain(point).chain(decimals.chars());
        let mut plain: String = characters.by_ref().take(LONGEST_NUMBER).collect();
        plain.extend(characters.next().map(|_| '…'));
        plain
    }
}

fn write_answer(numbers: &[Number]) -> String {
    numbers.iter().map(Number::plain).collect::<Vec<_>>().join(" ")
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

fn first_digit(text: &str) -> Option<usize> {
    text.bytes().position(|byte| byte.is_ascii_digit())
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}
