//! The text that the import page opens with.

use std::cell::RefCell;

use yew::AttrValue;

thread_local! {
    /// It outlasts a look at another page. It is not saved, since it could crowd out the history.
    static LAST_TEXT: RefCell<AttrValue> = RefCell::default();
}

pub fn hand_over(text: AttrValue) {
    LAST_TEXT.set(text);
}

pub fn last_text() -> AttrValue {
    LAST_TEXT.with_borrow(AttrValue::clone)
}
