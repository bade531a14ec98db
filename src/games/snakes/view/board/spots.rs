//! Where tokens stand, and how they get from one place to the next.

use std::f32::consts::PI;

use recreo::snakes::{Board, Jump};

use super::geometry::{self, CELL, LAWN, Point, SKY, between};
use super::routes::{is_level, route};
use super::track::Track;
use crate::games::snakes::model::{Match, MoveStep};
use crate::play::Turn;

/// The room that a token takes on a cloud.
const CLOUD_SEAT: f32 = 50.0;
/// The size of a token inside a snake.
const SWALLOWED: f32 = 48.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub centre: Point,
    pub size: f32,
    /// Clockwise, in degrees.
    pub tilt: f32,
}

/// A position past the goal that a token has reached. Its number is at its left end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cloud {
    pub number: u32,
    pub left: f32,
    pub width: f32,
}

/// The clouds go on from the goal like one more row of squares, and close up if they don't fit.
pub fn clouds(board: &Board, positions: &[u32]) -> Vec<Cloud> {
    let next_after = |last: &u32| positions.iter().copied().filter(|position| position > last).min();
    let numbers: Vec<_> = std::iter::successors(next_after(&board.goal()), next_after).collect();
    let width_of = |&number: &u32| {
        let tokens = positions.iter().filter(|&&position| position == number).count();
        (if number < 100 { 50.0 } else { 70.0 }) + tokens as f32 * CLOUD_SEAT
    };
    let (mut taken, mut to_come) = (0.0, numbers.iter().map(width_of).sum::<f32>());
    let place = |&number: &u32| {
        let (width, sky) = (width_of(&number), geometry::width(board));
        let along = ((number - board.goal() - 1) as f32 * CELL).min(sky - to_come).max(taken);
        (taken, to_come) = (along + width, to_come - width);
        Cloud { number, left: if board.side().is_multiple_of(2) { along } else { sky - taken }, width }
    };
    numbers.iter().map(place).collect()
}

/// Tokens on one square shrink and spread out, so that all stay visible.
fn standing(board: &Board, positions: &[u32], seat: usize) -> Spot {
    let position = positions[seat];
    let sharing = positions.iter().filter(|&&other| other == position).count();
    let rank = positions[..seat].iter().filter(|&&other| other == position).count();
    let cloud = clouds(board, positions).into_iter().find(|cloud| cloud.number == position);
    let (centre, size) = if position == 0 {
        ((48.0 + seat as f32 * 82.0, geometry::width(board) + LAWN / 2.0), 82.0)
    } else if let Some(Cloud { left, width, .. }) = cloud {
        ((left + width - (sharing - rank) as f32 * CLOUD_SEAT + CLOUD_SEAT / 2.0, -SKY / 2.0), 56.0)
    } else {
        let (place, size) = match sharing {
            1 => ((56.0, 55.0), 86.0),
            2 => ([(28.0, 66.0), (74.0, 54.0)][rank], 62.0),
            _ => ([(76.0, 28.0), (76.0, 74.0), (24.0, 76.0), (42.0, 46.0)][rank], 50.0),
        };
        (geometry::within(board, position, place), size)
    };
    Spot { centre, size, tilt: 0.0 }
}

/// The seat whose token is on the move.
pub fn traveller(turn: &Turn<Match>) -> Option<usize> {
    match turn.step? {
        MoveStep::Bump(seat) => Some(seat),
        MoveStep::Tossing
        | MoveStep::Tossed
        | MoveStep::Tumbling
        | MoveStep::Picking
        | MoveStep::Counting => None,
        _ => turn.last_move().map(|last| last.seat),
    }
}

/// Each token's spot, `progress` of the way through the turn's step.
pub fn spots(turn: &Turn<Match>, progress: f32) -> Vec<Spot> {
    let (board, [before, after]) = (turn.shown.setup().rules.board(), turn.positions());
    let snake = || {
        turn.last_move().map(|last| route(board, Jump { from: last.landed, to: last.to })).unwrap_or_default()
    };
    let spot = |seat| {
        let ends = [standing(board, &before, seat), standing(board, &after, seat)];
        match turn.step.filter(|_| traveller(turn) == Some(seat)) {
            Some(MoveStep::Hop { .. }) => leap(ends, progress, 46.0),
            Some(MoveStep::Bump(_)) => Spot { tilt: -720.0 * progress, ..leap(ends, progress, 150.0) },
            Some(MoveStep::Climb(jump)) => climb(ends, board, jump, progress),
            Some(MoveStep::Gulp(_)) => gulp(ends[0], snake()[0], progress),
            Some(MoveStep::Slide(jump)) => slide(&Track::of(board, jump), progress),
            Some(MoveStep::Pop(_)) => pop(snake().pop().unwrap_or_default(), ends[1], progress),
            _ => glide(ends, progress),
        }
    };
    (0..before.len()).map(spot).collect()
}

