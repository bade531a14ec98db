//! How a sitting stands, and how it ended.

use std::rc::Rc;

use recreo::roulette::{State, Table};
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Button, Figure, InlineFigure, LabelledFigure, Value};
use crate::games::roulette::model::{Ledger, MAX_SPINS};

#[derive(Properties, PartialEq)]
pub struct SummaryProps {
    pub ledger: Rc<Ledger>,
    pub on_restart: Callback<()>,
}

/// It covers the table once the sitting is over.
#[component]
pub fn Summary(SummaryProps { ledger, on_restart }: &SummaryProps) -> Html {
    let text = use_text();
    let (roulette, sitting) = (&text.roulette, ledger.sitting());
    let (spins, (won, lost)) = (ledger.spins().len(), ledger.totals());
    html! {
        <div class="result">
            <h2>{ if sitting.state() == State::Broke { roulette.is_broke } else { roulette.has_quit } }</h2>
            if spins == MAX_SPINS {
                <p class="about">{ roulette.spin_limit(&text.format.whole(spins as u64)) }</p>
            } else {
                <p class="about">{ roulette.only_play }</p>
            }
            <dl class="figures tiny">
                <Figure name="total-spins" label={roulette.spins} value={Value::count(spins)} />
                <Figure name="peak" label={roulette.peak} value={Value::Money(sitting.peak())} />
                <Figure name="total-won" label={roulette.total_won} value={Value::Money(won)} />
                <Figure name="total-lost" label={roulette.total_lost} value={Value::Money(lost)} />
            </dl>
            <Button action="restart" class="primary" label={roulette.play_again} on_press={on_restart} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct SittingStateProps {
    pub table: Table,
    pub state: State,
    pub spins: usize,
}

#[component]
pub fn SittingState(&SittingStateProps { table, state, spins }: &SittingStateProps) -> Html {
    let text = &use_text().language.roulette;
    let state = match state {
        State::Playing => Value::custom(text.playing, "playing"),
        State::Quit => Value::custom(text.has_quit, "quit"),
        State::Broke => Value::custom(text.is_broke, "broke"),
    };
    html! {
        <div class="facts">
            <span>{ text.table_name(table) }</span>
            <LabelledFigure name="spins" label={text.spins} value={Value::count(spins)} />
            <InlineFigure name="state" value={state} />
        </div>
    }
}
