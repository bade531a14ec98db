//! Browsers compile each wasm function on its first call, which would make a game's first tap its slowest.

use std::hint::black_box;
use std::rc::Rc;

use yew::prelude::*;

use super::store::Store;
use crate::browser::page;
use crate::play::save::Saved;

/// Once the page is up, goes through a turn that leaves no trace: `play` on a copy, and a redraw.
#[hook]
pub fn use_rehearsal<T>(store: &Rc<Store<T>>, play: fn(&mut T))
where
    T: Saved,
{
    let store = store.clone();
    use_effect_with((), move |()| {
        page::soon(move || {
            let mut copy = T::clone(&store.state);
            play(&mut copy);
            black_box(copy.encode());
            store.app.commit();
        })
    });
}
