//! The betting grid: the boxes printed on the felt, a real button laid over each spot, and the chips.

mod cell;
mod chip;
mod gains;
mod loupe;
mod runs;
mod spot;
mod use_finger;

use std::rc::Rc;

use cell::{Cells, Lights};
pub use chip::CHIPS;
use chip::Chips;
use gains::Gains;
use loupe::Loupe;
use runs::Run;
use spot::{SpotActions, Spots};
use yew::prelude::*;

use crate::browser::document;
use crate::components::hooks::use_stable_callback;
use crate::games::roulette::model::{Action, Ledger, SpinStep, Stake, has_twelve_numbers};
use crate::play::Turn;

#[derive(Properties, PartialEq)]
pub struct FeltProps {
    pub turn: Turn<Ledger>,
    pub stake: Stake,
    /// Whether each number says what it would net.
    pub shows_nets: bool,
    /// Whether the grid is too large to be whole, and scrolls.
    pub is_larger: bool,
    /// What lies over the grid.
    pub summary: Html,
    pub on_action: Callback<Action>,
    /// The controls beneath it.
    pub children: Html,
}

#[component]
pub fn Felt(props: &FeltProps) -> Html {
    let &FeltProps { ref turn, ref stake, shows_nets, is_larger, ref on_action, .. } = props;
    let (ledger, pointed, spots) = (&turn.shown, use_state_eq(|| None), use_node_ref());
    let on_touch = use_callback(pointed.setter(), |bet, pointed| pointed.set(bet));
    let on_point = use_callback(pointed.setter(), |bet, pointed| pointed.set(Some(bet)));
    // The focus leaves one spot after the finger has come to the next, whose light must stay on.
    let on_leave = use_stable_callback({
        let pointed = pointed.clone();
        move |bet| {
            if *pointed == Some(bet) {
                pointed.set(None);
            }
        }
    });
    let on_place = use_stable_callback({
        let (stake, on_action) = (stake.clone(), on_action.clone());
        move |bet| on_action.emit(Action::Place(bet, stake.clone()))
    });
    let on_take_back = use_callback(on_action.clone(), |bet, send| send.emit(Action::TakeBack(bet)));

    let actions = SpotActions { on_place, on_take_back, on_point, on_leave };
    let runs: Rc<[Run]> = Run::all(ledger, shows_nets).collect();
    let bets = ledger.sitting().bets();
    let (table, takes_bets, worth) =
        (ledger.table(), ledger.is_open() && turn.step.is_none(), ledger.worth_of(stake));
    let pointed = pointed.filter(|_| takes_bets);
    let result = turn.result().map(|spin| spin.pocket);
    let settled_by = result.filter(|_| matches!(turn.step, Some(SpinStep::Sweep | SpinStep::Pay)));
    let came_up = result.filter(|_| turn.step.is_some() || bets.is_empty());
    use_effect_with((came_up.filter(|_| is_larger), ledger.spins().len()), |(came_up, _)| {
        if came_up.is_some() {
            document::scroll_to(".came-up");
        }
    });
    let is_emptying = turn.step == Some(SpinStep::Pay);
    html! {
        <>
            <div class="felt">
                <div class={classes!("grid-frame", is_larger.then_some("scroller"))}>
                    <div class="layout">
                        <Lights {pointed} />
                        <Cells {table} runs={runs.clone()} {came_up} {is_emptying} />
                        <Spots node={&spots} {runs} is_open={ledger.is_open()} {actions} />
                        <Chips bets={bets.to_vec()} {settled_by} />
                    </div>
                </div>
                if !has_twelve_numbers(table) && !is_larger {
                    <Loupe {table} {spots} is_enabled={takes_bets} stake={worth} on_point={on_touch} />
                }
                { props.summary.clone() }
            </div>
            <div class="below-table">
                <Gains {table} offer={pointed.zip(worth)} />
                { props.children.clone() }
            </div>
        </>
    }
}
