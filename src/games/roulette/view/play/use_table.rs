//! The table's connection to the store, and the spin that is being shown.

use recreo::roulette::casino::Table;
use yew::prelude::*;

use super::sounds::{CHIP, use_spin_sounds};
use crate::components::hooks::{
    LinkedGame, StoreHandle, Submission, use_model, use_navigator, use_noise, use_playback,
    use_stable_callback, use_store, use_text,
};
use crate::games::roulette::link::RouletteRoute;
use crate::games::roulette::model::{Action, Ledger, Scene, Step, net_of};
use crate::state::link::Route;

pub struct TableHandle {
    pub store: StoreHandle<Ledger>,
    pub scene: Scene,
    /// The table of the sitting in progress, if a link is showing another.
    pub other_table: Option<Table>,
    /// Set during a spin.
    pub skip: Option<Callback<()>>,
    /// During a spin, any action but a restart only skips to the result.
    pub send: Callback<Action>,
}

#[hook]
pub fn use_table(linked: Option<Table>) -> TableHandle {
    let (saved, make_noise) = (use_model::<Ledger>(), use_noise());
    let linked = use_linked_sitting(linked, &saved);
    let store = use_store(linked);
    let spins = store.state.spins();
    let sound_step = use_spin_sounds(spins.last().map_or(0, |spin| net_of(spin.settlement)));
    let playback = use_playback(spins.len(), &Step::ALL, move |step| sound_step.emit(step));
    let scene = use_memo((store.state.clone(), playback.step), |(latest, step)| Scene::new(latest, *step));

    let send = use_stable_callback({
        let (skip, submit) = (playback.skip.clone(), store.submit.clone());
        move |action| match &skip {
            Some(skip) if !matches!(action, Action::Restart(_)) => skip.emit(()),
            _ => {
                let make_noise = make_noise.clone();
                submit.emit(Submission::new(action, move || _ = make_noise.emit(CHIP)));
            }
        }
    });
    let other_table = store.hidden_game.as_ref().map(|_| saved.table());
    TableHandle { store, scene: Scene::clone(&scene), other_table, skip: playback.skip, send }
}

/// A new sitting at the table that a link names, unless the saved one is in play there.
#[hook]
fn use_linked_sitting(linked: Option<Table>, saved: &Ledger) -> Option<LinkedGame<Ledger>> {
    let (text, navigator) = (use_text(), use_navigator());
    let own_page = RouletteRoute::Table(None).link();
    let is_saved_one = linked == Some(saved.table()) && saved.is_open();
    // The link then drops its table, or it would open a new sitting as soon as this one ended.
    use_effect_with((is_saved_one, own_page.clone()), move |(is_saved_one, own_page)| {
        if *is_saved_one {
            navigator.rewrite(own_page.clone());
        }
    });
    linked.filter(|_| !is_saved_one).map(|table| LinkedGame {
        state: Ledger::new(table).into(),
        own_page,
        question: text.roulette.change_table,
        warning: text.roulette.loses_other_sitting,
    })
}
