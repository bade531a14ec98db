use std::rc::Rc;

use recreo::roulette::{Bet, Number};
use yew::prelude::*;

use super::cell::Cell;
use super::chip::ChipStack;
use super::spot::Spot;
use crate::browser::focus;
use crate::components::hooks::{use_stable_callback, use_text};
use crate::games::roulette::model::{Action, Ledger, Stake};

#[derive(Properties, PartialEq)]
pub struct BettingGridProps {
    pub ledger: Rc<Ledger>,
    pub stake: Stake,
    pub on_action: Callback<Action>,
}

/// A drawing of the numbers and the chips, with a real button laid over each spot.
#[component]
pub fn BettingGrid(BettingGridProps { ledger, stake, on_action }: &BettingGridProps) -> Html {
    let text = use_text();
    let sitting = ledger.sitting();
    let came_up = ledger.last_pocket().filter(|_| sitting.bets().is_empty());
    let next_stake = ledger.worth_of(stake);
    let on_place = use_stable_callback({
        let (stake, on_action) = (stake.clone(), on_action.clone());
        move |bet| on_action.emit(Action::Place(bet, stake.clone()))
    });
    let on_take_back = use_callback(on_action.clone(), |bet, send| send.emit(Action::TakeBack(bet)));
    html! {
        <div class="layout">
            <svg viewBox="0 0 352 264" aria-hidden="true">
                for number in Number::all() {
                    <Cell
                        {number}
                        net={ledger.net_if(number)}
                        has_chips={sitting.stake_on(Bet::on(number)) > 0}
                        came_up={came_up == Some(number)}
                    />
                }
                for bet in Bet::all() {
                    <ChipStack {bet} amount={sitting.stake_on(bet)} />
                }
            </svg>
            <div
                class="spots targets"
                role="group"
                aria-label={text.roulette.grid}
                data-grid=""
                onkeydown={focus::step_in_grid}
            >
                for bet in Bet::all() {
                    <Spot
                        {bet}
                        table={sitting.table()}
                        stake={sitting.stake_on(bet)}
                        {next_stake}
                        net={(bet.pockets() == 1).then(|| ledger.net_if(bet.numbers().0)).flatten()}
                        is_open={ledger.is_open()}
                        on_place={&on_place}
                        on_take_back={&on_take_back}
                    />
                }
            </div>
        </div>
    }
}
