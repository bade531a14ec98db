//! What follows a name: the ways of writing one game's balls and its total.

use recreo::bowling::notation::{find_total, read_ball, read_balls};
use recreo::bowling::{Ball, Cause, FRAMES, Format, Game, Lane, LineError, PINS};

use crate::games::bowling::reader::row::{Found, Play};
use crate::games::bowling::reader::words::{Piece, is_number, overwrite};

type Reading = Result<Game, LineError>;

/// What programs write for a ball that was not bowled.
const NO_BALL: [&str; 4] = ["null", "none", "nil", "nan"];

/// `text` with the same things spelled one way, each in its place.
pub fn tidied(text: &str) -> String {
    let mut tidy = text.replace('{', "[").replace('}', "]");
    // A split, such as `(8)`, keeps its parentheses.
    for (close, _) in text.match_indices(')') {
        let opening = text[..close].rfind(['(', ')']).filter(|&open| text[open..].starts_with('('));
        if let Some(open) = opening.filter(|open| close - open > 2) {
            overwrite(&mut tidy, open..open + 1, "[");
            overwrite(&mut tidy, close..close + 1, "]");
        }
    }
    if tidy.trim_start().starts_with("([") {
        tidy = tidy.replace('(', "[").replace(')', "]");
    }
    for arrow in ["=>", "->", "→"] {
        if let Some(start) = text.rfind(arrow) {
            overwrite(&mut tidy, start..start + arrow.len(), "=");
        }
    }
    // Between semicolons or tabs, a comma in the last cell is a decimal one: `167,0`.
    let last_cell = text.rfind([';', '\t']).map_or(text.len(), |end| end + 1);
    let has_decimal_comma = text[last_cell..]
        .split_once(',')
        .is_some_and(|(whole, _)| whole.trim().parse::<u16>().is_ok_and(|whole| whole > PINS.into()));
    let is_point = |&(at, point): &(usize, &str)| point == "." || has_decimal_comma && at > last_cell;
    for (at, _) in text.match_indices(['.', ',']).filter(is_point) {
        let decimals = text[at + 1..].split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        if text[..at].ends_with(|c: char| c.is_ascii_digit()) && decimals.parse() == Ok(0) {
            overwrite(&mut tidy, at..at + 1 + decimals.len(), "");
        }
    }
    tidy
}

/// `text` has been [`tidied`].
pub fn read_with_total(text: &str, format: Format) -> Result<Found, LineError> {
    if let Some(total) = find_total(text) {
        let found = read(&text[..total.balls_end], format)?;
        if total.is_certain || found.play.is_finished() {
            return Ok(found.with_total(&text[total.place]));
        }
    }
    read(text, format)
}

/// Frames in brackets; else the engine's notation; else a list, a padded list or hyphens, in that order.
pub fn read(text: &str, format: Format) -> Result<Found, LineError> {
    if let Some(frames) = frames_in_brackets(text) {
        return read_frames(&frames, format).map(|game| Found::of(Play::Balls(game)));
    }
    let mut game = read_balls(text, format);
    let items = balls_in(Piece::whole(text));
    if let Some(items) = items.as_ref().filter(|_| game.is_err()) {
        // Without a `10`, the engine's reason is the better one: in `- X 7`, a frame is short of a ball.
        let has_ten = items.iter().any(|item| item.text == "10");
        let list = read_list(items, format);
        if has_ten || list.as_ref().is_ok_and(Game::is_finished) {
            game = list;
        }
    }
    let padded = items.and_then(|items| padded_list(&items, format));
    let (game, other) = match (game, padded) {
        (Ok(game), padded) if game.is_finished() => (game, padded),
        (_, Some(padded)) => (padded, None),
        (Ok(game), None) => (game, None),
        (Err(error), None) => (hyphenated(text, format).ok_or(error)?, None),
    };
    let other_score = other.map(|other| other.total()).filter(|&score| score != game.total());
    Ok(Found { other_score, ..Found::of(Play::Balls(game)) })
}

/// Each frame in brackets of its own, as in `[10] [7 3]`, whatever its items are.
pub fn read_bracketed(text: &str, format: Format) -> Result<Found, LineError> {
    let frames: Vec<_> =
        Piece::whole(text).split(|c| c == ']').map(Piece::items).filter(|items| !items.is_empty()).collect();
    read_frames(&frames, format).map(|game| Found::of(Play::Balls(game)))
}

