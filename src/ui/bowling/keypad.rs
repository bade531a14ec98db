use recreo::bowling::{Ball, Mark, PINS};
use yew::prelude::*;

use super::desk::Desk;
use crate::play::bowling::Action;
use crate::ui::widgets::{button, sends};

pub fn view(desk: &Desk) -> Html {
    let (t, lane, enter) = (desk.text(), desk.lane(), desk.enter());
    let pins = |pins: u8| {
        let mark = match pins {
            0 => Mark::Miss,
            PINS => Mark::Strike,
            _ => Mark::Pins(pins),
        };
        // After a miss, all ten make a spare.
        let said = if lane.is_some_and(|lane| !lane.is_new_rack()) && pins == PINS {
            Mark::Pins(pins)
        } else {
            mark
        };
        let key = button("ball", mark.to_string()).value(pins.into()).spoken(t.mark(said));
        key.enabled(lane.is_some_and(|lane| lane.after(pins).is_ok())).on(sends(&enter, Ball::Pins(pins)))
    };
    let spare = lane.filter(|lane| !lane.is_new_rack()).map(|lane| Ball::Pins(lane.standing()));
    let spare_key = button("spare", "/").spoken(t.mark(Mark::Spare)).enabled(spare.is_some());
    let foul_key = button("foul", "F").spoken(t.mark(Mark::Foul)).enabled(lane.is_some());
    let (shell, send) = (desk.app().text(), desk.sender("pad"));
    html! {
        <div class="keypad" role="group" aria-label={t.keypad()}>
            { for (1..PINS).chain([0]).map(pins) }
            { button("undo", shell.undo()).only_icon("undo").enabled(desk.scorer().can_undo()).on(sends(&send, Action::Undo)) }
            { button("redo", shell.redo()).only_icon("redo").enabled(desk.scorer().can_redo()).on(sends(&send, Action::Redo)) }
            { foul_key.on(sends(&enter, Ball::Foul)) }
            { spare_key.on(sends(&enter, spare.unwrap_or(Ball::Foul))) }
            { pins(PINS) }
        </div>
    }
}
