use recreo::bowling::Leave;
use yew::prelude::*;

use crate::components::Button;
use crate::components::hooks::{use_stable_callback, use_text};
use crate::games::bowling::card::{Delivery, Rack};
use crate::games::bowling::scorekeeper::Input;

#[derive(Properties, PartialEq)]
pub struct PinDeckProps {
    /// `None` once everyone has finished.
    pub rack: Option<Rack>,
    pub on_input: Callback<Input>,
}

/// Enters a ball by tapping the pins that still stand.
#[component]
pub fn PinDeck(PinDeckProps { rack, on_input }: &PinDeckProps) -> Html {
    let text = &use_text().language.bowling;
    // Taps count only for the bowler and the rack that they were made for.
    let taps = use_state(|| (None::<Rack>, Leave::default()));
    let standing = if taps.0 == *rack { taps.1 } else { Leave::default() };
    let delivery = Delivery::Leaving(standing);
    let mark = rack.as_ref().and_then(|rack| rack.mark(delivery));

    let on_toggle = use_stable_callback({
        let (taps, rack) = (taps.setter(), rack.clone());
        move |pin| taps.set((rack.clone(), standing.toggled(pin)))
    });
    let enter = {
        let on_input = on_input.clone();
        move |()| {
            taps.set(Default::default());
            on_input.emit(Input::Ball(delivery));
        }
    };
    let label = mark.map_or(text.enter.into(), |mark| format!("{}: {}", text.enter, text.mark(mark)));
    let is_second_ball = rack.as_ref().is_some_and(|rack| !rack.lane().is_new_rack());
    html! {
        <div class="deck" role="group" aria-label={text.deck}>
            <p class="hint">{ if is_second_ball { text.second_deck_hint } else { text.deck_hint } }</p>
            <div class="pins">
                for (pin, row, column) in Leave::layout() {
                    <span style={format!("--row:{row};--column:{column}")}>
                        <Pin
                            {pin}
                            is_standing={standing.has(pin)}
                            is_down={rack.as_ref().is_some_and(|rack| rack.is_down(pin))}
                            is_enabled={rack.as_ref().is_some_and(|rack| rack.can_toggle(standing, pin))}
                            on_toggle={&on_toggle}
                        />
                    </span>
                }
            </div>
            <Button
                action="enter-leave"
                class="primary"
                {label}
                is_enabled={mark.is_some()}
                is_single={standing.count() == 0}
                on_press={enter}
            />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct PinProps {
    pin: u8,
    is_standing: bool,
    /// The first ball felled it.
    is_down: bool,
    is_enabled: bool,
    on_toggle: Callback<u8>,
}

#[component]
fn Pin(&PinProps { pin, is_standing, is_down, is_enabled, ref on_toggle }: &PinProps) -> Html {
    let text = use_text();
    html! {
        <Button
            action="pin"
            value={u64::from(pin)}
            class={classes!(is_down.then_some("down"))}
            label={pin.to_string()}
            spoken={if is_down { text.bowling.pin_down(pin) } else { text.bowling.pin(pin) }}
            is_pressed={is_standing}
            {is_enabled}
            on_press={on_toggle.reform(move |()| pin)}
        />
    }
}
