use recreo::bowling::{Mark, PINS};
use yew::prelude::*;

use crate::components::Button;
use crate::components::hooks::use_text;
use crate::games::bowling::card::{Delivery, Rack};
use crate::games::bowling::scorekeeper::{Action, Input};

#[derive(Properties, PartialEq)]
pub struct KeypadProps {
    /// `None` once everyone has finished.
    pub rack: Option<Rack>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub on_input: Callback<Input>,
}

#[component]
pub fn Keypad(&KeypadProps { ref rack, can_undo, can_redo, ref on_input }: &KeypadProps) -> Html {
    let text = use_text();
    let is_possible = |delivery| rack.as_ref().is_some_and(|rack| rack.mark(delivery).is_some());
    let allows = |pins| is_possible(Delivery::Pins(pins));
    let can_spare = is_possible(Delivery::Spare);
    let sends = |input: Input| on_input.reform(move |()| input.clone());
    // After a miss, all ten make a spare, so the key is not called a strike.
    let all_ten = if can_spare { Mark::Pins(PINS) } else { Mark::Strike };
    html! {
        <div class="keypad" role="group" aria-label={text.bowling.keypad}>
            for pins in 1..PINS {
                <BallKey {pins} spoken_as={Mark::Pins(pins)} is_enabled={allows(pins)} {on_input} />
            }
            <BallKey pins=0 spoken_as={Mark::Miss} is_enabled={allows(0)} {on_input} />
            <Button
                action="undo"
                icon="undo"
                spoken={text.common.undo}
                is_enabled={can_undo}
                on_press={sends(Input::Act(Action::Undo))}
            />
            <Button
                action="redo"
                icon="redo"
                spoken={text.common.redo}
                is_enabled={can_redo}
                on_press={sends(Input::Act(Action::Redo))}
            />
            <Button
                action="foul"
                label="F"
                spoken={text.bowling.mark(Mark::Foul)}
                is_enabled={rack.is_some()}
                on_press={sends(Input::Ball(Delivery::Foul))}
            />
            <Button
                action="spare"
                label="/"
                spoken={text.bowling.mark(Mark::Spare)}
                is_enabled={can_spare}
                on_press={sends(Input::Ball(Delivery::Spare))}
            />
            <BallKey pins={PINS} spoken_as={all_ten} is_enabled={allows(PINS)} {on_input} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct BallKeyProps {
    pins: u8,
    spoken_as: Mark,
    is_enabled: bool,
    on_input: Callback<Input>,
}

#[component]
fn BallKey(&BallKeyProps { pins, spoken_as, is_enabled, ref on_input }: &BallKeyProps) -> Html {
    let text = use_text();
    let mark = if pins == PINS { Mark::Strike } else { spoken_as };
    html! {
        <Button
            action="ball"
            value={u64::from(pins)}
            label={mark.to_string()}
            spoken={text.bowling.mark(spoken_as)}
            {is_enabled}
            on_press={on_input.reform(move |()| Input::Ball(Delivery::Pins(pins)))}
        />
    }
}
