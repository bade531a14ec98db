//! Someone else's finished game, which comes in a link and is bowled against on the lane.

use std::fmt;

use recreo::bowling::notation::written_lines;
use recreo::bowling::{Entry, Format, Game, read_card_line};
use recreo::input::Name;

use super::{Refusal, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    name: Name,
    game: Game,
}

impl Challenge {
    /// `None` unless `game` is finished.
    pub fn new(name: Name, game: Game) -> Option<Self> {
        game.is_finished().then_some(Self { name, game })
    }

    /// Reads one line, such as `Ana: X|7/|…`.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let mut lines = written_lines(text);
        let (Some((line, _)), None) = (lines.next(), lines.next()) else { return Err(Refusal::NotOneGame) };
        match read_card_line(line, Format::Standard) {
            Ok((name, Entry::Balls(game))) => Self::new(name, game).ok_or(Refusal::NotOneGame),
            Ok(_) => Err(Refusal::NotOneGame),
            Err(error) => Err(Refusal::Line { found: line[error.place.clone()].into(), error }),
        }
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn signed(&self, name: Name) -> Self {
        Self { name, ..self.clone() }
    }

    /// The game as it stood after this many frames.
    pub fn after_frames(&self, frames: usize) -> Game {
        let mut begun = Game::default();
        for throw in self.game.throws().iter().take_while(|throw| throw.lane.frame() < frames) {
            begun.bowl(throw.ball).expect("the start of a legal game is legal");
        }
        begun
    }
}

/// As [`Challenge::read`] reads it.
impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&text::write_lines(&[(self.name.clone(), Entry::Balls(self.game.clone()))], "")[0])
    }
}
