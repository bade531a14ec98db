//! A throw from start to end: the worker rolls it, the store saves it, and only then is it shown.

use std::rc::Rc;

use rand::RngExt;
use recreo::bowling::Leave;
use recreo::lane::{Outcome, Shot};
use yew::prelude::*;

use super::use_physics::{Physics, use_physics};
use crate::browser::entropy;
use crate::components::hooks::{Submission, use_stable_callback};
use crate::games::bowling::lane::{LanePlay, NextBall, Throw, ThrowStep, WithThrow};
use crate::play::view::{Autoplay, TurnHandle, use_computer, use_turn};
use crate::play::{Showing, Turn};

/// `shot` was thrown as that `ball`, and these pins were `left`.
#[derive(Clone, Copy)]
pub struct Bowled {
    pub ball: NextBall,
    pub shot: Shot,
    pub left: Leave,
}

#[derive(Clone, PartialEq)]
pub struct Throws {
    pub physics: Physics,
    /// The ball that is due in the play as it is shown.
    pub next: Option<NextBall>,
    /// These three are those of [`Turn`].
    pub up: Option<NextBall>,
    pub playing: Option<(Rc<Throw>, ThrowStep)>,
    pub settled: Option<Rc<Throw>>,
    /// The last settled throw of a person, even once a rival has bowled.
    pub last_of_person: Option<Rc<Throw>>,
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
pub fn use_throws<P>(saved: &P, on_bowled: Callback<Submission<Bowled>>) -> (Turn<WithThrow<P>>, Throws)
where
    P: LanePlay,
{
    let (next, last, last_of_person) = (saved.next_ball(), use_state(|| None), use_mut_ref(|| None));
    let latest = Rc::new(WithThrow { play: saved.clone(), last_throw: (*last).clone() });
    let TurnHandle { turn, skip, .. } = use_turn(&latest, Showing::EveryStep);
    if let Some(throw) = latest.last_throw.clone().filter(|throw| throw.ball.computer.is_none()) {
        last_of_person.replace(Some(throw));
    }
    // Not `use_state`: a second throw before the next render must find the first.
    let in_worker = use_mut_ref(|| None::<(NextBall, Shot)>);

    let on_answer = use_stable_callback({
        let in_worker = in_worker.clone();
        move |outcome: Option<Outcome>| {
            if let Some(((ball, shot), outcome)) = in_worker.take().zip(outcome) {
                let bowled = Bowled { ball, shot, left: outcome.left };
                let (throw, last) = (Rc::new(Throw { ball, shot, outcome }), last.setter());
                on_bowled.emit(Submission::new(bowled, move || last.set(Some(throw.clone()))));
            }
        }
    });
    let physics = use_physics(on_answer);
    let is_ready = physics.status.is_ready();
    let throw = use_stable_callback({
        let bowl = physics.bowl.clone();
        move |shot| {
            let Some(ball) = next.filter(|_| in_worker.borrow().is_none()) else { return };
            in_worker.replace(Some((ball, shot)));
            bowl.emit(ball.attempt(shot, entropy::for_play().random()));
        }
    });

    let computer_shot = *use_memo(next, |next| {
        next.and_then(|ball| Some(ball.computer?.shot(ball.standing, ball.oil, &mut entropy::for_play())))
    });
    let computer = use_computer(&turn, if is_ready { Autoplay::ComputersTurns } else { Autoplay::Off }, {
        let throw = throw.clone();
        move || computer_shot.into_iter().for_each(|shot| throw.emit(shot))
    });
    let throws = Throws {
        next: turn.shown.play.next_ball(),
        up: turn.up(),
        playing: turn.playing(),
        settled: turn.settled(),
        last_of_person: last_of_person.borrow().clone().filter(|throw| turn.shown.play.is_latest(throw.ball)),
        is_pausing: computer.is_pausing,
        is_busy: physics.status.deadline().is_some() || skip.is_some() || computer.is_pausing,
        on_throw: (is_ready && skip.is_none() && next.is_some() && computer_shot.is_none()).then_some(throw),
        physics,
        skip,
        computer_shot,
    };
    (turn, throws)
}
