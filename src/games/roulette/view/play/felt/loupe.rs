use recreo::roulette::Money;
use recreo::roulette::casino::{Bet, Table};
use web_sys::Element;
use yew::prelude::*;

use super::use_finger::{Finger, use_finger};
use crate::components::hooks::use_text;
use crate::games::roulette::view::table::{TableDrawing, boxes_of};
use crate::games::roulette::view::wording::{gain, short_money};

#[derive(Properties, PartialEq)]
pub struct LoupeProps {
    pub table: Table,
    pub spots: NodeRef,
    pub is_enabled: bool,
    /// What lifting the finger would add.
    pub stake: Option<Money>,
    /// The finger has come to another spot, or to none.
    pub on_point: Callback<Option<Bet>>,
}

/// Above a finger that is down on a casino table, it shows the spot that the finger hides.
#[component]
pub fn Loupe(&LoupeProps { table, ref spots, is_enabled, stake, ref on_point }: &LoupeProps) -> Html {
    let finger = use_finger(spots, is_enabled);
    let bet =
        finger.as_ref().and_then(|finger| table.read_bet(&finger.spot.as_ref()?.get_attribute("data-bet")?));
    use_effect_with((bet, on_point.clone()), |(bet, on_point)| on_point.emit(*bet));
    let Some((Finger { point: (x, y), .. }, bet)) = finger.zip(bet) else { return Html::default() };
    let is_lying = spots.cast().is_some_and(|grid: Element| grid.client_width() > grid.client_height());
    html! {
        <div class="loupe" style={format!("--x:{x}px;--y:{y}px")} aria-hidden="true">
            <SpotCloseUp {bet} {is_lying} {stake} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SpotCloseUpProps {
    bet: Bet,
    is_lying: bool,
    stake: Option<Money>,
}

#[component]
fn SpotCloseUp(&SpotCloseUpProps { bet, is_lying, stake }: &SpotCloseUpProps) -> Html {
    let text = use_text();
    let money = |amount| short_money(&text, amount);
    html! {
        <>
            <TableDrawing table={bet.table()} {is_lying} lit={boxes_of(bet).collect::<Vec<_>>()} close_up={bet} />
            <p>
                <b>{ text.roulette.bet_label(bet) }</b>
                <span>{ text.roulette.gains_so_much(&gain(&text, bet)) }</span>
                if let Some(stake) = stake {
                    <strong>{ "+" }{ money(stake * bet.gain()) }</strong>
                }
            </p>
        </>
    }
}
