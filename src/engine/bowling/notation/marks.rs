//! Balls written as the marks of a score sheet.

use std::ops::Range;

use super::symbols::{EM_DASH, Symbol, span};
use super::{Cause, LineError};
use crate::bowling::{Ball, BallError, Format, Game, Lane, PINS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token {
    Strike,
    Spare,
    Ball(Ball),
    /// Told apart from other misses because `10` is ambiguous and `1-` is not.
    Zero,
    Unknown,
    Bar,
    DoubleBar,
    Gap,
}

impl Token {
    fn is_mark(self) -> bool {
        !matches!(self, Self::Bar | Self::DoubleBar | Self::Gap)
    }
}

type Placed = (Token, Range<usize>);

pub(super) fn read(symbols: &[Symbol], format: Format) -> Result<Game, LineError> {
    let tokens = tokenize(symbols);
    let first = tokens.iter().position(|(token, _)| *token != Token::Gap);
    let tokens = match first {
        Some(first) if tokens[first].0 == Token::Bar => &tokens[first + 1..],
        _ => &tokens[..],
    };
    if !tokens.iter().any(|(token, _)| *token == Token::Bar) {
        return read_tokens(tokens, false, format);
    }
    // Bars that only come within the tenth mean nothing, so such a line reads as one without bars.
    read_tokens(tokens, true, format).or_else(|error| read_tokens(tokens, false, format).map_err(|_| error))
}

fn tokenize(symbols: &[Symbol]) -> Vec<Placed> {
    let plain: Vec<char> = symbols.iter().map(|symbol| symbol.plain).collect();
    let is_edge = |c: Option<&char>| matches!(c, None | Some(' ' | ',' | '|'));
    let miss = Token::Ball(Ball::Pins(0));
    let mut tokens = Vec::new();
    let mut at = 0;
    while at < plain.len() {
        let (token, length) = match plain[at..] {
            ['|', '|', ..] => (Token::DoubleBar, 2),
            ['|', ..] => (Token::Bar, 1),
            [' ' | ',', ..] => (Token::Gap, 1),
            ['X', ..] => (Token::Strike, 1),
            ['/', ..] => (Token::Spare, 1),
            ['F', ..] => (Token::Ball(Ball::Foul), 1),
            ['0', ..] => (Token::Zero, 1),
            ['-' | EM_DASH, ..] => (miss, 1),
            [pins @ '1'..='9', ..] => (Token::Ball(Ball::Pins(pins as u8 - b'0')), 1),
            [pins @ '①'..='⑧', ..] => (Token::Ball(Ball::Split((pins as u32 - '①' as u32) as u8 + 1)), 1),
            ['(', pins @ '1'..='8', ')', ..] => (Token::Ball(Ball::Split(pins as u8 - b'0')), 3),
            ['(', _, ')', ..] => (Token::Unknown, 3),
            // A split that is still being typed.
            ['('] | ['(', '1'..='8'] => break,
            _ => (Token::Unknown, 1),
        };
        let place = span(&symbols[at..at + length]);
        // Phones turn `--` into an em dash.
        if plain[at] == EM_DASH && is_edge(plain[..at].last()) && is_edge(plain.get(at + 1)) {
            tokens.push((miss, place.clone()));
        }
        tokens.push((token, place));
        at += length;
    }
    tokens
}

/// With `barred`, bars alone say where frames end. Without, a run of marks starts one.
fn read_tokens(tokens: &[Placed], barred: bool, format: Format) -> Result<Game, LineError> {
    let mut game = Game::new(format);
    let mut frames_closed = 0;
    let mut last_mark = 0..0;
    for (index, (token, place)) in tokens.iter().enumerate() {
        let lane = game.lane();
        let refuse = |place: &Range<usize>, cause: Cause| Err(LineError::at(&game, place.clone(), cause));
        let separators_count = !(lane.is_over() || lane.is_tenth() && lane.ball() > 0);
        let ahead = |steps: usize| tokens.get(index + steps).map_or(Token::Gap, |(token, _)| *token);
        let starts_run = index == 0 || !tokens[index - 1].0.is_mark();

        match token {
            Token::Unknown => return refuse(place, Cause::UnknownMark),
            Token::Bar if separators_count && barred && lane.frame() > frames_closed => frames_closed += 1,
            Token::Bar if separators_count => {
                return refuse(if lane.ball() > 0 { &last_mark } else { place }, Cause::ShortFrame);
            }
            Token::DoubleBar if separators_count => return refuse(place, Cause::EarlyBonus),
            Token::Bar | Token::DoubleBar | Token::Gap => {}
            _ if separators_count && barred && lane.frame() > frames_closed => {
                return Err(LineError { frame: lane.frame(), place: place.clone(), cause: Cause::LongFrame });
            }
            _ => {
                let starts_frame = starts_run && (ahead(1).is_mark() || *token == Token::Strike);
                if separators_count && !barred && starts_frame && lane.ball() > 0 {
                    return refuse(&last_mark, Cause::ShortFrame);
                }
                let could_be_ten = lane.is_new_rack() || lane.standing() == PINS && !ahead(2).is_mark();
                let spells_ten = *token == Token::Ball(Ball::Pins(1)) && ahead(1) == Token::Zero;
                if spells_ten && could_be_ten && !lane.is_over() {
                    return refuse(&(place.start..tokens[index + 1].1.end), Cause::AmbiguousTen);
                }
                let bowled = ball_for(*token, lane).and_then(|ball| Ok(game.bowl(ball)?));
                bowled.map_err(|cause| LineError::at(&game, place.clone(), cause))?;
                last_mark = place.clone();
            }
        }
    }
    Ok(game)
}

fn ball_for(token: Token, lane: Lane) -> Result<Ball, Cause> {
    match token {
        _ if lane.is_over() => Err(BallError::GameOver.into()),
        Token::Strike => Ok(Ball::Pins(PINS)),
        Token::Spare if lane.is_new_rack() => Err(Cause::SpareOnFirstBall),
        Token::Spare => Ok(Ball::Pins(lane.standing())),
        Token::Ball(ball) => Ok(ball),
        _ => Ok(Ball::Pins(0)),
    }
}

/// The ball that `symbols` stand for at `lane`, if they are one mark.
pub(super) fn read_one(symbols: &[Symbol], lane: Lane) -> Result<Ball, Cause> {
    match tokenize(symbols)[..] {
        [(token, _)] if token.is_mark() && token != Token::Unknown => ball_for(token, lane),
        _ => Err(Cause::UnknownMark),
    }
}
