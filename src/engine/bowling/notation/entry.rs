//! A line of a card, which may have a total alone or an absent bowler in the place of balls.

use super::symbols::{Symbol, scan, span};
use super::{Cause, LineError, balls, name};
use crate::bowling::{Entry, Format, PERFECT, PINS};
use crate::input::Name;

/// How an absent bowler is written, in any letter case.
const ABSENT: [&str; 2] = ["absent", "ausente"];

/// Reads `Ana: X|7/`, `Ana: = 81` or `Ana: absent`. A number that can't be one frame is a total too.
pub fn read_card_line(line: &str, format: Format) -> Result<(Name, Entry), LineError> {
    let (name, start) = name::read(line)?;
    let symbols = scan(line, start);
    let written: Vec<Symbol> = symbols.iter().filter(|symbol| symbol.plain != ' ').cloned().collect();
    let word: String = written.iter().map(|symbol| symbol.plain).collect();
    let is_one_item = !line[span(&written)].contains(char::is_whitespace);
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());

    let entry = match (word.strip_prefix('='), word.parse()) {
        _ if ABSENT.iter().any(|absent| absent.eq_ignore_ascii_case(&word)) => Entry::Absent,
        (Some(total), _) => {
            let total = total.parse().ok().filter(|&pins| is_number(total) && pins <= PERFECT);
            Entry::Total(total.ok_or(LineError {
                frame: 1,
                place: span(&written),
                cause: Cause::NotATotal,
            })?)
        }
        (_, Ok(total)) if is_one_item && is_number(&word) && !word.starts_with('0') && is_no_frame(total) => {
            Entry::Total(total)
        }
        _ => Entry::Balls(balls::read(&symbols, format)?),
    };
    Ok((name, entry))
}

fn is_no_frame(number: u16) -> bool {
    number <= PERFECT && (number >= 100 || number / 10 + number % 10 > PINS.into())
}
