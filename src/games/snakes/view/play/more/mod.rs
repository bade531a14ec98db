//! What lies below the stage, behind "More".

mod game_commands;
mod moves_table;
mod options;
mod typed_rolls;

pub use game_commands::{PageLinks, PlayOutButton, TallyTools};
pub use moves_table::MovesTable;
pub use options::{ChancesToggle, HowToPlay, Options, Terms};
pub use typed_rolls::TypedRolls;
use yew::prelude::*;

use super::disclosure::Disclosure;
use crate::browser::document;
use crate::components::hooks::{use_printing, use_text, use_value};

#[derive(Properties, PartialEq)]
pub struct MoreProps {
    pub children: Html,
}

#[component]
pub fn More(MoreProps { children }: &MoreProps) -> Html {
    let (label, is_printing, (is_open, on_toggle)) =
        (use_text().common.more, use_printing(), use_value(|| false));
    use_effect_with(is_open, |&is_open| {
        if is_open {
            document::scroll_to(".more .options");
        }
    });
    html! {
        <Disclosure class="more" icon="down" {label} is_open={is_open || is_printing} {on_toggle}>
            <div class="columns">{ children.clone() }</div>
        </Disclosure>
    }
}
