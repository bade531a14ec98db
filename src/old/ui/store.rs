//! The one way in which a saved state changes: take the latest save, reduce, write, and then show.

use std::rc::Rc;

use yew::prelude::*;

use super::app::{App, use_app};
use super::notices::notice;
use super::widgets::{Refusals, link, use_refusals};
use crate::old::browser::saves::{Saves, Slot};
use crate::old::play::save::Saved;
use crate::old::route::Route;

/// A game that a link opened. It is shown, but saved only once a move is made on it.
#[derive(Clone)]
pub struct Guest<T> {
    pub state: Rc<T>,
    /// The page of the saved game.
    pub home: Route,
}

#[derive(Clone)]
pub struct Store<T> {
    pub app: Rc<App>,
    /// The state to draw.
    pub state: Rc<T>,
    pub refusals: Refusals,
    slot: fn(&Saves) -> &Slot<T>,
    guest: Option<Guest<T>>,
}

/// Draws any chance that it needs, and runs a reducer. Its error is a sentence for the user.
type Step<T> = Rc<dyn Fn(&mut T) -> Result<(), String>>;

#[hook]
pub fn use_store<T>(slot: fn(&Saves) -> &Slot<T>, guest: Option<Guest<T>>) -> Rc<Store<T>>
where
    T: Saved,
{
    let app = use_app();
    let state = guest.as_ref().map_or_else(|| slot(&app.saves).get(), |guest| guest.state.clone());
    Rc::new(Store { app, state, refusals: use_refusals(), slot, guest })
}

impl<T: Saved> Store<T> {
    pub fn is_guest(&self) -> bool {
        self.guest.is_some()
    }

    /// Whether starting over must ask first. On a guest, [`Store::change`] asks for itself.
    pub fn would_lose_progress(&self) -> bool {
        !self.is_guest() && self.state.is_in_progress()
    }

    /// Makes a change, or none at all. A refusal shows at `place`.
    pub fn change(
        self: &Rc<Self>,
        place: &'static str,
        step: impl Fn(&mut T) -> Result<(), String> + 'static,
    ) {
        self.ask_and_run(place, Rc::new(step));
    }

    fn ask_and_run(self: &Rc<Self>, place: &'static str, step: Step<T>) {
        if self.is_guest() && (self.slot)(&self.app.saves).latest().is_in_progress() {
            let (store, t) = (self.clone(), self.app.text());
            self.app.ask(t.replace_own(), t.loses_game(), Callback::from(move |()| store.run(place, &step)));
        } else {
            self.run(place, &step);
        }
    }

    fn run(&self, place: &'static str, step: &Step<T>) {
        let slot = (self.slot)(&self.app.saves);
        let latest = slot.latest();
        let mut state = if self.is_guest() { T::clone(&self.state) } else { latest };
        let refusal = step(&mut state).err();
        if refusal.is_none() {
            slot.set(state);
        }
        self.app.commit();
        if let (Some(guest), None) = (&self.guest, &refusal) {
            self.app.rewrite(guest.home.clone());
        }
        self.refusals.set(place, refusal);
    }

    /// Says that a link's game is showing in place of one in progress.
    pub fn guest_notice(&self) -> Html {
        let t = self.app.text();
        match &self.guest {
            Some(guest) if (self.slot)(&self.app.saves).get().is_in_progress() => {
                notice(t.guest(), link(&self.app, "", &guest.home, t.back_to_own().into()))
            }
            _ => html!(),
        }
    }
}
