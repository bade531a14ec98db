use yew::prelude::*;

use crate::browser::document;
use crate::components::hooks::{use_text, use_value};
use crate::components::{Button, Icon, Panel, RefusalAlert, TextField};
use crate::games::roulette::model::{Action, Refusal, Stake};

#[derive(Properties, PartialEq)]
pub struct PositionFormProps {
    pub stake: Stake,
    pub is_open: bool,
    pub refusal: Option<Refusal>,
    pub on_action: Callback<Action>,
}

/// Names a bet by a number and a position.
#[component]
pub fn PositionForm(props: &PositionFormProps) -> Html {
    let text = &use_text().language.roulette;
    let (number, set_number) = use_value(String::new);
    let (position, set_position) = use_value(|| "0".to_owned());
    let action =
        Action::PlaceAt { number: number.clone(), position: position.clone(), stake: props.stake.clone() };
    let place = props.on_action.reform(move |()| action.clone());
    use_effect_with(props.refusal.clone(), |_| document::scroll_to(".panel:has(.positions) [role=alert]"));
    html! {
        <Panel title={text.by_position}>
            <div class="positions">
                <Icon name="positions" />
                <p class="about">{ text.positions }</p>
            </div>
            <div class="row">
                <TextField
                    name="bet-number"
                    label={text.number}
                    value={number}
                    is_numeric=true
                    on_input={set_number}
                    on_enter={&place}
                />
                <TextField
                    name="bet-position"
                    label={text.position}
                    value={position}
                    is_numeric=true
                    on_input={set_position}
                    on_enter={&place}
                />
                <Button action="place" label={text.place} is_enabled={props.is_open} on_press={&place} />
            </div>
            <RefusalAlert<Refusal> refusal={props.refusal.clone()} />
        </Panel>
    }
}
