use std::collections::VecDeque;
use std::rc::Rc;

use super::{Played, Turn};

/// How much of a move is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    EveryStep,
    /// Steps that would wait for the player are left out.
    WithoutWaiting,
    /// The change counts as no move, and makes no sound.
    Nothing,
}

/// How far the showing of a game's last move has got.
pub struct Playback<P: Played> {
    before: Rc<P>,
    latest: Rc<P>,
    /// The step on the screen, and those still to come.
    steps: VecDeque<P::Step>,
    /// The step that was last finished, or skipped from.
    left: Option<P::Step>,
    changes: u32,
}

impl<P: Played> Playback<P> {
    pub fn new(state: &Rc<P>) -> Self {
        Self { before: state.clone(), latest: state.clone(), steps: VecDeque::new(), left: None, changes: 0 }
    }

    /// Starts to show the change to `latest`, if there is one. A move that was still being shown is dropped.
    pub fn follow(&mut self, latest: &Rc<P>, showing: Showing) {
        if *latest != self.latest {
            self.before = std::mem::replace(&mut self.latest, latest.clone());
            (self.steps, self.left) = (latest.steps(&self.before).into(), None);
            self.changes += 1;
        }
        let step = self.step();
        self.steps.retain(|&step| match showing {
            Showing::EveryStep => true,
            Showing::WithoutWaiting => !P::waits_at(step),
            Showing::Nothing => false,
        });
        if self.step() != step {
            self.left = step.filter(|_| showing != Showing::Nothing);
            self.changes += 1;
        }
    }

    /// Goes on to the next step.
    pub fn advance(&mut self) {
        if let Some(step) = self.steps.pop_front() {
            self.left = Some(step);
            self.changes += 1;
        }
    }

    /// Goes on to the end of the move, but not past a step that waits for the player.
    pub fn skip(&mut self) {
        let skipped = self.steps.iter().take_while(|&&step| !P::waits_at(step)).count();
        if skipped > 0 {
            self.left = self.steps.drain(..skipped).next();
            self.changes += 1;
        }
    }

    pub fn step(&self) -> Option<P::Step> {
        self.steps.front().copied()
    }

    /// Once a move has been shown, the step that it ended on. `None` after a change that was no move.
    pub fn ended_on(&self) -> Option<P::Step> {
        self.left.filter(|_| self.steps.is_empty())
    }

    /// It goes up with every new state or step, which tells two equal steps apart.
    pub fn changes(&self) -> u32 {
        self.changes
    }

    pub fn turn(&self) -> Turn<P> {
        Turn::new(&self.before, &self.latest, self.step())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A move counts up one number at a time, and waits at 5.
    #[derive(PartialEq, Eq)]
    struct Counter(u8);

    impl Played for Counter {
        type Step = u8;

        fn steps(&self, before: &Self) -> Vec<u8> {
            (before.0 + 1..=self.0).collect()
        }

        fn shown_at(self: &Rc<Self>, _: u8, before: &Rc<Self>) -> Rc<Self> {
            before.clone()
        }

        fn waits_at(step: u8) -> bool {
            step == 5
        }
    }

    fn counting(from: u8, to: u8, showing: Showing) -> Playback<Counter> {
        let mut playback = Playback::new(&Rc::new(Counter(from)));
        playback.follow(&Rc::new(Counter(to)), showing);
        playback
    }

    /// The number shown, the step, and the step that the move ended on.
    fn seen(playback: &Playback<Counter>) -> (u8, Option<u8>, Option<u8>) {
        (playback.turn().shown.0, playback.turn().step, playback.ended_on())
    }

    #[test]
    fn a_move_shows_the_state_before_it_until_its_last_step_is_over() {
        let mut playback = counting(1, 3, Showing::EveryStep);
        assert_eq!(seen(&playback), (1, Some(2), None));
        playback.advance();
        playback.follow(&Rc::new(Counter(3)), Showing::EveryStep);
        assert_eq!(seen(&playback), (1, Some(3), None));
        playback.advance();
        assert_eq!(seen(&playback), (3, None, Some(3)));
    }

    #[test]
    fn skipping_stops_at_a_step_that_waits() {
        let mut playback = counting(2, 7, Showing::EveryStep);
        (0..2).for_each(|_| playback.skip());
        assert_eq!(seen(&playback), (2, Some(5), None));
        playback.advance();
        playback.skip();
        assert_eq!(seen(&playback), (7, None, Some(6)));
    }

    #[test]
    fn a_step_that_waits_is_dropped_once_the_game_plays_itself() {
        let mut playback = counting(4, 6, Showing::EveryStep);
        let changes = playback.changes();
        playback.follow(&Rc::new(Counter(6)), Showing::WithoutWaiting);
        assert_eq!((playback.step(), playback.changes() > changes), (Some(6), true));
    }

    #[test]
    fn a_change_that_is_no_move_is_shown_at_once_and_ends_any_other() {
        assert_eq!(seen(&counting(1, 3, Showing::Nothing)), (3, None, None));
        let mut playback = counting(1, 3, Showing::EveryStep);
        playback.advance();
        playback.follow(&Rc::new(Counter(0)), Showing::EveryStep);
        assert_eq!(seen(&playback), (0, None, None));
    }

    #[test]
    fn a_second_move_starts_from_the_end_of_the_first() {
        let mut playback = counting(1, 3, Showing::EveryStep);
        playback.follow(&Rc::new(Counter(4)), Showing::EveryStep);
        assert_eq!(seen(&playback), (3, Some(4), None));
    }
}
