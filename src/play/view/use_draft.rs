use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use yew::functional::UseForceUpdateHandle;
use yew::prelude::*;

/// What a dialog's form holds until it is confirmed. It derefs to the value to draw.
pub struct DraftHandle<T> {
    drawn: Rc<T>,
    latest: Rc<RefCell<Rc<T>>>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub fn use_draft<T, F>(first: F) -> DraftHandle<T>
where
    T: 'static,
    F: FnOnce() -> T,
{
    let (latest, redraw) = (use_mut_ref(|| Rc::new(first())), use_force_update());
    let drawn = latest.borrow().clone();
    DraftHandle { drawn, latest, redraw }
}

impl<T: Clone + 'static> DraftHandle<T> {
    /// A callback for a field, which has `edit` put the field's value in the draft.
    pub fn on_edit<V>(&self, edit: impl Fn(&mut T, V) + 'static) -> Callback<V> {
        let (latest, redraw) = (self.latest.clone(), self.redraw.clone());
        Callback::from(move |value| {
            edit(Rc::make_mut(&mut latest.borrow_mut()), value);
            redraw.force_update();
        })
    }
}

impl<T> Deref for DraftHandle<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.drawn
    }
}
