use recreo::roulette::{Bet, Table};
use yew::prelude::*;

use super::croupier::Croupier;
use crate::old::play::roulette::Action;
use crate::old::text::RouletteText;
use crate::old::ui::app::App;
use crate::old::ui::widgets::{
    Choice, button, choice, dialog, dialog_buttons, group, paragraph, sends, sets,
};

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

/// The button that offers a choice of table, and its dialog.
#[hook]
pub fn use_new_sitting(croupier: &Croupier) -> Html {
    let (app, t) = (croupier.app(), croupier.text());
    // While the dialog is open, the table chosen in it.
    let chosen = use_state(|| None::<usize>);
    let choose = sets(&chosen);
    let offer = chosen.map(|index| {
        let tables = Table::ALL.map(|table| Choice::named(t.table_name(table)).about(terms(app, table)));
        let (close, send) = (sends(&choose, None), croupier.sender());
        let start = close.reform(move |()| send.emit(Action::Restart(Table::ALL[index])));
        dialog(
            app.text().new_game(),
            close.clone(),
            [
                choice("table", t.table(), tables.into(), index, choose.reform(Some)),
                if croupier.would_lose_progress() { paragraph("notice", t.loses_sitting()) } else { html!() },
                dialog_buttons(app, close, button("confirm", app.text().start()).primary().on(start)),
            ],
        )
    });
    let open = sends(&choose, Some(croupier.sitting().table() as usize));
    group(
        "contents",
        [button("new-game", app.text().new_game()).icon("plus").on(open), offer.unwrap_or_default()],
    )
}
