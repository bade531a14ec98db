//! A game as its balls, between commas. The usual notation won't do, since it can't say which pins stood.

use recreo::bowling::{Ball, Format, Game, Leave, Mark};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

const NO_TAP: &str = "N:";

pub fn write(game: &Game) -> String {
    let balls = game.throws().iter().map(|throw| {
        let ball = match throw.ball {
            Ball::Pins(pins) => pins.to_string(),
            Ball::Foul => "F".into(),
            Ball::Split(pins) => format!("S{pins}"),
            Ball::Leaving(leave) => format!("L{}", leave.bits()),
        };
        let is_miss = !throw.lane.is_new_rack() && throw.mark() != Mark::Spare;
        match game.missed(throw.lane.frame()).filter(|_| is_miss) {
            Some(pins) => format!("{ball}>{}", pins.bits()),
            None => ball,
        }
    });
    let format = if game.format() == Format::NoTap { NO_TAP } else { "" };
    format!("{format}{}", balls.collect::<Vec<_>>().join(","))
}

pub fn read(text: &str) -> Option<Game> {
    let (format, text) =
        text.strip_prefix(NO_TAP).map_or((Format::Standard, text), |rest| (Format::NoTap, rest));
    let read_leave = |bits: &str| Leave::from_bits(bits.parse().ok()?);
    let mut game = Game::new(format);
    for written in text.split_terminator(',') {
        let (ball, missed) =
            written.split_once('>').map_or((written, None), |(ball, pins)| (ball, Some(pins)));
        let ball = match ball.split_at_checked(1)? {
            ("F", "") => Ball::Foul,
            ("S", pins) => Ball::Split(pins.parse().ok()?),
            ("L", bits) => Ball::Leaving(read_leave(bits)?),
            _ => Ball::Pins(ball.parse().ok()?),
        };
        let frame = game.lane().frame();
        game.bowl(ball).ok()?;
        if let Some(bits) = missed {
            game.note_missed(frame, read_leave(bits)?).then_some(())?;
        }
    }
    Some(game)
}

/// For `#[serde(with = "balls")]`.
pub fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&write(game))
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
    read(&String::deserialize(deserializer)?).ok_or_else(|| Error::custom("it breaks a rule"))
}