/// One ball an item.
pub fn read_list(items: &[Piece], format: Format) -> Reading {
    let mut game = Game::new(format);
    items.iter().try_for_each(|&item| bowl(&mut game, item)).map(|()| game)
}

pub fn is_ball(text: &str) -> bool {
    match read_ball(text, Lane::default()) {
        Ok(ball) if is_number(text) => text.len() == 1 || text.len() == 2 && ball.pins() == PINS,
        ball => ball != Err(Cause::UnknownMark),
    }
}

/// The items of `list`, if each is one ball.
fn balls_in(list: Piece) -> Option<Vec<Piece>> {
    let is_bowled = |item: &Piece| !NO_BALL.iter().any(|word| word.eq_ignore_ascii_case(item.text));
    list.items().into_iter().filter(is_bowled).map(|item| is_ball(item.text).then_some(item)).collect()
}

/// `[[10, 0], [7, 3]]`, or `[10] [7, 3]`.
fn frames_in_brackets(text: &str) -> Option<Vec<Vec<Piece<'_>>>> {
    let is_nested = text.split_once('[')?.1.trim_start().starts_with('[');
    let groups = Piece::whole(text).split(|c| matches!(c, '[' | ']'));
    let mut frames = groups.map(balls_in).collect::<Option<Vec<_>>>()?;
    frames.retain(|frame| !frame.is_empty());
    // A whole game may be one item of a list of games.
    (frames.len() > 1 || is_nested && frames.first()?.len() <= 3).then_some(frames)
}

/// A whole game with two items to a frame, since each strike has a `0` after it.
fn padded_list(items: &[Piece], format: Format) -> Option<Game> {
    let frames: Vec<_> = items.chunks(2).map(<[Piece]>::to_vec).collect();
    let game = whole(read_frames(&frames, format))?;
    frames[..FRAMES - 1].iter().any(|frame| is_strike(frame[0])).then_some(game)
}

/// A miss after a frame's last ball only fills a place. Bonus balls may come as further frames.
fn read_frames(frames: &[Vec<Piece>], format: Format) -> Reading {
    let mut game = Game::new(format);
    let (first_nine, tenth) = frames.split_at(frames.len().min(FRAMES - 1));
    for (index, frame) in first_nine.iter().enumerate() {
        for &item in frame {
            if game.lane().frame() == index {
                bowl(&mut game, item)?;
            } else if !is_miss(item) {
                return Err(LineError { frame: index + 1, place: item.place(), cause: Cause::LongFrame });
            }
        }
        if game.lane().frame() == index && index + 1 < frames.len() {
            return Err(LineError { frame: index + 1, place: frame[0].place(), cause: Cause::ShortFrame });
        }
    }
    let finish = |items: Vec<Piece>| {
        let mut game = game.clone();
        for item in items {
            if !(game.is_finished() && is_miss(item)) {
                bowl(&mut game, item)?;
            }
        }
        Ok(game)
    };
    // In `[10, 0], [7, 2]` the 0 fills a place, and in `[10, 0], [7]` it is a ball.
    let without_fillers = tenth.iter().enumerate().flat_map(|(index, frame)| match frame[..] {
        [first, second] if index + 1 < tenth.len() && is_strike(first) && is_miss(second) => &frame[..1],
        _ => frame,
    });
    whole(finish(without_fillers.copied().collect())).map_or_else(|| finish(tenth.concat()), Ok)
}

fn bowl(game: &mut Game, item: Piece) -> Result<(), LineError> {
    let bowled = read_ball(item.text, game.lane()).and_then(|ball| Ok(game.bowl(ball)?));
    bowled.map_err(|cause| LineError::at(game, item.place(), cause))
}

fn is_strike(item: Piece) -> bool {
    read_ball(item.text, Lane::default()) == Ok(Ball::Pins(PINS))
}

fn is_miss(item: Piece) -> bool {
    read_ball(item.text, Lane::default()) == Ok(Ball::Pins(0))
}

/// A whole game with hyphens for bars: `X-7/-90-…`.
fn hyphenated(text: &str, format: Format) -> Option<Game> {
    const HYPHENS: [char; 4] = ['-', '‐', '‑', '–'];
    text.contains(HYPHENS).then(|| whole(read_balls(&text.replace(HYPHENS, "|"), format)))?
}

fn whole(reading: Reading) -> Option<Game> {
    reading.ok().filter(Game::is_finished)
}
