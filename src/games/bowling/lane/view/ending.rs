use std::rc::Rc;

use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Button, Icon, Sentence};
use crate::games::bowling::card::view::wording;
use crate::games::bowling::lane::LaneGame;

#[derive(Properties, PartialEq)]
pub struct EndingProps {
    pub game: Rc<LaneGame>,
    /// The best of the lane's other games.
    pub best: Option<u16>,
    pub on_play_again: Callback<()>,
}

/// Who won, how that compares with the best game so far, and the way to another.
#[component]
pub fn Ending(EndingProps { game, best, on_play_again }: &EndingProps) -> Html {
    let text = use_text();
    let is_new_best = game.beats(*best);
    let result = wording::result(&text, &game.card).unwrap_or_default();
    html! {
        <div class={classes!("result", is_new_best.then_some("record"))}>
            <Icon name="trophy" />
            <h2><Sentence text={result} names={wording::all_names(&game.card)} /></h2>
            if is_new_best {
                <p class="new-best">{ text.lane.new_best }</p>
            } else if let Some(best) = *best {
                <p class="about">{ text.lane.best(best) }</p>
            }
            <Button action="play-again" class="primary" label={text.common.play_again} on_press={on_play_again} />
        </div>
    }
}
