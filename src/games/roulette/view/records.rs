//! What is on the table, and what has happened at it.

use recreo::roulette::{Bet, Money, Number, Sitting};
use yew::prelude::*;

use super::geometry::colour;
use super::wording::{bet_name, bet_with_stake};
use crate::components::hooks::use_text;
use crate::components::{Button, Chart, Rows, Series, Table, TableData, Value};
use crate::games::roulette::model::{Action, Spins};

const RECENT_NUMBERS: usize = 9;

#[derive(Properties, PartialEq)]
pub struct BetListProps {
    pub bets: Vec<(Bet, Money)>,
    pub on_action: Callback<Action>,
}

/// Each bet with its exact stake, as a button that takes it back.
#[component]
pub fn BetList(BetListProps { bets, on_action }: &BetListProps) -> Html {
    let text = use_text();
    let spoken = |bet, stake| {
        format!("{}. {}", bet_with_stake(&text, bet, stake), text.roulette.take_back(&bet_name(&text, bet)))
    };
    html! {
        <div class="row">
            for &(bet, stake) in bets {
                <Button
                    action="take-back"
                    icon="close"
                    label={bet_with_stake(&text, bet, stake)}
                    spoken={spoken(bet, stake)}
                    on_press={on_action.reform(move |()| Action::TakeBack(bet))}
                />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct SpinsProps {
    pub spins: Spins,
}

#[component]
pub fn RecentNumbers(SpinsProps { spins }: &SpinsProps) -> Html {
    let text = use_text();
    html! {
        if !spins.is_empty() {
            <ol class="recent" aria-label={text.roulette.recent}>
                for spin in spins.iter().rev().take(RECENT_NUMBERS) {
                    <li class={colour(spin.pocket)}>{ spin.pocket.get() }</li>
                }
            </ol>
        }
    }
}

/// The ledger: a row for each spin.
#[component]
pub fn SpinTable(SpinsProps { spins }: &SpinsProps) -> Html {
    let text = use_text();
    let (roulette, spins) = (&text.language.roulette, spins.clone());
    let rows = Rows::on_demand(spins.len(), move |index| {
        let spin = &spins[index];
        let bets: Vec<_> = spin.bets.iter().map(|&(bet, stake)| bet_with_stake(&text, bet, stake)).collect();
        vec![
            Value::count(index + 1),
            Value::Text(bets.join("; ")),
            Value::whole(spin.pocket.get()),
            Value::Money(spin.settlement.won),
            Value::Money(spin.settlement.lost),
            Value::Money(spin.settlement.left),
        ]
    });
    let columns =
        [roulette.spin_number, roulette.bets, roulette.number, roulette.won, roulette.lost, roulette.left];
    html!(<Table data={TableData::new(roulette.ledger, &columns, rows)} follows_end=true />)
}

#[component]
pub fn SittingCharts(SpinsProps { spins }: &SpinsProps) -> Html {
    let text = &use_text().language.roulette;
    let balances = [Sitting::START].into_iter().chain(spins.iter().map(|spin| spin.settlement.left));
    let rows = balances.enumerate().map(|(spin, balance)| vec![Value::count(spin), Value::Money(balance)]);
    let balances = TableData::new(text.balance_chart, &[text.spin_number, text.left], rows.collect());

    let times = |number| spins.iter().filter(|spin| spin.pocket == number).count();
    let rows = Number::all().map(|number| vec![Value::whole(number.get()), Value::count(times(number))]);
    let frequencies = TableData::new(text.frequency_chart, &[text.number, text.times], rows.collect());
    html! {
        <>
            <Chart data={balances} series={Series::Line(1)} />
            <Chart data={frequencies} series={Series::Bars(1)} />
        </>
    }
}
