//! A game whose frames or balls are in cells of their own.

use recreo::bowling::notation::read_balls;
use recreo::bowling::{FRAMES, Format, LineError};

use super::{Role, cell};
use crate::games::bowling::reader::MOST_BALLS;
use crate::games::bowling::reader::lines::balls;
use crate::games::bowling::reader::row::{Found, Play};

/// What stands in the text of a game for a frame that is empty in the middle of it.
const MISSING: &str = "?";

/// A game as one text, and how that reads. An error's place is in the text.
pub(super) type WrittenGame = (String, Result<Found, LineError>);

/// `frames` has the cells of each, which are frames or balls as `role` says. `None` if all are empty.
pub(super) fn read_frames(frames: &[Vec<&str>], role: Role, format: Format) -> Option<WrittenGame> {
    let last = frames.iter().rposition(|cells| cells.iter().any(|cell| !cell.is_empty()))?;
    let frames = &frames[..=last];
    Some(if role == Role::Ball { of_balls(frames, format) } else { of_marks(frames, format) })
}

/// One ball a cell. With a cell for every ball that a game could have, some only fill a place.
pub(super) fn read_ball_list(cells: &[&str], format: Format) -> Option<WrittenGame> {
    let balls: Vec<_> = cells.iter().filter(|cell| !cell.is_empty()).map(|cell| cell::ball(cell)).collect();
    let list = Some(balls.join(", ")).filter(|list| !list.is_empty())?;
    let found = balls::read(&list, format);
    let as_list = (list, found);
    if is_whole(&as_list) || cells.len() != MOST_BALLS {
        return Some(as_list);
    }
    let (first_nine, tenth) = cells.split_at(2 * (FRAMES - 1));
    let frames: Vec<_> = first_nine.chunks(2).chain([tenth]).map(<[_]>::to_vec).collect();
    read_frames(&frames, Role::Ball, format).filter(is_whole).or(Some(as_list))
}

fn of_balls(frames: &[Vec<&str>], format: Format) -> WrittenGame {
    let mut text = String::new();
    for cells in frames {
        let balls: Vec<_> =
            cells.iter().filter(|cell| !cell.is_empty()).map(|cell| cell::ball(cell)).collect();
        text.extend(["[", &if balls.is_empty() { MISSING.into() } else { balls.join(" ") }, "] "]);
    }
    text.pop();
    let found = balls::read_bracketed(&text, format);
    (text, found)
}

/// In a tenth frame, `7/2` is a spare and its bonus. It is two balls only if that is what finishes the game, or if
/// the other frames are written so.
fn of_marks(frames: &[Vec<&str>], format: Format) -> WrittenGame {
    let has_counts = frames.iter().take(FRAMES - 1).flatten().any(|cell| cell::has_pin_counts(cell));
    let read = |is_tenth_counts: bool| {
        let marks = |(index, cells): (usize, &Vec<&str>)| {
            let is_tenth = index >= FRAMES - 1;
            let is_counts = if is_tenth { is_tenth_counts } else { has_counts };
            let one = |cell: &&str| {
                is_counts
                    .then(|| cell::frame_as_counts(cell, is_tenth))
                    .flatten()
                    .unwrap_or_else(|| cell::frame_as_marks(cell))
            };
            Some(cells.iter().map(one).collect::<String>())
                .filter(|marks| !marks.is_empty() || is_tenth)
                .unwrap_or(MISSING.into())
        };
        let text = frames.iter().enumerate().map(marks).collect::<Vec<_>>().join("|");
        // The bar keeps a first frame that stands alone from being a count of pins.
        let text = if frames.len() == 1 { format!("|{text}") } else { text };
        let found = read_balls(&text, format).map(|game| Found::of(Play::Balls(game)));
        (text, found)
    };
    let likelier = read(has_counts);
    if is_whole(&likelier) { likelier } else { Some(read(!has_counts)).filter(is_whole).unwrap_or(likelier) }
}

fn is_whole((_, found): &WrittenGame) -> bool {
    found.as_ref().is_ok_and(|found| found.play.is_finished())
}
