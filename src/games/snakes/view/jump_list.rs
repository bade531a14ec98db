use recreo::snakes::{Board, Jump};
use yew::prelude::*;

use crate::components::hooks::use_text;

#[derive(Properties, PartialEq)]
pub struct JumpListProps {
    pub board: Board,
}

/// A board's ladders and snakes, as text.
#[component]
pub fn JumpList(JumpListProps { board }: &JumpListProps) -> Html {
    let text = use_text();
    let (ladders, snakes): (Vec<_>, Vec<_>) = board.jumps().into_iter().partition(|jump| jump.to > jump.from);
    let list =
        |jumps: Vec<Jump>| text.format.list(jumps.iter().map(|jump| format!("{} → {}", jump.from, jump.to)));
    html! {
        for (title, jumps) in [(text.snakes.ladders, ladders), (text.snakes.snakes, snakes)] {
            if !jumps.is_empty() {
                <p class="about">{ format!("{title}: {}", list(jumps)) }</p>
            }
        }
    }
}
