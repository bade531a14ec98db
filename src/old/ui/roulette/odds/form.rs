//! The choice of table, bet and sums whose odds are shown.

use recreo::roulette::{Bet, Plan, Table};
use yew::prelude::*;

use crate::old::route::{Problem, Route, Trial, read_plan};
use crate::old::text::{OddsText, RouletteText};
use crate::old::ui::app::use_app;
use crate::old::ui::widgets::{Choice, alert, choice, field, group, select};

/// Its fields are the link's parameters, and are read by the same code.
#[hook]
pub fn use_form(plan: Plan) -> Html {
    let app = use_app();
    let (t, roulette) = (OddsText(app.lang), RouletteText(app.lang));
    let fields = use_state(|| {
        let amount = |amount| app.format.whole(amount);
        [
            ("table", plan.table().code().into()),
            ("bet", plan.bet().to_string()),
            ("stake", amount(plan.stake())),
            ("start", amount(plan.start())),
            ("target", amount(plan.target())),
        ]
    });
    let labels = [roulette.table(), roulette.bet(), roulette.stake(), t.start(), t.target()];
    let edits = |index: usize| {
        let (app, fields) = (app.clone(), fields.clone());
        Callback::from(move |text: String| {
            let mut next = (*fields).clone();
            next[index].1 = text;
            if let Ok(plan) = read_plan(&next) {
                app.rewrite(Route::RouletteOdds(plan, Trial::default()));
            }
            fields.set(next);
        })
    };
    let refusal = match read_plan(&*fields) {
        Err(Problem::BadValue { name, why, .. }) => {
            fields.iter().position(|field| field.0 == name).map(|index| app.field_error(labels[index], &why))
        }
        _ => None,
    };
    let tables = Table::ALL.map(|table| Choice::named(roulette.table_name(table)));
    let table = Table::from_code(&fields[0].1).unwrap_or_default() as usize;
    let bets: Vec<String> = Bet::all().map(|bet| bet.to_string()).collect();
    let chosen = bets.iter().position(|bet| *bet == fields[1].1).unwrap_or(0);
    let pick_bet =
        edits(1).reform(|index| Bet::all().nth(index).map(|bet| bet.to_string()).unwrap_or_default());
    let mut controls = vec![
        choice(
            "table",
            labels[0],
            tables.into(),
            table,
            edits(0).reform(|index: usize| Table::ALL[index].code().into()),
        ),
        select(labels[1], bets, chosen, pick_bet),
    ];
    controls.extend((2..fields.len()).map(|index| {
        field(fields[index].0, labels[index], &fields[index].1).numeric().on_input(edits(index))
    }));
    Html::from_iter([group("controls", controls), alert(refusal)])
}
