//! A game in play: what is shown, what moves by itself, and what the main button does.

use yew::prelude::*;

use super::controls::Purpose;
use super::counting::{Counting, use_counting};
use super::use_autoplay::{Autoplay, draw, use_autoplay};
use super::use_replay::{Replay, Seek, use_replay};
use super::use_scene::use_scene;
use crate::browser::tab;
use crate::components::hooks::{StoreHandle, use_stable_callback};
use crate::games::snakes::model::{Action, Match, Scene};

pub struct Table {
    pub scene: Scene,
    pub replay: Replay,
    pub autoplay: Autoplay,
    pub counting: Option<Counting>,
    /// Set while a move is being shown.
    pub skip: Option<Callback<()>>,
    pub purpose: Purpose,
    pub press: Callback<()>,
}

/// Nothing moves by itself while the table `is_covered` by a dialog.
#[hook]
pub fn use_table(store: &StoreHandle<Match>, is_covered: bool) -> Table {
    let (replay, wants_play_out) = (use_replay(&store.state), use_state_eq(|| false));
    let (scene, playback) = use_scene(&replay, *wants_play_out);
    let counting = use_counting(&scene, playback.resume);
    let autoplay =
        use_autoplay(store, &wants_play_out, scene.moment.is_some() || replay.is_behind || is_covered);

    let (latest, skip) = (store.state.clone(), playback.skip);
    let (purpose, action) = match (&counting, &skip) {
        _ if replay.is_behind => {
            (Purpose::EndReplay, replay.seek.reform(move |()| Seek::Jump(latest.moves().len())))
        }
        _ if autoplay.is_playing_out => (Purpose::Stop, autoplay.stop.clone()),
        (Some(counting), _) if counting.helps == 0 => (Purpose::HelpCount, counting.help.clone()),
        (Some(counting), _) => (Purpose::MoveToken, counting.finish.clone()),
        (None, Some(skip)) => (Purpose::Roll, skip.clone()),
        (None, None) if autoplay.is_due || latest.is_over() => (Purpose::Nothing, Callback::noop()),
        (None, None) => (Purpose::Roll, store.send.reform(move |()| roll(&latest))),
    };
    let press = use_stable_callback(move |()| action.emit(()));
    Table { scene, replay, autoplay, counting, skip, purpose, press }
}

fn roll(game: &Match) -> Action {
    tab::become_active();
    let (starter, roll) = draw(game);
    Action::Roll { starter, roll }
}
