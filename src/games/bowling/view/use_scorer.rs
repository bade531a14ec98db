//! The scorekeeper's connection to the store, and what is selected on its card.

use std::rc::Rc;

use yew::prelude::*;

use super::use_timed::use_timed;
use super::wording;
use crate::browser::clock;
use crate::components::hooks::{
    LinkedGame, StoreHandle, Submission, use_model, use_navigator, use_shared_store, use_stable_callback,
    use_store, use_text,
};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::model::{Action, Card, CardLink, ClosedCards, Focus, Input, Match, Scorer};
use crate::state::link::Route;
use crate::state::settings::Settings;

pub struct ScorerHandle {
    pub store: StoreHandle<Scorer>,
    pub focus: Focus,
    pub on_input: Callback<Input>,
    pub send: Callback<Action>,
    pub submit: Callback<Submission<Action>>,
}

/// `link` is the card of the address, if it has one.
#[hook]
pub fn use_scorer(link: &Option<CardLink>) -> ScorerHandle {
    let linked = use_linked_card(link);
    let mut store = use_store(linked);
    let (settings, closed) = (use_model::<Settings>(), use_model::<ClosedCards>());
    if let Some(scorer) = store.state.with_rule_of(&settings, &closed) {
        store.state = scorer.into();
    }
    let chosen = use_state_eq(Focus::default);
    let focus = chosen.as_it_holds_on(&store.state);

    let dispatch = use_timed(&store.submit);
    let submit = use_callback((dispatch.clone(), chosen.setter()), |submission, (dispatch, chosen)| {
        chosen.set(Focus::default());
        dispatch.emit(submission);
    });
    let send = use_callback(submit.clone(), |action, submit| submit.emit(Submission::new(action, || ())));
    let on_input = use_stable_callback({
        let (scorer, focus) = (store.state.clone(), focus.clone());
        move |input| {
            let (focus, action) = focus.respond(input, &scorer);
            chosen.set(focus);
            action.into_iter().for_each(|action| dispatch.emit(Submission::new(action, || ())));
        }
    });
    ScorerHandle { store, focus, on_input, send, submit }
}

/// A link to the card that is open has nothing of its own to show, so it becomes the plain address.
#[hook]
fn use_linked_card(link: &Option<CardLink>) -> Option<LinkedGame<Scorer>> {
    let (saved, navigator, text) = (use_shared_store(), use_navigator(), use_text());
    let own_page = || BowlingRoute::Scorekeeper(None).link();
    let linked = use_memo(link.clone(), |link| {
        saved.get::<Scorer>().for_link(link.as_ref()?, clock::now(), &saved).map(Rc::new)
    });
    use_effect_with(link.is_some() && linked.is_none(), move |&is_own| {
        if is_own {
            navigator.rewrite(own_page());
        }
    });
    let warning = wording::leaving_warning(&text, &saved.get());
    (*linked).clone().map(|state| LinkedGame {
        state,
        own_page: own_page(),
        question: text.common.replace_own,
        warning,
    })
}

/// The series that `card` is in. Its earlier games are added up once, and not at every ball.
#[hook]
pub fn use_series(card: &Card) -> Rc<Match> {
    let closed = use_model::<ClosedCards>();
    let others = use_memo((closed, card.id), |(closed, _)| {
        let (before, after) = closed.around(card);
        (Match::default().followed_by(before.iter().map(Rc::as_ref)), after)
    });
    let (earlier, later) = &*others;
    earlier.clone().followed_by([card]).followed_by(later.iter().map(Rc::as_ref)).into()
}
