//! Looking back through a game, which changes nothing.

use std::rc::Rc;

use yew::prelude::*;

use crate::components::hooks::use_stable_callback;
use crate::games::snakes::model::Match;

/// Of the moves that a link brings, no more than this are played out.
const MOST_MOVES_RUN: usize = 8;

/// The number of moves to show the game after.
#[derive(Clone, Copy, PartialEq)]
pub enum Seek {
    /// At once.
    Jump(usize),
    /// With its move animated, if it is one on from the game that is shown.
    Step(usize),
    /// The same, and then on to the end, a move at a time.
    Run(usize),
}

pub struct Replay {
    /// The game as far as it is being looked at.
    pub game: Rc<Match>,
    /// The last use of the replay's controls. `None` once the game has changed since.
    pub last_seek: Option<Seek>,
    pub is_behind: bool,
    pub seek: Callback<Seek>,
}

/// It begins with a run through the moves after the first `seen`. Any change to `latest` ends the replay.
#[hook]
pub fn use_replay(latest: &Rc<Match>, seen: Option<usize>) -> Replay {
    let moves = latest.moves().len();
    let first_run = seen.map(|seen| Seek::Run(seen.max(moves.saturating_sub(MOST_MOVES_RUN))));
    let sought = use_state_eq(|| first_run.map(|seek| (latest.clone(), seek)));
    let last_seek = sought.as_ref().filter(|(game, _)| game == latest).map(|&(_, seek)| seek);
    // Otherwise it would come back if the change were undone.
    use_effect_with((last_seek.is_none(), sought.setter()), |(has_ended, sought)| {
        if *has_ended {
            sought.set(None);
        }
    });
    let shown =
        last_seek.map(|(Seek::Jump(to) | Seek::Step(to) | Seek::Run(to))| to).filter(|&shown| shown < moves);
    let game = use_memo((latest.clone(), shown), |(latest, shown)| {
        shown.map_or_else(|| latest.clone(), |shown| latest.after(shown).into())
    });
    let latest = latest.clone();
    let seek = use_stable_callback(move |seek| sought.set(Some((latest.clone(), seek))));
    Replay { game: Rc::unwrap_or_clone(game), last_seek, is_behind: shown.is_some(), seek }
}
