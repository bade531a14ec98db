//! The scorekeeper's connection to the store, and what is selected on its card.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::clock;
use crate::components::hooks::{
    LinkedGame, StoreHandle, Submission, use_shared_store, use_stable_callback, use_store,
};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::model::{Action, Input, Response, Scorer, Selection, TimedAction};
use crate::state::link::Route;

pub struct ScorerHandle {
    pub store: StoreHandle<Scorer>,
    pub selection: Option<Selection>,
    pub on_input: Callback<Input>,
    pub send: Callback<Action>,
    pub submit: Callback<Submission<Action>>,
}

/// `line` is the text of a link's card, if the address has one.
#[hook]
pub fn use_scorer(line: &Option<String>) -> ScorerHandle {
    let saved = use_shared_store();
    let linked = use_memo(line.clone(), |line| {
        line.as_ref().map(|text| Rc::new(saved.get::<Scorer>().for_link(text, clock::now(), &saved.get())))
    });
    let linked_pick = use_state(|| None);
    let store = use_store((*linked).clone().map(|card| LinkedGame {
        state: linked_pick.map_or(card.clone(), |bowler| card.with_picked(bowler).into()),
        own_page: BowlingRoute::Scorekeeper(None).link(),
    }));
    let selected = use_state(|| None::<Selection>);
    let selection = (*selected).clone().filter(|selection| selection.holds_on(&store.state));

    let submit = use_stable_callback({
        let (submit, is_linked, selected) = (store.submit.clone(), store.is_linked, selected.setter());
        move |Submission { action, on_accepted }| {
            selected.set(None);
            match action {
                Action::Pick(bowler) if is_linked => linked_pick.set(Some(bowler)),
                action => {
                    submit.emit(Submission { action: TimedAction { action, now: clock::now() }, on_accepted })
                }
            }
        }
    });
    let send = use_callback(submit.clone(), |action, submit| submit.emit(Submission::new(action, || ())));
    let on_input = use_stable_callback({
        let (scorer, selection, send) = (store.state.clone(), selection.clone(), send.clone());
        move |input: Input| match input.respond(&scorer, selection.as_ref()) {
            Some(Response::Select(selection)) => selected.set(selection),
            Some(Response::Send(action)) => send.emit(action),
            None => {}
        }
    });
    ScorerHandle { store, selection, on_input, send, submit }
}
