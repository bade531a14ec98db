//! The board in the editor, and the rules that it is tried under.

use std::rc::Rc;

use yew::prelude::*;

use crate::components::hooks::{use_model, use_navigator, use_stable_callback, use_text};
use crate::games::snakes::link::{RulesParams, SnakesRoute};
use crate::games::snakes::model::{Drawing, Match, RulesChoice};
use crate::play::view::{GameHandle, LinkedGame, use_game};
use crate::state::link::Route;

pub struct Editor {
    /// A link's board, until it is edited, and otherwise the user's own.
    pub store: GameHandle<Drawing>,
    pub choice: RulesChoice,
    /// Sets the rules other than the board. The address keeps them, so that they outlast a visit to the odds.
    pub choose: Callback<RulesChoice>,
}

#[hook]
pub fn use_editor(params: RulesParams) -> Editor {
    let (text, navigator) = (use_text(), use_navigator());
    let game = use_model::<Match>();
    let linked = params.board.map_or(LinkedGame::None, |board| LinkedGame::Other {
        state: Rc::new(Drawing::from(board)),
        question: text.snakes.replace,
        warning: text.snakes.replace_own_board,
    });
    let store = use_game(SnakesRoute::Editor(params.with_board(None)).link(), linked);
    let in_play = RulesChoice::from(game.setup().rules);
    let choice = RulesChoice { board: store.state.board.0, ..params.or(in_play) };
    let choose = use_stable_callback(move |choice: RulesChoice| {
        navigator.rewrite(SnakesRoute::Editor(RulesParams::from(choice).with_board(params.board)).link());
    });
    Editor { store, choice: choice.as_offered(), choose }
}
