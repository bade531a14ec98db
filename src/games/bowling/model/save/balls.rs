//! A game as its balls, between commas. The usual notation won't do, since it can't say which pins stood.

use recreo::bowling::{Ball, Game, Leave};

pub fn write(game: &Game) -> String {
    let balls = game.throws().iter().map(|throw| match throw.ball {
        Ball::Pins(pins) => pins.to_string(),
        Ball::Foul => "F".into(),
        Ball::Split(pins) => format!("S{pins}"),
        Ball::Leaving(leave) => format!("L{}", leave.bits()),
    });
    balls.collect::<Vec<_>>().join(",")
}

pub fn read(text: &str) -> Option<Game> {
    let mut game = Game::default();
    for ball in text.split_terminator(',') {
        let ball = match ball.split_at_checked(1)? {
            ("F", "") => Ball::Foul,
            ("S", pins) => Ball::Split(pins.parse().ok()?),
            ("L", bits) => Ball::Leaving(Leave::from_bits(bits.parse().ok()?)?),
            _ => Ball::Pins(ball.parse().ok()?),
        };
        game.bowl(ball).ok()?;
    }
    Some(game)
}
