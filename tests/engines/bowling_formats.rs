//! No-tap games, the least that a game can end on, and the pins that a second ball leaves.

use recreo::bowling::*;

fn no_tap(line: &str) -> Result<Game, Cause> {
    let (_, entry) = read_card_line(line, Format::NoTap).map_err(|error| error.cause)?;
    Ok(entry.game().unwrap().clone())
}

fn leave(pins: &[u8]) -> Leave {
    pins.iter().fold(Leave::default(), |leave, &pin| leave.toggled(pin))
}

#[test]
fn no_tap_gives_a_strike_for_nine_at_each_new_rack_and_nowhere_else() {
    let tenth = |balls: &str| no_tap(&format!("{}{balls}", "0 0 ".repeat(9))).unwrap().total();
    assert_eq!(["9 9 9", "8 2 9", "9 0 9", "0 9"].map(tenth), [30, 20, 19, 9]);
    assert_eq!(no_tap("9|F9|-9|81").unwrap().to_string(), "X|F9|-9|81");
    assert_eq!(no_tap("9-|X"), Err(Cause::LongFrame));
}

#[test]
fn a_correction_on_a_no_tap_game_follows_its_format() {
    let Ok(Correction::Done(game)) = no_tap("72|81").unwrap().correct(0, &[Ball::Pins(9)]) else { panic!() };
    assert_eq!((&*game.to_string(), game.format()), ("X|81", Format::NoTap));
}

#[test]
fn the_worst_possible_score_counts_every_pin_so_far() {
    let worst = |line: &str| line.parse::<Game>().unwrap().worst_possible();
    assert_eq!(["", "9", "X|X", "7/|4", "X|7/|9-|X|-8|8/|-6|X|X|X||81"].map(worst), [0, 9, 30, 18, 167]);
}

#[test]
fn a_second_ball_leaves_only_pins_that_stood_and_as_many_as_it_missed() {
    let mut game = Game::default();
    for ball in [Ball::Leaving(leave(&[7, 10])), Ball::Pins(1), Ball::Pins(8), Ball::Pins(2), Ball::Pins(9)] {
        game.bowl(ball).unwrap();
    }
    for (frame, pins) in [(0, &[5][..]), (0, &[7, 10]), (1, &[]), (2, &[5]), (10, &[5])] {
        assert!(!game.note_missed(frame, leave(pins)), "{frame} {pins:?}");
    }
    assert!(game.note_missed(0, leave(&[7])));
    let missed_after = |index, pins| match game.correct(index, &[Ball::Pins(pins)]) {
        Ok(Correction::Done(corrected)) => corrected.missed(0),
        other => panic!("{other:?}"),
    };
    assert_eq!([missed_after(2, 7), missed_after(1, 0)], [Some(leave(&[7])), None]);
}
