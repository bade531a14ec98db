//! The table's connection to the store, and the spin that is being shown.

use std::rc::Rc;

use recreo::roulette::Number;
use yew::prelude::*;

use crate::browser::{entropy, sound};
use crate::components::hooks::{
    StoreHandle, Submission, use_playback, use_sound, use_stable_callback, use_store,
};
use crate::games::roulette::model::{Action, Ledger};

pub struct TableHandle {
    pub store: StoreHandle<Ledger>,
    /// While the wheel turns, this is the ledger from before the spin.
    pub shown: Rc<Ledger>,
    /// Set while the wheel turns.
    pub skip: Option<Callback<()>>,
    /// While the wheel turns, any action but a restart only skips to the result.
    pub send: Callback<Action>,
    pub spin: Callback<()>,
}

#[hook]
pub fn use_table() -> TableHandle {
    let (store, play) = (use_store::<Ledger>(None), use_sound());
    let spins = store.state.spins();
    let has_gained = spins.last().is_some_and(|spin| spin.settlement.won > spin.settlement.lost);
    // A spin is shown in a single step.
    let playback = use_playback(spins.len(), &[()], {
        let play = play.clone();
        move |step| match step {
            Some(()) => play.emit(sound::RATTLE),
            None => play.emit(if has_gained { sound::FANFARE } else { sound::FALL }),
        }
    });
    let before_spin = playback.step.and_then(|()| store.state.before_last_spin());
    let shown = before_spin.map_or_else(|| store.state.clone(), Rc::new);

    let send = use_stable_callback({
        let (skip, submit, tick) =
            (playback.skip.clone(), store.submit.clone(), play.reform(|()| sound::TICK));
        move |action| match &skip {
            Some(skip) if !matches!(action, Action::Restart(_)) => skip.emit(()),
            _ => submit.emit(Submission { action, on_accepted: tick.clone() }),
        }
    });
    let spin = use_stable_callback({
        let (skip, send) = (playback.skip.clone(), send.clone());
        move |()| match &skip {
            Some(skip) => skip.emit(()),
            None => send.emit(Action::Spin(Number::draw(&mut entropy::for_play()))),
        }
    });
    TableHandle { store, shown, skip: playback.skip, send, spin }
}
