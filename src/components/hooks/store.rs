//! How a page reads the store and sends it actions.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::use_stable_callback;
use crate::state::{Model, Store};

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

impl<A> From<A> for Submission<A> {
    fn from(action: A) -> Self {
        Self { action, on_accepted: Callback::noop() }
    }
}

/// A stable callback that submits an action with nothing to do afterwards.
#[hook]
pub fn use_send<A>(submit: &Callback<Submission<A>>) -> Callback<A>
where
    A: 'static,
{
    use_callback(submit.clone(), |action: A, submit| submit.emit(action.into()))
}

/// A submission, and whether it was accepted.
type Report<M> = (Submission<<M as Model>::Action>, Result<(), <M as Model>::Refusal>);

/// A model's state, and stable callbacks that change it.
pub struct StoreHandle<M: Model> {
    pub state: Rc<M>,
    pub send: Callback<M::Action>,
    pub submit: Callback<Submission<M::Action>>,
    /// Does what `submit` does with a result, for an action that reached the store in another way.
    pub report: Callback<Report<M>>,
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
}

#[hook]
pub fn use_store<M>() -> StoreHandle<M>
where
    M: Model,
{
    let (store, last_refused) = (use_shared_store(), use_state(|| None));
    let report = use_callback(last_refused.setter(), |(submission, result): Report<M>, last_refused| {
        last_refused.set(result.clone().err().map(|refusal| (submission.action, refusal)));
        if result.is_ok() {
            submission.on_accepted.emit(());
        }
    });
    let submit = use_callback(report.clone(), move |submission: Submission<M::Action>, report| {
        let result = store.dispatch::<M>(submission.action.clone());
        report.emit((submission, result));
    });
    let send = use_send(&submit);
    StoreHandle { state: use_model(), send, submit, report, last_refused: (*last_refused).clone() }
}
