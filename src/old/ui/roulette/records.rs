//! What is on the table, and what has happened at it.

use recreo::roulette::{Bet, Money, Number, Sitting};
use yew::prelude::*;

use super::croupier::Croupier;
use super::geometry::colour;
use crate::old::play::roulette::Action;
use crate::old::ui::widgets::{Data, Series, Value, button, chart, fold, row, sends, table};

const RECENT: usize = 9;

pub fn recent(croupier: &Croupier) -> Html {
    let spins = croupier.ledger.spins();
    html! {
        if !spins.is_empty() {
            <ol class="recent" aria-label={croupier.text().recent()}>
                for spin in spins.iter().rev().take(RECENT) { <li class={colour(spin.pocket)}>{ spin.pocket.get() }</li> }
            </ol>
        }
    }
}

/// Each bet with its exact stake, as a button that takes it back.
pub fn bets(croupier: &Croupier) -> Html {
    let (t, send) = (croupier.text(), croupier.sender());
    let take_back = |&(bet, stake): &(Bet, Money)| {
        let label = format!("{bet}: {}", croupier.app().format.money(stake));
        let spoken = format!("{label}. {}", t.take_back(&t.bet_name(bet)));
        button("take-back", label).icon("close").spoken(spoken).on(sends(&send, Action::TakeBack(bet)))
    };
    row(croupier.sitting().bets().iter().map(take_back).collect::<Vec<_>>())
}

pub fn ledger(croupier: &Croupier) -> Html {
    let (t, app, ledger) = (croupier.text(), croupier.app().clone(), croupier.ledger.clone());
    let columns = [t.spin_number(), t.bets(), t.number(), t.won(), t.lost(), t.left()];
    let data = Data::new(
        t.ledger(),
        &columns,
        ledger.spins().len(),
        Callback::from(move |index: usize| {
            let spin = &ledger.spins()[index];
            let bets: Vec<String> =
                spin.bets.iter().map(|(bet, stake)| format!("{bet}: {}", app.format.money(*stake))).collect();
            let mut row =
                vec![Value::count(index + 1), Value::Text(bets.join("; ")), Value::whole(spin.pocket.get())];
            row.extend([spin.settlement.won, spin.settlement.lost, spin.settlement.left].map(Value::Money));
            row
        }),
    );
    fold(t.ledger(), [table(Data { grows: true, ..data })])
}

pub fn charts(croupier: &Croupier) -> Html {
    let (t, ledger) = (croupier.text(), croupier.ledger.clone());
    let times = |number: Number| ledger.spins().iter().filter(|spin| spin.pocket == number).count();
    let rows = Number::all().map(|number| vec![Value::whole(number.get()), Value::count(times(number))]);
    let frequencies = Data::of_rows(t.frequency_chart(), &[t.number(), t.times()], rows.collect());
    let balances = Data::new(
        t.balance_chart(),
        &[t.spin_number(), t.left()],
        ledger.spins().len() + 1,
        Callback::from(move |spins: usize| {
            let balance =
                spins.checked_sub(1).map_or(Sitting::START, |last| ledger.spins()[last].settlement.left);
            vec![Value::count(spins), Value::Money(balance)]
        }),
    );
    fold(t.charts(), [chart(balances, Series::Line(1), None), chart(frequencies, Series::Bars(1), None)])
}
