//! A throw from start to end: the worker rolls it, the store saves it, and only then is it shown.

use std::rc::Rc;

use rand::RngExt;
use recreo::lane::{Attempt, Outcome, Shot};
use yew::prelude::*;

use super::timeline::{STEPS, Step};
use super::use_physics::{Physics, Status, use_physics};
use crate::browser::{animation, entropy, sound, tab};
use crate::components::hooks::{Submission, use_active_tab, use_playback, use_sound, use_stable_callback};
use crate::games::bowling::lane::LaneGame;
use crate::games::bowling::lane::{Action, NextBall};

/// A ball that has been thrown and saved.
#[derive(Debug)]
pub struct Throw {
    /// How many there have been since the page opened, this one included.
    pub count: usize,
    pub before: Rc<LaneGame>,
    pub ball: NextBall,
    pub shot: Shot,
    pub outcome: Outcome,
}

impl PartialEq for Throw {
    fn eq(&self, other: &Self) -> bool {
        self.count == other.count
    }
}

#[derive(Clone, PartialEq)]
pub struct Throws {
    pub physics: Physics,
    pub last: Option<Rc<Throw>>,
    /// Of showing the last throw.
    pub step: Option<Step>,
    pub skip: Option<Callback<()>>,
    /// The shot that the computer is about to throw.
    pub computer_shot: Option<Shot>,
    /// The computer is waiting for the pause before its throw to end.
    pub is_pausing: bool,
    pub is_busy: bool,
    /// Throws for the person who is up. It is `None` while nobody may.
    pub on_throw: Option<Callback<Shot>>,
}

impl Throws {
    /// The game to draw. Until a ball's pins have settled, that is the game before it.
    pub fn shown<'a>(&'a self, saved: &'a Rc<LaneGame>) -> &'a Rc<LaneGame> {
        self.last.as_ref().filter(|_| self.step == Some(Step::Rolling)).map_or(saved, |throw| &throw.before)
    }
}

/// The computer doesn't throw while `is_held`.
#[hook]
pub fn use_throws(game: &Rc<LaneGame>, submit: &Callback<Submission<Action>>, is_held: bool) -> Throws {
    let next = game.next_ball();
    let (last, redraw, play) = (use_state(|| None::<Rc<Throw>>), use_force_update(), use_sound());
    // Not `use_state`: a second throw within the same render must find the first.
    let in_worker = use_mut_ref(|| None::<(NextBall, Shot)>);
    let count = last.as_ref().map_or(0, |throw| throw.count);

    let on_answer = use_stable_callback({
        let (in_worker, redraw, last) = (in_worker.clone(), redraw.clone(), last.setter());
        let (before, submit) = (game.clone(), submit.clone());
        move |outcome: Option<Outcome>| {
            if let Some(((ball, shot), outcome)) = in_worker.take().zip(outcome) {
                let action = Action::Bowl { ball, shot, left: outcome.left };
                let throw = Rc::new(Throw { count: count + 1, before: before.clone(), ball, shot, outcome });
                let last = last.clone();
                submit.emit(Submission::new(action, move || last.set(Some(throw.clone()))));
            }
            redraw.force_update();
        }
    });
    let physics = use_physics(on_answer);
    let playback = use_playback(count, &STEPS, |_| ());
    let is_occupied =
        physics.status == Status::Loading || in_worker.borrow().is_some() || playback.step.is_some();
    let is_free = physics.status == Status::Ready && !is_occupied;

    let throw = use_stable_callback({
        let bowl = physics.bowl.clone();
        move |shot| {
            let Some(ball) = next.filter(|_| in_worker.borrow().is_none()) else { return };
            in_worker.replace(Some((ball, shot)));
            let seed = entropy::for_play().random();
            bowl.emit(Attempt { shot, standing: ball.standing, has_bumpers: ball.has_bumpers, seed });
            // Safari lets sound start only within a tap.
            play.emit(sound::THUD);
            redraw.force_update();
        }
    });

    let computer_shot = *use_memo(next, |next| {
        next.and_then(|ball| Some(ball.computer?.shot(ball.standing, &mut entropy::for_play())))
    });
    let is_active_tab = use_active_tab(game.entrants().iter().any(|entrant| entrant.computer.is_some()));
    let due = computer_shot.filter(|_| is_free && is_active_tab && !is_held);
    use_effect_with((due, next), {
        let throw = throw.clone();
        move |&(due, _)| {
            // Another tab may take over during the pause.
            let pending =
                due.map(|shot| animation::after_all(move || _ = tab::is_active().then(|| throw.emit(shot))));
            move || drop(pending)
        }
    });

    Throws {
        physics,
        last: (*last).clone(),
        step: playback.step,
        skip: playback.skip,
        computer_shot,
        is_pausing: due.is_some(),
        is_busy: is_occupied || due.is_some(),
        on_throw: (is_free && next.is_some() && computer_shot.is_none()).then_some(throw),
    }
}
