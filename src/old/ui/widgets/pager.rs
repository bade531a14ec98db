use std::ops::Range;

use yew::prelude::*;

use super::{button, group, sends, sets, span};
use crate::old::ui::app::use_app;

const PAGE_SIZE: usize = 12;

/// Which of `count` items to draw, and the buttons that turn the page. A list that `grows` stays on its
/// last page until the reader turns back.
#[hook]
pub fn use_pager(count: usize, grows: bool) -> (Range<usize>, Html) {
    let t = use_app().text();
    let chosen = use_state(|| if grows { usize::MAX } else { 0 });
    let last = count.saturating_sub(1) / PAGE_SIZE;
    let page = last.min(*chosen);
    let turn = sets(&chosen);
    let next = if grows && page + 1 >= last { usize::MAX } else { page + 1 };
    let buttons = (last > 0).then(|| {
        group(
            "pager",
            [
                button("previous-page", t.previous_page())
                    .only_icon("left")
                    .enabled(page > 0)
                    .on(sends(&turn, page.saturating_sub(1))),
                span("", t.page_of(page + 1, last + 1)),
                button("next-page", t.next_page())
                    .only_icon("right")
                    .enabled(page < last)
                    .on(sends(&turn, next)),
            ],
        )
    });
    (page * PAGE_SIZE..count.min((page + 1) * PAGE_SIZE), buttons.unwrap_or_default())
}
