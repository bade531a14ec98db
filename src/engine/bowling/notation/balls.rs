//! What follows the name: a pin list or marks, and perhaps a total.

use super::symbols::{Symbol, span};
use super::{Cause, LineError, marks};
use crate::bowling::{Ball, Format, Game, PINS};
use crate::input::digits_value;

pub(super) fn read(symbols: &[Symbol], format: Format) -> Result<Game, LineError> {
    let Some(total) = Total::ending(symbols) else {
        return read_balls(symbols, format);
    };
    let game = read_balls(total.balls, format)?;
    if !total.is_certain && !game.is_finished() {
        return read_balls(symbols, format);
    }
    let score = game.total();
    if value(total.digits) != u64::from(score) {
        return Err(LineError::at(&game, span(total.digits), Cause::WrongTotal { score }));
    }
    Ok(game)
}

/// A number at the end of a line that may be its total.
pub(super) struct Total<'a> {
    pub(super) balls: &'a [Symbol],
    pub(super) digits: &'a [Symbol],
    /// It follows a sign or two empty cells, so it is a total even if the game is unfinished.
    pub(super) is_certain: bool,
}

impl<'a> Total<'a> {
    pub(super) fn ending(symbols: &'a [Symbol]) -> Option<Self> {
        let (written, _) = split_tail(symbols, |c| matches!(c, ' ' | ',' | '|'));
        let (before, digits) = split_tail(written, |c| c.is_ascii_digit());
        let (balls, gap) = split_tail(before, |c| matches!(c, ' ' | ',' | '='));
        let count = |plain: char| gap.iter().filter(|symbol| symbol.plain == plain).count();
        let set_apart = !gap.is_empty() || balls.last().is_some_and(|symbol| symbol.plain == '|');
        let after_sign = count('=') == 1 && !digits.is_empty();
        let over_ten = value(digits) > u64::from(PINS) && count('=') == 0;
        let is_certain = after_sign || count(',') > 2;
        (after_sign || set_apart && over_ten).then_some(Self { balls, digits, is_certain })
    }
}

/// Splits off the longest ending whose symbols all pass `test`.
fn split_tail(symbols: &[Symbol], test: fn(char) -> bool) -> (&[Symbol], &[Symbol]) {
    symbols.split_at(symbols.iter().rposition(|symbol| !test(symbol.plain)).map_or(0, |last| last + 1))
}

fn value(digits: &[Symbol]) -> u64 {
    digits_value(digits.iter().map(|symbol| symbol.plain))
}

pub(super) fn read_balls(symbols: &[Symbol], format: Format) -> Result<Game, LineError> {
    let cells = symbols.split(|symbol| matches!(symbol.plain, ' ' | ','));
    let items: Vec<&[Symbol]> = cells.filter(|item| !item.is_empty()).collect();
    if !is_pin_list(&items) {
        return marks::read(symbols, format);
    }
    let mut game = Game::new(format);
    for item in items {
        let pins = u8::try_from(value(item)).unwrap_or(u8::MAX);
        game.bowl(Ball::Pins(pins)).map_err(|error| LineError::at(&game, span(item), error))?;
    }
    Ok(game)
}

fn is_pin_list(items: &[&[Symbol]]) -> bool {
    let is_pin_count =
        |item: &&[Symbol]| item.len() == 1 || item.len() == 2 && value(item) == u64::from(PINS);
    items.iter().all(|item| item.iter().all(|symbol| symbol.plain.is_ascii_digit()))
        && (items.iter().all(is_pin_count) || items.iter().rev().skip(1).any(|item| item.len() == 1))
}
