//! The places on the felt that take chips.

use std::rc::Rc;

use recreo::roulette::Money;
use recreo::roulette::casino::Bet;
use yew::prelude::*;

use super::runs::Run;
use crate::browser::focus;
use crate::components::hooks::use_text;
use crate::games::roulette::view::table::Area;
use crate::games::roulette::view::wording::{bet_name, gain, signed_money};

#[derive(Clone, PartialEq)]
pub struct SpotActions {
    pub on_place: Callback<Bet>,
    pub on_take_back: Callback<Bet>,
    /// A finger, the pointer or the focus has come to a spot, or has left it.
    pub on_point: Callback<Bet>,
    pub on_leave: Callback<Bet>,
}

#[derive(Properties, PartialEq)]
pub struct SpotsProps {
    pub node: NodeRef,
    pub runs: Rc<[Run]>,
    pub is_open: bool,
    pub actions: SpotActions,
}

/// The spots are one tab stop, and the arrow keys step among them.
#[component]
pub fn Spots(&SpotsProps { ref node, ref runs, is_open, ref actions }: &SpotsProps) -> Html {
    let text = use_text();
    html! {
        <div
            ref={node}
            class="spots targets"
            role="group"
            aria-label={text.roulette.grid}
            data-focus-fallback=""
            onkeydown={focus::step_to_neighbour}
        >
            for run in runs.iter().cloned() {
                <SpotRun {run} {is_open} actions={actions.clone()} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SpotRunProps {
    run: Run,
    is_open: bool,
    actions: SpotActions,
}

#[component]
fn SpotRun(&SpotRunProps { ref run, is_open, ref actions }: &SpotRunProps) -> Html {
    html! {
        for (bet, stake, net) in run.iter() {
            <Spot {bet} {stake} {net} {is_open} actions={actions.clone()} />
        }
    }
}

#[derive(Properties, PartialEq)]
struct SpotProps {
    bet: Bet,
    /// What is on it.
    stake: Money,
    /// What the player gains or loses if its number comes up.
    net: Option<i64>,
    is_open: bool,
    actions: SpotActions,
}

#[component]
fn Spot(&SpotProps { bet, stake, net, is_open, ref actions }: &SpotProps) -> Html {
    let (text, SpotActions { on_place, on_take_back, on_point, on_leave }) = (use_text(), actions);
    let mut spoken = vec![bet_name(&text, bet), text.roulette.gains_so_much(&gain(&text, bet))];
    spoken.extend((stake > 0).then(|| text.roulette.holds(&text.format.money(stake))));
    spoken.extend(net.map(|net| text.roulette.pays(&signed_money(&text, net))));

    let on_take_back = on_take_back.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if matches!(event.key().as_str(), "Backspace" | "Delete") {
            on_take_back.emit(bet);
        }
    };
    let onfocus = {
        let on_point = on_point.clone();
        // A tap also brings the focus, and must not leave the light on.
        move |_| {
            if focus::is_by_keyboard() {
                on_point.emit(bet);
            }
        }
    };
    html! {
        <button
            type="button"
            style={Area::target(bet).style()}
            data-bet={bet.to_string()}
            data-value={stake.to_string()}
            tabindex={if bet == bet.table().bets()[0] { "0" } else { "-1" }}
            aria-label={spoken.join(", ")}
            aria-disabled={(!is_open).then_some("true")}
            onclick={is_open.then(|| on_place.reform(move |_| bet))}
            onpointerenter={on_point.reform(move |_| bet)}
            onpointerleave={on_leave.reform(move |_| bet)}
            {onfocus}
            onblur={on_leave.reform(move |_| bet)}
            {onkeydown}
        />
    }
}
