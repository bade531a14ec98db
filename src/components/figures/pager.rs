//! Showing a long list a page at a time.

use std::cell::Cell;
use std::ops::Range;

use yew::prelude::*;

use crate::components::Button;
use crate::components::hooks::{use_printing, use_stable_callback, use_text};

pub(super) const PAGE_SIZE: usize = 12;

#[derive(Clone, PartialEq)]
pub struct Pages {
    /// The items to draw.
    pub items: Range<usize>,
    current: usize,
    last: usize,
    on_turn: Callback<usize>,
}

/// Pages for `count` items. If it `follows_end`, it stays on the last page until the reader turns back.
/// The pager starts again whenever `subject` changes, as the list is then another one.
#[hook]
pub fn use_pages<Subject>(count: usize, follows_end: bool, subject: Subject) -> Pages
where
    Subject: PartialEq + 'static,
{
    use_pages_of(PAGE_SIZE, count, follows_end, subject)
}

/// The same, with `size` items to a page.
#[hook]
pub fn use_pages_of<Subject>(size: usize, count: usize, follows_end: bool, subject: Subject) -> Pages
where
    Subject: PartialEq + 'static,
{
    // `None` is the last page, wherever that is.
    let (chosen, redraw) =
        (use_memo(subject, |_| Cell::new((!follows_end).then_some(0))), use_force_update());
    let last = count.saturating_sub(1) / size;
    let current = chosen.get().map_or(last, |page| last.min(page));
    let on_turn = use_stable_callback(move |page| {
        chosen.set((!follows_end || page < last).then_some(page));
        redraw.force_update();
    });
    Pages { items: current * size..count.min((current + 1) * size), current, last, on_turn }
}

/// The same, but paper has no pager, so all the items are on the page while it is printed.
#[hook]
pub fn use_printed_pages<Subject>(size: usize, count: usize, follows_end: bool, subject: Subject) -> Pages
where
    Subject: PartialEq + 'static,
{
    let pages = use_pages_of(size, count, follows_end, subject);
    if use_printing() { Pages { items: 0..count, ..pages } } else { pages }
}

#[derive(Properties, PartialEq)]
pub struct PagerProps {
    pub pages: Pages,
}

/// The buttons that turn the page, if there is more than one.
#[component]
pub fn Pager(props: &PagerProps) -> Html {
    let text = use_text();
    let Pages { current, last, ref on_turn, .. } = props.pages;
    html! {
        if last > 0 {
            <div class="pager">
                <Button
                    action="previous-page"
                    icon="left"
                    spoken={text.common.previous_page}
                    is_enabled={current > 0}
                    on_press={on_turn.reform(move |()| current - 1)}
                />
                <span>{ text.common.page_of(current + 1, last + 1) }</span>
                <Button
                    action="next-page"
                    icon="right"
                    spoken={text.common.next_page}
                    is_enabled={current < last}
                    on_press={on_turn.reform(move |()| current + 1)}
                />
            </div>
        }
    }
}
