//! How a page reads the store and sends it actions.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::{use_navigator, use_stable_callback};
use crate::components::use_confirm;
use crate::state::link::Link;
use crate::state::{Consent, LinkedError, Model, Store};

/// The page's one store, as a context.
#[derive(Clone)]
pub struct SharedStore(pub Rc<Store>);

impl PartialEq for SharedStore {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Deref for SharedStore {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.0
    }
}

#[hook]
pub fn use_shared_store() -> SharedStore {
    use_context().expect("the shell provides the store")
}

/// What `select` finds in the store. The component is redrawn only when that changes.
#[hook]
pub fn use_selector<T, F>(select: F) -> T
where
    T: Clone + PartialEq + 'static,
    F: Fn(&Store) -> T + 'static,
{
    let store = use_shared_store();
    let redraw = use_force_update();
    let selected = select(&store);
    let on_change = use_stable_callback({
        let (store, drawn) = (store.clone(), selected.clone());
        move |()| {
            if select(&store) != drawn {
                redraw.force_update();
            }
        }
    });
    // A memo and not an effect, which would miss a change made just after the first render.
    let _subscription = use_memo((), |()| {
        let subscriber: Rc<dyn Fn()> = Rc::new(move || on_change.emit(()));
        store.subscribe(&subscriber);
        subscriber
    });
    selected
}

#[hook]
pub fn use_model<M>() -> Rc<M>
where
    M: Model,
{
    use_selector(Store::get::<M>)
}

/// A game that a link opened. It is shown, but saved only once a move is made on it.
#[derive(Clone)]
pub struct LinkedGame<M> {
    pub state: Rc<M>,
    /// The page of the saved game.
    pub own_page: Link,
    /// What the user is asked before this one takes the saved game's place, and what becomes of that.
    pub question: &'static str,
    pub warning: &'static str,
}

/// An action, and what to do once it has been accepted and saved.
#[derive(Clone)]
pub struct Submission<A> {
    pub action: A,
    pub on_accepted: Callback<()>,
}

impl<A> Submission<A> {
    pub fn new(action: A, on_accepted: impl Fn() + 'static) -> Self {
        Self { action, on_accepted: Callback::from(move |()| on_accepted()) }
    }
}

/// A model's state, and stable callbacks that change it.
pub struct StoreHandle<M: Model> {
    /// The link's game if there is one, and otherwise the saved one.
    pub state: Rc<M>,
    pub send: Callback<M::Action>,
    pub submit: Callback<Submission<M::Action>>,
    pub is_linked: bool,
    /// The page of the game in progress that a link's game is hiding.
    pub hidden_game: Option<Link>,
    /// The last action, if it was refused, and why.
    pub last_refused: Option<(M::Action, M::Refusal)>,
}

impl<M: Model> StoreHandle<M> {
    /// Why the last action was refused, if it was.
    pub fn refusal(&self) -> Option<M::Refusal> {
        self.refusal_of(|_| true)
    }

    /// The same, for the part of a page that sends the actions which `is_own` picks.
    pub fn refusal_of(&self, is_own: impl Fn(&M::Action) -> bool) -> Option<M::Refusal> {
        self.last_refused.as_ref().filter(|(action, _)| is_own(action)).map(|(_, refusal)| refusal.clone())
    }

    /// Whether starting over should warn first. On a link's game, any move asks by itself.
    pub fn would_lose_progress(&self) -> bool {
        !self.is_linked && self.state.is_in_progress()
    }
}

#[hook]
pub fn use_store<M>(linked: Option<LinkedGame<M>>) -> StoreHandle<M>
where
    M: Model,
{
    let (store, saved) = (use_shared_store(), use_model::<M>());
    let (navigator, confirm) = (use_navigator(), use_confirm());
    let last_refused = use_state(|| None);

    let dispatch = {
        let (store, linked, last_refused) = (store.clone(), linked.clone(), last_refused.setter());
        Callback::from(move |(Submission { action, on_accepted }, consent): (Submission<M::Action>, _)| {
            let result = match &linked {
                Some(linked) => store.dispatch_linked(&*linked.state, action.clone(), consent),
                None => store.dispatch::<M>(action.clone()).map_err(LinkedError::Refused),
            };
            match &result {
                Ok(()) => {
                    last_refused.set(None);
                    linked.iter().for_each(|linked| navigator.rewrite(linked.own_page.clone()));
                    on_accepted.emit(());
                }
                Err(LinkedError::Refused(refusal)) => last_refused.set(Some((action, refusal.clone()))),
                Err(LinkedError::NeedsConsent) => {}
            }
            result
        })
    };
    let (question, warning) = linked.as_ref().map_or(("", ""), |linked| (linked.question, linked.warning));
    let submit = use_stable_callback(move |submission: Submission<M::Action>| {
        if dispatch.emit((submission.clone(), Consent::NotAsked)) == Err(LinkedError::NeedsConsent) {
            let dispatch = dispatch.clone();
            let go_ahead = Callback::from(move |()| _ = dispatch.emit((submission.clone(), Consent::Given)));
            confirm.ask(question, warning, go_ahead);
        }
    });
    let send = use_callback(submit.clone(), |action, submit| submit.emit(Submission::new(action, || ())));

    StoreHandle {
        is_linked: linked.is_some(),
        hidden_game: linked
            .as_ref()
            .filter(|linked| saved.is_lost_to(&linked.state, &store))
            .map(|linked| linked.own_page.clone()),
        state: linked.map_or(saved, |linked| linked.state),
        last_refused: (*last_refused).clone(),
        send,
        submit,
    }
}
