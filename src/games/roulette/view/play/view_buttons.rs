use yew::prelude::*;

use crate::browser::document;
use crate::components::Button;
use crate::components::hooks::{use_store, use_text};
use crate::games::roulette::model::Preferences;

/// For a casino table on a phone: its larger form, and the way to what lies below, as a swipe on it places a chip.
#[component]
pub fn ViewButtons() -> Html {
    let (text, preferences) = (use_text(), use_store::<Preferences>());
    let is_larger = preferences.state.has_larger_table;
    html! {
        <div class="view-buttons">
            <Button
                action="larger"
                icon="larger"
                label={text.roulette.larger}
                is_pressed={is_larger}
                is_single=true
                on_press={preferences.send.reform(move |()| Preferences { has_larger_table: !is_larger })}
            />
            <Button action="more" icon="down" label={text.common.more} on_press={|()| document::scroll_to(".tools")} />
        </div>
    }
}
