//! Snakes and ladders: the game, the board editor and the odds.

mod autoplay;
mod board;
mod editor;
mod game;
mod geometry;
mod moves;
mod narration;
mod new_game;
mod odds;
mod options;
mod players;
mod scene;
mod shapes;
mod typed_rolls;

use std::rc::Rc;

pub use editor::Editor;
pub use game::GamePage;
pub use odds::OddsPage;
use yew::Callback;

use super::store::Store;
use crate::old::play::snakes::{Action, Match};
use crate::old::text::SnakesText;

/// Applies the action that `choose` picks for the latest save, if it picks any, and `then` goes on.
fn act(
    store: &Rc<Store<Match>>,
    place: &'static str,
    choose: Callback<Match, Option<Action>>,
    then: Callback<()>,
) {
    let app = store.app.clone();
    store.change(place, move |contest| {
        let outcome = choose.emit(contest.clone()).map_or(Ok(()), |action| contest.apply(action));
        outcome.map(|()| then.emit(())).map_err(|refusal| SnakesText(app.lang).refusal(refusal, &app.whole()))
    });
}

/// A callback that applies `action`, and `then` goes on.
fn does(store: &Rc<Store<Match>>, place: &'static str, action: Action, then: Callback<()>) -> Callback<()> {
    let (store, choose) = (store.clone(), Callback::from(move |_| Some(action.clone())));
    Callback::from(move |()| act(&store, place, choose.clone(), then.clone()))
}
