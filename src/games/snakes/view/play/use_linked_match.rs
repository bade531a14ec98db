//! The game on the page, which is a link's or the saved one.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::entropy;
use crate::components::hooks::{use_model, use_navigator, use_text};
use crate::games::snakes::link::{GameLink, SnakesRoute};
use crate::games::snakes::model::{Action, Loss, Match, QuickStart};
use crate::play::view::{GameHandle, LinkedGame, use_game};
use crate::state::link::Route;

#[hook]
pub fn use_linked_match(link: &Option<GameLink>) -> GameHandle<Match> {
    let (text, navigator, saved) = (use_text(), use_navigator(), use_model::<Match>());
    let seed = *use_memo((), |()| entropy::six_digits());
    let linked =
        use_memo((link.clone(), saved.clone()), |(link, saved)| Some(link.as_ref()?.game(saved, seed)));
    let linked = Rc::unwrap_or_clone(linked).map_or(LinkedGame::None, |state| LinkedGame::Other {
        question: text.common.replace_own,
        warning: text.snakes.loss(saved.loss_to(&state).unwrap_or(Loss::Game)),
        state,
    });
    let store = use_game(SnakesRoute::Game(None).link(), linked);

    let (rules, send) = (store.state.setup().rules, store.send.clone());
    use_effect_with(link.clone(), move |link| match link {
        // The address keeps the board that was drawn, for a reload or a way back from the odds.
        Some(GameLink::Quick(QuickStart::Surprise(_))) => {
            navigator.rewrite(SnakesRoute::Game(Some(GameLink::Custom(rules))).link());
        }
        // It is saved at once, as the turn that ends a game is followed by no move.
        Some(sent @ GameLink::Sent(_)) if sent.carries_on(&saved) => send.emit(Action::Keep),
        _ => {}
    });
    store
}
