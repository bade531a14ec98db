//! Entering a ball by tapping the pins that still stand.

use recreo::bowling::{Ball, Game, Leave, Throw};
use yew::prelude::*;

use super::desk::Desk;
use crate::ui::widgets::{button, paragraph, sets};

#[hook]
pub fn use_deck(desk: &Desk) -> Html {
    let (t, entry) = (desk.text(), desk.entry());
    // Taps belong to the ball that they were made for.
    let taps = use_state(|| (None::<Game>, Leave::default()));
    let standing = if taps.0 == entry { taps.1 } else { Leave::default() };
    let set_taps = sets(&taps);
    let lane = entry.as_ref().map(Game::lane);
    let stood = desk
        .first_ball()
        .and_then(|throw| if let Ball::Leaving(leave) = throw.ball { Some(leave) } else { None });

    let pin = |(pin, row, column): (u8, u8, u8)| {
        let can_stand = lane.is_some_and(|lane| standing.count() < lane.standing())
            && stood.is_none_or(|stood| stood.has(pin));
        let entry = entry.clone();
        let key =
            button("pin", format!("{pin}")).value(pin.into()).spoken(t.pin(pin)).pressed(standing.has(pin));
        let key = key
            .enabled(can_stand || standing.has(pin))
            .on(set_taps.reform(move |()| (entry.clone(), standing.toggled(pin))));
        html!(<span style={format!("--row:{row};--column:{column}")}>{ key }</span>)
    };
    let throw = lane.map(|lane| {
        let ball = if lane.is_new_rack() {
            Ball::Leaving(standing)
        } else {
            Ball::Pins(lane.standing() - standing.count())
        };
        Throw { ball, lane }
    });
    let label = throw.map_or(t.enter().into(), |throw| format!("{}: {}", t.enter(), t.mark(throw.mark())));
    let (enter, forget) = (desk.enter(), set_taps.clone());
    let confirm = Callback::from(move |()| {
        forget.emit(Default::default());
        throw.into_iter().for_each(|throw| enter.emit(throw.ball));
    });
    html! {
        <div class="deck" role="group" aria-label={t.deck()}>
            { paragraph("hint", t.deck_hint()) }
            <div class="pins">{ for Leave::layout().map(pin) }</div>
            { button("enter-leave", label).primary().enabled(throw.is_some()).on(confirm) }
        </div>
    }
}
