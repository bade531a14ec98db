//! What lies below the stage.

use recreo::roulette::State;
use recreo::roulette::casino::Table;
use yew::prelude::*;

use super::records::{SittingCharts, SpinTable};
use crate::components::hooks::use_text;
use crate::components::{Button, Fold, InlineFigure, LabelledFigure, Paragraphs, Value, use_confirm};
use crate::games::roulette::model::{Spins, has_twelve_numbers};
use crate::games::roulette::view::bet_kinds::BetKindsTable;

#[derive(Properties, PartialEq)]
pub struct RestartButtonProps {
    pub loses_progress: bool,
    pub on_restart: Callback<()>,
}

#[component]
pub fn RestartButton(&RestartButtonProps { loses_progress, ref on_restart }: &RestartButtonProps) -> Html {
    let (text, confirm) = (use_text(), use_confirm());
    let (label, warning) = (text.common.play_again, loses_progress.then_some(text.roulette.loses_sitting));
    html! {
        <div class="row">
            <Button action="restart" {label} on_press={confirm.guard(label, warning, on_restart.clone())} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct RecordsProps {
    pub table: Table,
    pub state: State,
    pub spins: Spins,
}

/// How the sitting stands, its ledger and charts, and the rules.
#[component]
pub fn Records(&RecordsProps { table, state, ref spins }: &RecordsProps) -> Html {
    let text = use_text();
    let roulette = &text.roulette;
    let state = match state {
        State::Playing => Value::custom(roulette.playing, "playing"),
        State::Quit => Value::custom(roulette.has_quit, "quit"),
        State::Broke => Value::custom(roulette.is_broke, "broke"),
    };
    html! {
        <div class="side">
            <div class="facts">
                <LabelledFigure
                    name="table"
                    label={roulette.table}
                    value={Value::custom(roulette.table_name(table), table.code())}
                />
                <LabelledFigure name="spins" label={roulette.spins} value={Value::count(spins.len())} />
                <InlineFigure name="state" value={state} />
            </div>
            <Fold title={roulette.ledger}><SpinTable {spins} /></Fold>
            <Fold title={roulette.charts}><SittingCharts {table} {spins} /></Fold>
            <Fold title={text.common.how_to_play}>
                <p>{ if has_twelve_numbers(table) { roulette.twelve_rules } else { roulette.casino_rules } }</p>
                <Paragraphs text={roulette.rules} />
                <BetKindsTable {table} />
            </Fold>
        </div>
    }
}
