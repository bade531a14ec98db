//! Looking back through a game, which changes nothing.

use std::rc::Rc;

use yew::prelude::*;

use crate::components::hooks::use_stable_callback;
use crate::games::snakes::model::Match;

/// The number of rolls to show the game after.
#[derive(Clone, Copy, PartialEq)]
pub enum Seek {
    /// At once.
    Jump(usize),
    /// With its move animated, if it is one roll on from the game that is shown.
    Step(usize),
}

pub struct Replay {
    /// The game as far as it is being looked at.
    pub game: Rc<Match>,
    /// The last use of the replay's controls. `None` once the game has changed since.
    pub last_seek: Option<Seek>,
    pub is_behind: bool,
    pub seek: Callback<Seek>,
}

/// Any change to `latest` ends the replay.
#[hook]
pub fn use_replay(latest: &Rc<Match>) -> Replay {
    let sought = use_state(|| None::<(Rc<Match>, Seek)>);
    let last_seek = sought.as_ref().filter(|(game, _)| Rc::ptr_eq(game, latest)).map(|&(_, seek)| seek);
    let rolls = last_seek
        .map(|(Seek::Jump(rolls) | Seek::Step(rolls))| rolls)
        .filter(|&rolls| rolls < latest.moves().len());
    let game = use_memo((latest.clone(), rolls), |(latest, rolls)| {
        rolls.map_or_else(|| latest.clone(), |rolls| latest.after(rolls).into())
    });
    let latest = latest.clone();
    let seek = use_stable_callback(move |seek| sought.set(Some((latest.clone(), seek))));
    Replay { game: Rc::unwrap_or_clone(game), last_seek, is_behind: rolls.is_some(), seek }
}
