use recreo::roulette::{Bet, Table};
use yew::prelude::*;

use crate::text::RouletteText;
use crate::ui::app::{App, use_app};
use crate::ui::widgets::{Choice, Dialog, button, choice, dialog_buttons, paragraph, sends, sets};

/// A bet on one number, and a bet on two.
pub fn kinds_of_bet() -> Vec<Bet> {
    Bet::all().take(2).collect()
}

/// What a table pays, and what the house keeps.
pub fn terms(app: &App, table: Table) -> String {
    let bets = kinds_of_bet();
    let gain = |kind: usize| app.format.percent(table.gain(bets[kind]) as f64);
    let edge = |kind: usize| app.format.percent(table.edge(bets[kind]));
    RouletteText(app.lang).table_terms(&gain(0), &gain(1), &edge(0), &edge(1))
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    pub loses_progress: bool,
    pub onstart: Callback<Table>,
    pub onclose: Callback<()>,
}

#[component]
pub fn NewSitting(props: &Props) -> Html {
    let app = use_app();
    let t = RouletteText(app.lang);
    let chosen = use_state(|| props.table as usize);
    let tables = Table::ALL.map(|table| Choice::named(t.table_name(table)).about(terms(&app, table)));
    let start =
        button("confirm", app.text().start()).primary().on(sends(&props.onstart, Table::ALL[*chosen]));
    html! {
        <Dialog title={app.text().new_game()} onclose={props.onclose.clone()}>
            { choice("table", t.table(), tables.into(), *chosen, sets(&chosen)) }
            if props.loses_progress { { paragraph("notice", t.loses_sitting()) } }
            { dialog_buttons(&app, props.onclose.clone(), start) }
        </Dialog>
    }
}