/// From 0 to 1, starting and stopping gently.
pub fn eased(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

fn glide([from, to]: [Spot; 2], share: f32) -> Spot {
    Spot {
        centre: between(from.centre, to.centre, share),
        size: from.size + (to.size - from.size) * share,
        tilt: 0.0,
    }
}

fn leap(ends: [Spot; 2], progress: f32, height: f32) -> Spot {
    let (Spot { centre: (x, y), size, .. }, rise) = (glide(ends, progress), (PI * progress).sin());
    let lean = (ends[1].centre.0 - ends[0].centre.0).clamp(-CELL, CELL) / 10.0;
    Spot { centre: (x, y - height * rise), size: size * (1.0 + rise / 8.0), tilt: lean * rise }
}

/// Rung by rung. The first and last steps join the ladder to the token's own spots.
fn climb(ends: [Spot; 2], board: &Board, jump: Jump, progress: f32) -> Spot {
    let track = Track::of(board, jump);
    let (rungs, climbed) = (f32::from(track.rungs()), progress * f32::from(track.rungs()));
    let share = (climbed.floor() + eased(climbed.fract())) / rungs;
    let hold = (share.min(1.0 - share) * track.length() / 40.0).min(1.0);
    let ((x, y), lift) = (track.at(share), if is_level(board, jump) { 42.0 } else { 16.0 });
    let centre = between(glide(ends, share.round()).centre, (x, y - lift), hold);
    Spot { centre, tilt: 9.0 * (PI * climbed).sin(), ..glide(ends, share) }
}

/// It jumps with surprise, and tumbles into the mouth.
fn gulp(own: Spot, mouth: Point, progress: f32) -> Spot {
    const IN_THE_AIR: f32 = 0.7;
    let (flown, sunk) =
        ((progress / IN_THE_AIR).min(1.0), (progress - IN_THE_AIR).max(0.0) / (1.0 - IN_THE_AIR));
    let (x, y) = between(own.centre, (mouth.0, mouth.1 + 14.0 * (1.0 - sunk)), flown);
    let size = own.size * (1.0 - 0.45 * flown) * (1.0 - sunk);
    Spot { centre: (x, y - 80.0 * (PI * flown).sin()), size, tilt: 360.0 * eased(flown) }
}

fn slide(track: &Track, progress: f32) -> Spot {
    let (share, (across, down)) = (eased(progress), track.heading(eased(progress)));
    let size = SWALLOWED * (share * track.length() / 40.0).min(1.0);
    Spot { centre: track.at(share), size, tilt: down.atan2(across).to_degrees() - 90.0 }
}

fn pop(tail: Point, own: Spot, progress: f32) -> Spot {
    let inside = Spot { centre: tail, size: SWALLOWED, tilt: 0.0 };
    Spot { tilt: 360.0 * eased(progress), ..leap([inside, own], progress, 70.0) }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use recreo::snakes::Roll;

    use super::*;
    use crate::games::snakes::model::{Match, RulesChoice, Setup};
    use crate::play::Played;

    #[test]
    fn tokens_that_share_a_position_stay_apart() {
        for (position, sharing) in [0, 12, 66, 98].into_iter().flat_map(|at| [(at, 2), (at, 3), (at, 4)]) {
            let spots: Vec<_> = (0..sharing)
                .map(|seat| standing(&Board::CLASSROOM, &vec![position; sharing], seat))
                .collect();
            for (index, &Spot { centre: (x, y), size, .. }) in spots.iter().enumerate() {
                let is_clear = |other: &Spot| (x - other.centre.0).hypot(y - other.centre.1) >= size * 0.65;
                assert!(spots[..index].iter().all(is_clear), "{position}");
            }
        }
    }

    #[test]
    fn clouds_fit_the_sky_and_no_token_covers_a_number() {
        for (side, past) in (4..=10).flat_map(|side| {
            [[1, 2, 3, 4], [5, 5, 5, 5], [5, 4, 4, 1], [40, 3, 9, 41]].map(|past| (side, past))
        }) {
            let board = Board::new(side, &[]).unwrap();
            let positions = past.map(|past| board.goal() + past);
            for cloud in clouds(&board, &positions) {
                assert!(cloud.left >= 0.0 && cloud.left + cloud.width <= geometry::width(&board));
                let number_width = 20.0 * cloud.number.to_string().len() as f32;
                for Spot { centre: (x, _), size, .. } in (0..4).map(|seat| standing(&board, &positions, seat))
                {
                    assert!(
                        x + size / 2.0 <= cloud.left + 5.0
                            || x - size / 2.0 >= cloud.left + 5.0 + number_width
                    );
                }
            }
        }
    }

    #[test]
    fn a_token_slides_along_the_snake_and_never_leaps_between_steps() {
        let rules = RulesChoice { board: Board::CLASSIC, ..RulesChoice::default() }.rules().unwrap();
        // The first seat climbs from 4 to 14, and then meets the snake on 16.
        let game =
            Match::from_rolls(Setup::default().with_rules(rules), Some(0), &Roll::read_all("422").unwrap());
        let game = Rc::new(game.unwrap());
        let before = Rc::new(game.after(2));
        let centre = |step, progress| spots(&Turn::new(&before, &game, step), progress)[0].centre;
        let steps: Vec<_> = game.steps(&before).into_iter().map(Some).chain([None]).collect();
        for pair in steps.windows(2) {
            let (end, start) = (centre(pair[0], 1.0), centre(pair[1], 0.0));
            assert!((end.0 - start.0).hypot(end.1 - start.1) < 0.1, "{pair:?}");
        }
        let snake = Jump { from: 16, to: 6 };
        assert!(
            (centre(Some(MoveStep::Slide(snake)), 0.4).0 - Track::of(&Board::CLASSIC, snake).at(0.352).0)
                .abs()
                < 0.1
        );
    }
}
