//! The betting grid: the boxes printed on the felt, a real button laid over each spot, and the chips.

mod cell;
mod chip;
mod gains;
mod geometry;
mod spot;

use cell::{Cells, Lights};
pub use chip::CHIPS;
use chip::Chips;
use gains::Gains;
use spot::Spots;
use yew::prelude::*;

use crate::components::hooks::use_stable_callback;
use crate::games::roulette::model::{Action, Scene, Stake, Step};

#[derive(Properties, PartialEq)]
pub struct FeltProps {
    pub scene: Scene,
    pub stake: Stake,
    /// Whether each number says what it would net.
    pub shows_nets: bool,
    /// What lies over the grid.
    pub summary: Html,
    pub on_action: Callback<Action>,
    /// The controls beneath it.
    pub children: Html,
}

#[component]
pub fn Felt(props: &FeltProps) -> Html {
    let &FeltProps { ref scene, ref stake, shows_nets, ref on_action, .. } = props;
    let (ledger, pointed) = (&scene.shown, use_state_eq(|| None));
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

    let bets = ledger.sitting().bets();
    let pointed = pointed.filter(|_| ledger.is_open() && scene.step.is_none());
    let result = scene.result().map(|spin| spin.pocket);
    let settled_by = result.filter(|_| matches!(scene.step, Some(Step::Sweep | Step::Pay)));
    let came_up = result.filter(|_| scene.step.is_some() || bets.is_empty());
    html! {
        <>
            <div class="felt">
                <div class="layout">
                    <Lights {pointed} />
                    <Cells {ledger} {came_up} is_emptying={scene.step == Some(Step::Pay)} {shows_nets} />
                    <Spots {ledger} {shows_nets} {on_place} {on_take_back} {on_point} {on_leave} />
                    <Chips bets={bets.to_vec()} {settled_by} />
                </div>
                { props.summary.clone() }
            </div>
            <div class="below-table">
                <Gains table={ledger.table()} offer={pointed.zip(ledger.worth_of(stake))} />
                { props.children.clone() }
            </div>
        </>
    }
}
