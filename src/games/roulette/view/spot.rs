use recreo::roulette::{Bet, Money, Table};
use yew::prelude::*;

use super::geometry::{cells_around, lattice};
use super::wording::{bet_name, signed};
use crate::components::hooks::use_text;

#[derive(Properties, PartialEq)]
pub struct SpotProps {
    pub bet: Bet,
    pub table: Table,
    /// What is on it.
    pub stake: Money,
    /// What a click would add.
    pub next_stake: Option<Money>,
    /// What the player gains or loses if its number comes up.
    pub net: Option<i64>,
    pub is_open: bool,
    pub on_place: Callback<Bet>,
    pub on_take_back: Callback<Bet>,
}

/// A place on the felt that takes chips. CSS lights its numbers and shows its gain when it is pointed at.
#[component]
pub fn Spot(props: &SpotProps) -> Html {
    let text = use_text();
    let &SpotProps { bet, table, stake, next_stake, net, is_open, .. } = props;
    let money = |amount| text.format.money(amount);
    let gain = next_stake.map(|next| text.roulette.gains(&money(next), &money(next * table.gain(bet))));

    let mut spoken = vec![bet_name(&text, bet)];
    spoken.extend((stake > 0).then(|| text.roulette.holds(&money(stake))));
    spoken.extend(net.map(|net| text.roulette.pays(&signed(&text, net, "$"))));

    let ((x, y), [top, right, bottom, left]) = (lattice(bet), cells_around(bet));
    let style =
        format!("grid-area:{}/{};--top:{top};--right:{right};--bottom:{bottom};--left:{left}", y + 1, x + 1);
    let on_take_back = props.on_take_back.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if matches!(event.key().as_str(), "Backspace" | "Delete") {
            on_take_back.emit(bet);
        }
    };
    html! {
        <button
            type="button"
            {style}
            data-bet={bet.to_string()}
            data-value={stake.to_string()}
            data-gain={gain}
            data-x={x.to_string()}
            data-y={y.to_string()}
            tabindex={if (x, y) == (0, 0) { "0" } else { "-1" }}
            aria-label={spoken.join(", ")}
            aria-disabled={(!is_open).then_some("true")}
            onclick={is_open.then(|| props.on_place.reform(move |_| bet))}
            {onkeydown}
        />
    }
}
