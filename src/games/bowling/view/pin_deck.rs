use recreo::bowling::Leave;
use yew::prelude::*;

use crate::components::Button;
use crate::components::hooks::{use_stable_callback, use_text};
use crate::games::bowling::model::{Input, Rack};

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
    // Taps count only for the rack that they were made on.
    let taps = use_state(|| (None::<Rack>, Leave::default()));
    let standing = if taps.0 == *rack { taps.1 } else { Leave::default() };
    let throw = rack.as_ref().map(|rack| rack.throw_leaving(standing));

    let on_toggle = use_stable_callback({
        let (taps, rack) = (taps.setter(), rack.clone());
        move |pin| taps.set((rack.clone(), standing.toggled(pin)))
    });
    let enter = {
        let on_input = on_input.clone();
        move |()| {
            taps.set(Default::default());
            throw.into_iter().for_each(|throw| on_input.emit(Input::Ball(throw.ball)));
        }
    };
    let label =
        throw.map_or(text.enter.into(), |throw| format!("{}: {}", text.enter, text.mark(throw.mark())));
    html! {
        <div class="deck" role="group" aria-label={text.deck}>
            <p class="hint">{ text.deck_hint }</p>
            <div class="pins">
                for (pin, row, column) in Leave::layout() {
                    <span style={format!("--row:{row};--column:{column}")}>
                        <Pin
                            {pin}
                            is_standing={standing.has(pin)}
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
                is_enabled={throw.is_some()}
                on_press={enter}
            />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct PinProps {
    pin: u8,
    is_standing: bool,
    is_enabled: bool,
    on_toggle: Callback<u8>,
}

#[component]
fn Pin(&PinProps { pin, is_standing, is_enabled, ref on_toggle }: &PinProps) -> Html {
    let text = use_text();
    html! {
        <Button
            action="pin"
            value={u64::from(pin)}
            label={pin.to_string()}
            spoken={text.bowling.pin(pin)}
            is_pressed={is_standing}
            {is_enabled}
            on_press={on_toggle.reform(move |()| pin)}
        />
    }
}
