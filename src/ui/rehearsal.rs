//! Browsers compile each wasm function on its first call, which would make a game's first tap its slowest.

use std::hint::black_box;
use std::rc::Rc;

use yew::prelude::*;

use super::app::use_app;
use super::store::Store;
use crate::browser::{focus, page};
use crate::play::save::Saved;

/// Once the page is up, goes through a turn that leaves no trace: an event, `play` on a copy, and a redraw.
#[hook]
pub fn use_rehearsal<T>(store: &Rc<Store<T>>, play: fn(&mut T))
where
    T: Saved,
{
    let state = store.state.clone();
    use_dry_run(Box::new(move || {
        let mut copy = T::clone(&state);
        play(&mut copy);
        black_box(copy.encode());
    }));
}

/// Not generic, so that the three games share one copy of it.
#[hook]
fn use_dry_run(turn: Box<dyn FnOnce()>) {
    let app = use_app();
    use_effect_with((), move |()| {
        page::soon(move || {
            focus::feign_move();
            turn();
            app.commit();
            // A second redraw has the browser optimise Yew's diffing now, rather than during the first tap.
            page::soon(move || app.commit());
        })
    });
}
