//! How a move is shown: the coin, the die, the hops, and then any jump or bump.

use std::rc::Rc;

use recreo::snakes::{Jump, Move};

use super::Match;
use crate::play::sound::{self, Sound};
use crate::play::{Played, Turn};

/// A note higher for each square counted.
const HOPS: [&[u16]; 6] = [&[523], &[587], &[659], &[698], &[784], &[880]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveStep {
    Tossing,
    Tossed,
    Tumbling,
    /// The player is to find the square that the roll leads to.
    Counting,
    Hop {
        from: u32,
        to: u32,
    },
    /// A pause on this square, so that the reason for the jump is seen.
    Rest(u32),
    Climb(Jump),
    Slide(Jump),
    /// This seat goes back to the start.
    Bump(usize),
}

/// What the main button does. It is one button throughout, so that it keeps the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MainButton {
    Roll,
    /// Goes to the end of the move that is being shown.
    Skip,
    /// The computer is about to roll, or the game is over.
    Nothing,
    HelpCount,
    MoveToken,
    EndReplay,
    Stop,
}

/// What the page is doing with a game, besides showing its moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Activity {
    pub is_replaying: bool,
    pub is_playing_out: bool,
    /// The page will make the next move by itself.
    pub is_move_due: bool,
    /// The squares have been counted for the player who is counting.
    pub has_helped: bool,
}

impl Played for Match {
    type Step = MoveStep;

    fn steps(&self, before: &Self) -> Vec<MoveStep> {
        let Some((last, _)) = self.moves().split_last().filter(|&(_, earlier)| earlier == before.moves())
        else {
            return Vec::new();
        };
        let is_tossed = before.moves().is_empty() && self.was_tossed;
        let mut steps = if is_tossed { vec![MoveStep::Tossing, MoveStep::Tossed] } else { Vec::new() };
        steps.push(MoveStep::Tumbling);

        let (rules, player) = (&self.setup().rules, &self.setup().players[last.seat]);
        let path = rules.path(last.from, last.roll);
        let has_square_to_tap = path.first().is_some_and(|&next| next <= rules.board().goal());
        if player.counts && !player.is_computer && has_square_to_tap {
            steps.push(MoveStep::Counting);
        }
        let starts = [last.from].into_iter().chain(path.iter().copied());
        steps.extend(starts.zip(&path).map(|(from, &to)| MoveStep::Hop { from, to }));
        if last.to != last.landed {
            let travel = if last.to > last.landed { MoveStep::Climb } else { MoveStep::Slide };
            steps.extend([MoveStep::Rest(last.landed), travel(Jump { from: last.landed, to: last.to })]);
        }
        steps.extend(last.bumped.map(MoveStep::Bump));
        steps
    }

    fn shown_at(self: &Rc<Self>, step: MoveStep, before: &Rc<Self>) -> Rc<Self> {
        match step {
            MoveStep::Tossing => self.before_draw().into(),
            // The first roll also settles who starts, which shows before the die does.
            _ if before.moves().is_empty() => self.after(0).into(),
            _ => before.clone(),
        }
    }

    fn waits_at(step: MoveStep) -> bool {
        step == MoveStep::Counting
    }

    fn sound(&self, step: MoveStep) -> Option<Sound> {
        Some(Sound::Tune(match step {
            MoveStep::Tossed | MoveStep::Rest(_) => return None,
            MoveStep::Tossing | MoveStep::Tumbling => &[220, 260, 200],
            MoveStep::Counting => &[659, 880],
            MoveStep::Hop { from, .. } => HOPS.get(from.abs_diff(self.moves().last()?.from) as usize)?,
            MoveStep::Climb(_) => &[523, 587, 659, 784, 880, 1047],
            MoveStep::Slide(_) => &[784, 698, 622, 523, 466, 392, 311, 262],
            MoveStep::Bump(_) => &[147, 440, 330, 220],
        }))
    }

    fn closing_sound(&self, _: MoveStep) -> Option<Sound> {
        Some(if self.is_over() { sound::FANFARE } else { sound::TICK })
    }

    fn has_computer(&self) -> bool {
        self.setup().players.iter().any(|player| player.is_computer)
    }

    fn is_computers_turn(&self) -> bool {
        self.turn().is_some_and(|seat| self.setup().players[seat].is_computer)
    }
}

impl Turn<Match> {
    /// The move that is being shown, or else the last one.
    pub fn last_move(&self) -> Option<Move> {
        self.latest.moves().last().copied()
    }

    /// The same, once its die has come to rest.
    pub fn rolled(&self) -> Option<Move> {
        let is_rolling = matches!(self.step, Some(MoveStep::Tossing | MoveStep::Tossed | MoveStep::Tumbling));
        self.last_move().filter(|_| !is_rolling)
    }

    /// Where the tokens are as this step begins, and as it ends.
    pub fn positions(&self) -> [Vec<u32>; 2] {
        let mut positions = [(); 2].map(|()| self.shown.game().positions().to_vec());
        let Some((step, last)) = self.step.zip(self.last_move()) else { return positions };
        let [before, after] = &mut positions;
        (before[last.seat], after[last.seat]) = match step {
            MoveStep::Tossing | MoveStep::Tossed | MoveStep::Tumbling | MoveStep::Counting => {
                (last.from, last.from)
            }
            MoveStep::Hop { from, to }
            | MoveStep::Climb(Jump { from, to })
            | MoveStep::Slide(Jump { from, to }) => (from, to),
            MoveStep::Rest(square) => (square, square),
            MoveStep::Bump(seat) => {
                after[seat] = 0;
                (last.to, last.to)
            }
        };
        positions
    }

    /// While a player counts, the squares to count along. Past the goal there are none to tap.
    pub fn squares_to_count(&self) -> Vec<u32> {
        let rules = &self.shown.setup().rules;
        let counted = self.last_move().filter(|_| self.step == Some(MoveStep::Counting));
        let path = counted.into_iter().flat_map(|last| rules.path(last.from, last.roll));
        path.filter(|&square| square <= rules.board().goal()).collect()
    }

    pub fn main_button(&self, activity: Activity) -> MainButton {
        match self.step {
            _ if activity.is_replaying => MainButton::EndReplay,
            _ if activity.is_playing_out => MainButton::Stop,
            Some(MoveStep::Counting) if activity.has_helped => MainButton::MoveToken,
            Some(MoveStep::Counting) => MainButton::HelpCount,
            Some(_) => MainButton::Skip,
            None if activity.is_move_due || self.latest.is_over() => MainButton::Nothing,
            None => MainButton::Roll,
        }
    }
}
