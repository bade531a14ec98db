//! The scorekeeper's connection to the store, and what it holds that is not saved.

use std::rc::Rc;

use yew::prelude::*;

use super::text_entry::Arrived;
use crate::browser::clock;
use crate::components::hooks::{
    Submission, use_model, use_send, use_shared_store, use_stable_callback, use_text,
};
use crate::games::bowling::card::SharedSeries;
use crate::games::bowling::card::view::{action_context, use_action_context, wording};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::reader::view::vocabulary;
use crate::games::bowling::records::History;
use crate::games::bowling::scorekeeper::{Action, Arrival, Focus, Input, Review, Scorekeeper, Scoring};
use crate::play::view::{GameHandle, LinkedGame, use_game};
use crate::state::link::Route;

pub struct ScorekeeperHandle {
    pub store: GameHandle<Scorekeeper>,
    pub history: Rc<History>,
    /// The card on screen, which follows the draft.
    pub shown: Rc<Scoring>,
    /// The card that a ball would be bowled on.
    pub in_play: Rc<Scoring>,
    pub review: Rc<Review>,
    pub focus: Focus,
    /// What became of the last text that arrived whole, until the next action.
    pub arrived: Option<Rc<Arrived>>,
    pub on_arrive: Callback<Arrived>,
    pub on_input: Callback<Input>,
    pub send: Callback<Action>,
    pub submit: Callback<Submission<Action>>,
}

/// `link` is the series of the address, if it has one.
#[hook]
pub fn use_scorekeeper(link: &Option<SharedSeries>) -> ScorekeeperHandle {
    let (linked, by_link) = use_linked_series(link);
    let (store, history) = (use_game(BowlingRoute::Scorekeeper(None).link(), linked), use_model::<History>());
    let cards = use_memo((store.state.clone(), history.clone()), |(keeper, history)| {
        let review =
            keeper.draft.as_ref().map(|draft| draft.review(&keeper.card(history))).unwrap_or_default();
        let shown = Rc::new(keeper.shown(history, clock::today()));
        let gives_way =
            review.has_errors() && keeper.draft.as_ref().is_some_and(|it| it.new_series.is_none());
        (if gives_way { keeper.saved(history).into() } else { shown.clone() }, shown, Rc::new(review))
    });
    let (in_play, shown, review) = (*cards).clone();
    let (chosen, arrived) = (use_state_eq(Focus::default), use_state_eq(|| by_link));
    let focus = chosen.as_it_holds_on(&in_play);

    let with_context = use_action_context(&store.submit);
    let dispatch =
        use_callback((with_context, arrived.setter()), |sent: Submission<Action>, (submit, arrived)| {
            if !matches!(sent.action, Action::ApplyDraft(None)) {
                arrived.set(None);
            }
            submit.emit(sent);
        });
    let submit = use_callback((dispatch.clone(), chosen.setter()), |submission, (dispatch, chosen)| {
        chosen.set(Focus::default());
        dispatch.emit(submission);
    });
    let send = use_send(&submit);
    let on_arrive = use_callback(arrived.setter(), |latest, arrived| arrived.set(Some(Rc::new(latest))));
    let on_input = use_stable_callback({
        let (scoring, focus) = (in_play.clone(), focus.clone());
        move |input| {
            let (focus, action) = focus.respond(input, &scoring);
            chosen.set(focus);
            if let Some(action) = action {
                dispatch.emit(action.into());
            }
        }
    });
    let arrived = (*arrived).clone();
    ScorekeeperHandle {
        store,
        history,
        shown,
        in_play,
        review,
        focus,
        arrived,
        on_arrive,
        on_input,
        send,
        submit,
    }
}

/// A link to the card that is open has nothing of its own to show, so it becomes the plain address.
#[hook]
fn use_linked_series(link: &Option<SharedSeries>) -> (LinkedGame<Scorekeeper>, Option<Rc<Arrived>>) {
    let (store, text) = (use_shared_store(), use_text());
    let (own, history) = (store.get::<Scorekeeper>(), store.get::<History>());
    let opened = use_memo(link.clone(), |link| {
        let (link, mut context) = (link.as_ref()?, action_context());
        let arrived =
            Arrived::new(&link.games.last()?.text, Arrival::of_shared(link, &vocabulary(), &mut context.ids));
        let keeper =
            arrived.card().map(|arrival| Scorekeeper::for_link(arrival, link.open, &history, &context));
        let is_own =
            keeper.as_ref().is_some_and(|it| it.current.open == own.current.open && own.draft.is_none());
        Some((keeper.map(Rc::new), is_own, Rc::new(arrived)))
    });
    let Some((keeper, is_own, arrived)) = (*opened).clone() else { return (LinkedGame::None, None) };
    let warning = wording::leaving_warning(&text, own.card(&history).id.is_some());
    let linked = match keeper {
        None => LinkedGame::None,
        Some(_) if is_own => LinkedGame::Saved,
        Some(state) => LinkedGame::Other { state, question: text.common.replace_own, warning },
    };
    (linked, Some(arrived))
}
