use std::rc::Rc;

use yew::prelude::*;

use super::keypad::Keypad;
use super::pin_deck::PinDeck;
use super::prompt::Prompt;
use crate::components::RefusalAlert;
use crate::games::bowling::card::Refusal;
use crate::games::bowling::scorekeeper::{Focus, Input, Scoring};

#[derive(Properties, PartialEq)]
pub struct BallEntryProps {
    pub scoring: Rc<Scoring>,
    pub focus: Focus,
    pub can_undo: bool,
    pub can_redo: bool,
    /// On a small screen, whether the pin deck takes the keypad's place.
    pub uses_deck: bool,
    pub refusal: Option<Refusal>,
    pub on_input: Callback<Input>,
    pub on_use_deck: Callback<bool>,
    pub on_open_bowlers: Callback<()>,
}

/// The prompt, the pin deck and the keypad, which stay in view while the card scrolls.
#[component]
pub fn BallEntry(props: &BallEntryProps) -> Html {
    let BallEntryProps { scoring, focus, on_input, .. } = props;
    let rack = focus.rack(scoring);
    html! {
        <div class={classes!("dock", "ball-entry", props.uses_deck.then_some("uses-deck"))}>
            <RefusalAlert<Refusal> refusal={props.refusal.clone()} />
            <Prompt
                {scoring}
                focus={focus.clone()}
                uses_deck={props.uses_deck}
                {on_input}
                on_use_deck={&props.on_use_deck}
                on_open_bowlers={&props.on_open_bowlers}
            />
            <PinDeck rack={rack.clone()} {on_input} />
            <Keypad {rack} can_undo={props.can_undo} can_redo={props.can_redo} {on_input} />
        </div>
    }
}
