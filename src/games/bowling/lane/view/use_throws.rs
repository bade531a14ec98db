//! A throw from start to end: the worker rolls it, the store saves it, and only then is it shown.

use std::rc::Rc;

use rand::RngExt;
use recreo::lane::{Attempt, Outcome, Shot};
use yew::prelude::*;

use super::use_physics::{Physics, Status, use_physics};
use crate::browser::entropy;
use crate::components::hooks::{Submission, use_stable_callback};
use crate::games::bowling::lane::{Action, LaneGame, NextBall, Throw};
use crate::play::view::{Autoplay, TurnHandle, use_computer, use_turn};
use crate::play::{Showing, Turn};

#[derive(Clone, PartialEq)]
pub struct Throws {
    pub physics: Physics,
    pub turn: Turn<LaneGame>,
    pub skip: Option<Callback<()>>,
    /// The shot that the computer is about to throw.
    pub computer_shot: Option<Shot>,
    /// The pause before the computer's throw has begun.
    pub is_pausing: bool,
    pub is_busy: bool,
    /// Throws for the person who is up. It is `None` while nobody may.
    pub on_throw: Option<Callback<Shot>>,
}

#[hook]
pub fn use_throws(saved: &LaneGame, submit: &Callback<Submission<Action>>) -> Throws {
    let (next, last, redraw) = (saved.next_ball(), use_state(|| None::<Rc<Throw>>), use_force_update());
    let game = Rc::new(LaneGame { last_throw: (*last).clone(), ..saved.clone() });
    let TurnHandle { turn, skip, .. } = use_turn(&game, Showing::EveryStep);
    // Not `use_state`: a second throw before the next render must find the first.
    let in_worker = use_mut_ref(|| None::<(NextBall, Shot)>);

    let on_answer = use_stable_callback({
        let (in_worker, redraw, submit) = (in_worker.clone(), redraw.clone(), submit.clone());
        move |outcome: Option<Outcome>| {
            if let Some(((ball, shot), outcome)) = in_worker.take().zip(outcome) {
                let action = Action::Bowl { ball, shot, left: outcome.left };
                let (throw, last) = (Rc::new(Throw { ball, shot, outcome }), last.setter());
                submit.emit(Submission::new(action, move || last.set(Some(throw.clone()))));
            }
            redraw.force_update();
        }
    });
    let physics = use_physics(on_answer);
    let is_in_worker = in_worker.borrow().is_some();
    let is_ready = physics.status == Status::Ready && !is_in_worker;
    let throw = use_stable_callback({
        let bowl = physics.bowl.clone();
        move |shot| {
            let Some(ball) = next.filter(|_| in_worker.borrow().is_none()) else { return };
            in_worker.replace(Some((ball, shot)));
            let seed = entropy::for_play().random();
            bowl.emit(Attempt { shot, standing: ball.standing, has_bumpers: ball.has_bumpers, seed });
            redraw.force_update();
        }
    });

    let computer_shot = *use_memo(next, |next| {
        next.and_then(|ball| Some(ball.computer?.shot(ball.standing, &mut entropy::for_play())))
    });
    let computer = use_computer(&turn, if is_ready { Autoplay::ComputersTurns } else { Autoplay::Off }, {
        let throw = throw.clone();
        move || computer_shot.into_iter().for_each(|shot| throw.emit(shot))
    });
    Throws {
        is_pausing: computer.is_pausing,
        is_busy: physics.status == Status::Loading || is_in_worker || skip.is_some() || computer.is_pausing,
        on_throw: (is_ready && skip.is_none() && next.is_some() && computer_shot.is_none()).then_some(throw),
        physics,
        turn,
        skip,
        computer_shot,
    }
}
