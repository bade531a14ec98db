use std::fmt;
use std::sync::LazyLock;

use super::picks::Picks;
use super::{Exercise, Mistake, SnakesEnding};
use crate::snakes::{Board, Game, Jump, Outcome, Roll, Rules};

const ROLLS: usize = 60;
const PLAYERS: usize = 2;

static NO_JUMPS: LazyLock<Board> = LazyLock::new(|| classroom_with(&[]));
static SNAKES_CLIMB: LazyLock<Board> = LazyLock::new(|| {
    let upwards = |Jump { from, to }| Jump { from, to: from + from.abs_diff(to) };
    classroom_with(&Board::CLASSROOM.jumps().into_iter().map(upwards).collect::<Vec<_>>())
});

fn classroom_with(jumps: &[Jump]) -> Board {
    Board::new(Board::CLASSROOM.side(), jumps).expect("the jumps fit the board")
}

/// Sixty rolls for two players. The game ends before they do, under either ending and each mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SnakesCase {
    rolls: Vec<Roll>,
    ending: SnakesEnding,
}

impl SnakesCase {
    /// The game, at its end.
    pub fn game(&self) -> Game {
        self.play(self.ending, None)
    }

    /// The rolls up to the end of the game.
    pub fn played_rolls(&self) -> &[Roll] {
        &self.rolls[..self.game().round() as usize * PLAYERS]
    }

    fn new(rolls: Vec<Roll>, ending: SnakesEnding) -> Option<Self> {
        let case = Self { rolls, ending };
        let leaves_rolls = |game: Game| game.round() as usize * PLAYERS < ROLLS;
        // Under `all`, a game lasts at least as long as under `round`.
        let mut programs = Exercise::Snakes(ending).programs();
        let is_case = case.rolls.len() == ROLLS
            && programs.all(|mistake| leaves_rolls(case.play(SnakesEnding::All, mistake)));
        is_case.then_some(case)
    }

    pub(super) fn read(line: &str, ending: SnakesEnding) -> Option<Self> {
        Self::new(Roll::read_all(line).ok()?, ending)
    }

    pub(super) fn draw(picks: &mut Picks, ending: SnakesEnding) -> Self {
        picks.retry(|picks| {
            Self::new((0..ROLLS).map(|_| Roll::from_index(picks.below(Roll::FACES))).collect(), ending)
        })
    }

    pub(super) fn with_ending(&self, ending: SnakesEnding) -> Self {
        Self { ending, ..self.clone() }
    }

    pub(super) fn answer(&self, mistake: Option<Mistake>) -> String {
        let game = self.play(self.ending, mistake);
        let winner = match game.outcome() {
            Some(Outcome::Winner(seat)) => seat + 1,
            _ if mistake == Some(Mistake::NoTie) => 2,
            _ => 0,
        };
        format!("{winner} {}", game.round())
    }

    fn play(&self, ending: SnakesEnding, mistake: Option<Mistake>) -> Game {
        let (board, ending) = match mistake {
            Some(Mistake::OtherEnding) => (Board::CLASSROOM, ending.other()),
            Some(Mistake::NoJumps) => (*NO_JUMPS, ending),
            Some(Mistake::SnakesClimb) => (*SNAKES_CLIMB, ending),
            Some(Mistake::PastGoal) => (Board::CLASSROOM.with_goal(Board::CLASSROOM.goal() + 1), ending),
            _ => (Board::CLASSROOM, ending),
        };
        let mut game = Game::from(Rules::unchecked(board, ending.into()));
        // The rolls after the end are refused.
        self.rolls.iter().for_each(|&roll| _ = game.play(roll));
        game
    }
}

impl fmt::Display for SnakesCase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let faces: Vec<_> = self.rolls.iter().map(|roll| roll.face().to_string()).collect();
        f.write_str(&faces.join(" "))
    }
}
