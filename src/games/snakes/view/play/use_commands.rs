//! What starts another game or sends this one, and the dialogs that come with that.

use yew::prelude::*;

use crate::browser::document;
use crate::components::hooks::{Submission, use_value};
use crate::games::snakes::model::{Action, Match, Setup};
use crate::play::view::GameHandle;

#[derive(Clone, Copy, PartialEq)]
pub enum OpenDialog {
    NewGame,
    SendTurn,
}

pub struct Commands {
    pub dialog: Option<OpenDialog>,
    pub close_dialog: Callback<()>,
    pub restart: Callback<()>,
    /// Opens the dialog that leads to `start`.
    pub new_game: Callback<()>,
    pub start: Callback<Setup>,
    pub send_turn: Callback<()>,
}

/// A new game stops "Play it out", through `play_out`.
#[hook]
pub fn use_commands(store: &GameHandle<Match>, play_out: Callback<bool>) -> Commands {
    let (dialog, open) = use_value(|| None);
    let on_begun = use_callback(play_out, |(), play_out| {
        play_out.emit(false);
        document::scroll_to_top();
    });
    let restart = use_callback((store.submit.clone(), on_begun.clone()), |(), (submit, on_begun)| {
        submit.emit(Submission { action: Action::PlayAgain, on_accepted: on_begun.clone() });
    });
    let start = use_callback((store.replace_saved.clone(), on_begun), |setup, (replace_saved, on_begun)| {
        replace_saved.emit(Action::Start(setup));
        on_begun.emit(());
    });
    let new_game = use_callback(open.clone(), |(), open| open.emit(Some(OpenDialog::NewGame)));
    let send_turn = use_callback((store.submit.clone(), open.clone()), |(), (submit, open)| {
        let on_accepted = open.reform(|()| Some(OpenDialog::SendTurn));
        submit.emit(Submission { action: Action::SendTurn, on_accepted });
    });
    let close_dialog = use_callback(open, |(), open| open.emit(None));
    Commands { dialog, close_dialog, restart, new_game, start, send_turn }
}
