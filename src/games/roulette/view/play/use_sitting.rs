//! The sitting on the page, which is a link's or the saved one, and the spin that is being shown.

use recreo::roulette::casino::Table;
use yew::prelude::*;

use crate::components::hooks::{Submission, use_model, use_stable_callback, use_text};
use crate::games::roulette::link::RouletteRoute;
use crate::games::roulette::model::{Action, Bets, CHIP, Ledger, Refusal};
use crate::play::view::{GameHandle, LinkedGame, TurnHandle, use_game, use_sound, use_turn};
use crate::play::{Showing, Turn};
use crate::state::link::Route;

pub struct SittingHandle {
    pub store: GameHandle<Ledger>,
    pub turn: Turn<Ledger>,
    /// The table of the sitting in progress, if a link is showing another.
    pub other_table: Option<Table>,
    /// Why a link's chips can't lie on its new sitting.
    pub link_refusal: Option<Refusal>,
    /// Set during a spin.
    pub skip: Option<Callback<()>>,
    /// During a spin, any action but a restart only skips to the result.
    pub send: Callback<Action>,
}

/// A link opens a new sitting at its table, unless the saved one is in play there. Its `chips` are laid on either.
#[hook]
pub fn use_sitting(linked: Option<Table>, chips: Bets) -> SittingHandle {
    let (text, saved, play) = (&use_text().language.roulette, use_model::<Ledger>(), use_sound());
    let mut link_refusal = None;
    let linked = match linked {
        None => LinkedGame::None,
        Some(table) if table == saved.table() && saved.is_open() => LinkedGame::Saved,
        Some(table) => {
            let mut ledger = Ledger::new(table);
            link_refusal = ledger.lay(&chips).err().map(Refusal::from);
            LinkedGame::Other {
                state: ledger.into(),
                question: text.change_table,
                warning: text.loses_other_sitting,
            }
        }
    };
    let lays_on_saved = matches!(linked, LinkedGame::Saved) && !chips.is_empty();
    let store = use_game(RouletteRoute::Table(None).link(), linked);
    use_effect_with((), {
        let send = store.send.clone();
        move |()| {
            if lays_on_saved {
                send.emit(Action::Lay(chips));
            }
        }
    });
    let TurnHandle { turn, skip, .. } = use_turn(&store.state, Showing::EveryStep);
    let send = use_stable_callback({
        let (skip, submit) = (skip.clone(), store.submit.clone());
        move |action| match &skip {
            Some(skip) if !matches!(action, Action::Restart(_)) => skip.emit(()),
            _ => submit.emit(Submission { action, on_accepted: play.reform(|()| CHIP) }),
        }
    });
    let other_table = store.hidden_game.as_ref().map(|_| saved.table());
    SittingHandle { store, turn, other_table, link_refusal, skip, send }
}
