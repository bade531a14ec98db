//! How a move is shown: the coin, the dice, the hops, and then any jump or bump.

use std::rc::Rc;

use recreo::snakes::{Jump, Move, Roll};

use super::{Match, Throw};
use crate::play::sound::{self, Sound};
use crate::play::{Played, Turn};

/// A note higher for each square counted, from 0.
pub fn counting_note(place: usize) -> Option<Sound> {
    const NOTES: [&[u16]; 6] = [&[523], &[587], &[659], &[698], &[784], &[880]];
    NOTES.get(place).map(|note| Sound::Tune(note))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveStep {
    Tossing,
    Tossed,
    Tumbling,
    /// A pause on both dice, when the pick was not made on this screen.
    Picking,
    /// The player is to find the square that the roll leads to.
    Counting,
    Hop {
        from: u32,
        to: u32,
    },
    /// A pause at the foot of a ladder, so that the reason for the climb is seen.
    Rest(u32),
    Climb(Jump),
    /// The snake on this square swallows the token.
    Gulp(u32),
    Slide(Jump),
    /// The token comes out at the snake's tail, on this square.
    Pop(u32),
    /// This seat goes back to the start.
    Bump(usize),
}

impl Played for Match {
    type Step = MoveStep;

    fn steps(&self, before: &Self) -> Vec<MoveStep> {
        let is_tossed = !before.has_begun() && self.was_tossed;
        let mut steps = if is_tossed { vec![MoveStep::Tossing, MoveStep::Tossed] } else { Vec::new() };
        if self.moves() == before.moves() && self.pending().is_some() && before.pending().is_none() {
            steps.push(MoveStep::Tumbling);
            return steps;
        }
        let Some((last, _)) = self.moves().split_last().filter(|&(_, earlier)| earlier == before.moves())
        else {
            return Vec::new();
        };
        if before.pending().is_none() {
            steps.push(MoveStep::Tumbling);
            steps.extend(self.last_throw().and_then(Throw::choice).map(|_| MoveStep::Picking));
        }

        let (rules, player) = (&self.setup().rules, &self.setup().players[last.seat]);
        let path = rules.path(last.from, last.roll);
        let has_square_to_tap = path.first().is_some_and(|&next| next <= rules.board().goal());
        if player.counts && !player.is_computer && has_square_to_tap {
            steps.push(MoveStep::Counting);
        }
        let starts = [last.from].into_iter().chain(path.iter().copied());
        steps.extend(starts.zip(&path).map(|(from, &to)| MoveStep::Hop { from, to }));
        let jump = Jump { from: last.landed, to: last.to };
        if jump.to > jump.from {
            steps.extend([MoveStep::Rest(jump.from), MoveStep::Climb(jump)]);
        } else if jump.to < jump.from {
            steps.extend([MoveStep::Gulp(jump.from), MoveStep::Slide(jump), MoveStep::Pop(jump.to)]);
        }
        steps.extend(last.bumped.map(MoveStep::Bump));
        steps
    }

    fn shown_at(self: &Rc<Self>, step: MoveStep, before: &Rc<Self>) -> Rc<Self> {
        match step {
            MoveStep::Tossing => self.before_draw().into(),
            // The first roll also settles who starts, which shows before the die does.
            _ if !before.has_begun() => self.after(0).into(),
            _ => before.clone(),
        }
    }

    fn waits_at(step: MoveStep) -> bool {
        step == MoveStep::Counting
    }

    fn sound(&self, step: MoveStep) -> Option<Sound> {
        Some(Sound::Tune(match step {
            MoveStep::Tossed | MoveStep::Picking | MoveStep::Rest(_) => return None,
            MoveStep::Tossing | MoveStep::Tumbling => &[220, 260, 200],
            MoveStep::Counting => &[659, 880],
            MoveStep::Hop { from, .. } => {
                return counting_note(from.abs_diff(self.moves().last()?.from) as usize);
            }
            MoveStep::Climb(_) => &[523, 587, 659, 784, 880, 1047],
            MoveStep::Gulp(_) => &[294, 196, 131],
            MoveStep::Pop(_) => &[392, 784],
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

    /// The same, once its die has come to rest and has been picked.
    pub fn rolled(&self) -> Option<Move> {
        self.last_move().filter(|_| !self.is_rolling() && self.choice().is_none())
    }

    pub fn is_rolling(&self) -> bool {
        matches!(self.step, Some(MoveStep::Tossing | MoveStep::Tossed | MoveStep::Tumbling))
    }

    /// The dice that are on the table, or about to land there.
    pub fn throw(&self) -> Option<Throw> {
        match self.step {
            Some(MoveStep::Tossing | MoveStep::Tossed) => None,
            _ if self.is_past_moves() => self.latest.pending().map(Throw::from).or(self.latest.last_throw()),
            _ => self.latest.last_throw(),
        }
    }

    /// The two dice, while a pick between them is awaited or shown.
    pub fn choice(&self) -> Option<[Roll; 2]> {
        match self.step {
            None => self.latest.pending(),
            Some(MoveStep::Picking) => self.throw()?.choice(),
            Some(_) => None,
        }
    }

    /// Whether every move has been shown.
    fn is_past_moves(&self) -> bool {
        self.shown.moves().len() == self.latest.moves().len()
    }

    /// Where the tokens are as this step begins, and as it ends.
    pub fn positions(&self) -> [Vec<u32>; 2] {
        let mut positions = [(); 2].map(|()| self.shown.game().positions().to_vec());
        let Some((step, last)) = self.step.zip(self.last_move()) else { return positions };
        let [before, after] = &mut positions;
        (before[last.seat], after[last.seat]) = match step {
            MoveStep::Tossing
            | MoveStep::Tossed
            | MoveStep::Tumbling
            | MoveStep::Picking
            | MoveStep::Counting => {
                return positions;
            }
            MoveStep::Hop { from, to }
            | MoveStep::Climb(Jump { from, to })
            | MoveStep::Slide(Jump { from, to }) => (from, to),
            MoveStep::Rest(square) | MoveStep::Gulp(square) | MoveStep::Pop(square) => (square, square),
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
}
