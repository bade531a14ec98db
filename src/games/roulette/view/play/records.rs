//! What is on the table, and what has happened at it.

use recreo::roulette::Money;
use recreo::roulette::casino::{self, Bet, Sitting};
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Button, Chart, ChartKind, DataTable, Rows, TableData, Value};
use crate::games::roulette::model::{Action, Spins};
use crate::games::roulette::view::wording::{bet_name, bet_with_stake, colour, pocket_value};

const RECENT_NUMBERS: usize = 8;

#[derive(Properties, PartialEq)]
pub struct BetListProps {
    pub bets: Vec<(Bet, Money)>,
    pub on_action: Callback<Action>,
}

/// Each bet with its exact stake.
#[component]
pub fn BetList(BetListProps { bets, on_action }: &BetListProps) -> Html {
    html! {
        <div class="row bet-list">
            for &(bet, stake) in bets {
                <TakeBackButton {bet} {stake} {on_action} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct TakeBackButtonProps {
    bet: Bet,
    stake: Money,
    on_action: Callback<Action>,
}

#[component]
fn TakeBackButton(&TakeBackButtonProps { bet, stake, ref on_action }: &TakeBackButtonProps) -> Html {
    let text = use_text();
    let label = bet_with_stake(&text, bet, stake);
    let spoken = format!("{label}. {}", text.roulette.take_back(&bet_name(&text, bet)));
    let on_press = on_action.reform(move |()| Action::TakeBack(bet));
    // The next bet takes this button's place, under the second tap of a double tap.
    html!(<Button action="take-back" icon="close" {label} {spoken} is_single=true {on_press} />)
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
                    <li class={colour(spin.pocket)}>{ spin.pocket.to_string() }</li>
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
            Value::List(bets),
            pocket_value(spin.pocket),
            Value::Money(spin.settlement.won),
            Value::Money(spin.settlement.lost),
            Value::Money(spin.settlement.left),
        ]
    });
    let columns =
        [roulette.spin_number, roulette.bets, roulette.number, roulette.won, roulette.lost, roulette.left];
    html!(<DataTable data={TableData::new(roulette.ledger, &columns, rows)} follows_end=true becomes_list=true />)
}

#[derive(Properties, PartialEq)]
pub struct SittingChartsProps {
    pub table: casino::Table,
    pub spins: Spins,
}

#[component]
pub fn SittingCharts(SittingChartsProps { table, spins }: &SittingChartsProps) -> Html {
    let text = &use_text().language.roulette;
    let balances = [Sitting::START].into_iter().chain(spins.iter().map(|spin| spin.settlement.left));
    let rows = balances.enumerate().map(|(spin, balance)| vec![Value::count(spin), Value::Money(balance)]);
    let balances = TableData::new(text.balance_chart, &[text.spin_number, text.left], rows.collect());

    let times = |pocket| spins.iter().filter(|spin| spin.pocket == pocket).count();
    let rows = table.pockets().map(|pocket| vec![pocket_value(pocket), Value::count(times(pocket))]);
    let frequencies = TableData::new(text.frequency_chart, &[text.number, text.times], rows.collect());
    html! {
        <>
            <Chart data={balances} kind={ChartKind::Lines} />
            <Chart data={frequencies} kind={ChartKind::Bars(1)} />
        </>
    }
}
