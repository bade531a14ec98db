//! The game on the page, which is a link's or the saved one.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::entropy;
use crate::components::hooks::{
    LinkedGame, StoreHandle, Submission, use_navigator, use_stable_callback, use_store, use_text,
};
use crate::games::snakes::link::{GameLink, SnakesRoute};
use crate::games::snakes::model::{Action, Loss, Match, Setup};
use crate::state::link::Route;

pub struct MatchHandle {
    pub store: StoreHandle<Match>,
    pub saved: Rc<Match>,
    /// Starts a new game in place of the saved one, whichever is showing.
    pub start: Callback<Setup>,
}

#[hook]
pub fn use_match(link: &Option<GameLink>) -> MatchHandle {
    let (text, navigator, saved) = (use_text(), use_navigator(), use_store::<Match>(None));
    let own_page = || SnakesRoute::Game(None).link();
    let seed = *use_memo((), |()| entropy::six_digits());
    let linked =
        use_memo((link.clone(), saved.state.clone()), |(link, saved)| Some(link.as_ref()?.game(saved, seed)));
    let store = use_store((*linked).clone().map(|state| LinkedGame {
        own_page: own_page(),
        question: text.common.replace_own,
        warning: text.snakes.loss(saved.state.loss_to(&state).unwrap_or(Loss::Game)),
        state,
    }));
    let start = use_stable_callback(move |setup| {
        let navigator = navigator.clone();
        saved.submit.emit(Submission::new(Action::Start(setup), move || navigator.rewrite(own_page())));
    });
    MatchHandle { store, saved: saved.state, start }
}
