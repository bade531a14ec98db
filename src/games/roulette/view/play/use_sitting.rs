//! The sitting on the page, which is a link's or the saved one, and the spin that is being shown.

use recreo::roulette::casino::Table;
use yew::prelude::*;

use crate::components::hooks::{Submission, use_model, use_stable_callback, use_text};
use crate::games::roulette::link::RouletteRoute;
use crate::games::roulette::model::{Action, CHIP, Ledger};
use crate::play::view::{GameHandle, LinkedGame, TurnHandle, use_game, use_sound, use_turn};
use crate::play::{Showing, Turn};
use crate::state::link::Route;

pub struct SittingHandle {
    pub store: GameHandle<Ledger>,
    pub turn: Turn<Ledger>,
    /// The table of the sitting in progress, if a link is showing another.
    pub other_table: Option<Table>,
    /// Set during a spin.
    pub skip: Option<Callback<()>>,
    /// During a spin, any action but a restart only skips to the result.
    pub send: Callback<Action>,
}

/// A link opens a new sitting at its table, unless the saved one is in play there.
#[hook]
pub fn use_sitting(linked: Option<Table>) -> SittingHandle {
    let (text, saved, play) = (&use_text().language.roulette, use_model::<Ledger>(), use_sound());
    let linked = match linked {
        None => LinkedGame::None,
        Some(table) if table == saved.table() && saved.is_open() => LinkedGame::Saved,
        Some(table) => LinkedGame::Other {
            state: Ledger::new(table).into(),
            question: text.change_table,
            warning: text.loses_other_sitting,
        },
    };
    let store = use_game(RouletteRoute::Table(None).link(), linked);
    let TurnHandle { turn, skip, .. } = use_turn(&store.state, Showing::EveryStep);
    let send = use_stable_callback({
        let (skip, submit) = (skip.clone(), store.submit.clone());
        move |action| match &skip {
            Some(skip) if !matches!(action, Action::Restart(_)) => skip.emit(()),
            _ => submit.emit(Submission { action, on_accepted: play.reform(|()| CHIP) }),
        }
    });
    let other_table = store.hidden_game.as_ref().map(|_| saved.table());
    SittingHandle { store, turn, other_table, skip, send }
}
