use recreo::roulette::casino::{Bet, Table};
use yew::prelude::*;

use super::wording::bet_label;
use crate::components::hooks::{use_stable_callback, use_text};
use crate::components::{Alert, Choice, RadioGroup, Select, TextField};
use crate::games::roulette::model::{FormError, PlanField, PlanForm};

#[derive(Properties, PartialEq)]
pub struct PlanControlsProps {
    pub form: PlanForm,
    pub fields: &'static [PlanField],
    pub error: Option<FormError>,
    pub on_change: Callback<PlanForm>,
}

/// The choice of table, bet and sums whose odds are shown.
#[component]
pub fn PlanControls(PlanControlsProps { form, fields, error, on_change }: &PlanControlsProps) -> Html {
    let text = use_text();
    let roulette = &text.roulette;
    let set_table = use_stable_callback({
        let (form, on_change) = (form.clone(), on_change.clone());
        move |table| on_change.emit(form.clone().with_table(table))
    });
    let set_bet = use_stable_callback({
        let (form, on_change) = (form.clone(), on_change.clone());
        move |bet| on_change.emit(form.clone().with_bet(bet))
    });
    let set_text = |field| {
        let form = form.clone();
        on_change.reform(move |typed| form.clone().with_text(field, typed))
    };
    let label = |field| match field {
        PlanField::Stake => roulette.stake,
        PlanField::Start => roulette.start,
        PlanField::Target => roulette.target,
        PlanField::Spins => text.systems.most_spins,
    };
    let tables: Vec<_> =
        Table::ALL.iter().map(|&table| Choice::new(table, roulette.table_name(table))).collect();
    // The groups come first, as few would scroll past 150 other bets to find red.
    let (groups, others): (Vec<Bet>, _) = form.table().bets().iter().partition(|bet| bet.group().is_some());
    let bets: Vec<_> =
        groups.into_iter().chain(others).map(|bet| Choice::new(bet, bet_label(&text, bet))).collect();
    let message = error.as_ref().map(|error| text.explain_field(label(error.field), &error.refusal));
    html! {
        <>
            <div class="controls plan">
                <RadioGroup<Table>
                    name="table"
                    label={roulette.table}
                    choices={tables}
                    chosen={form.table()}
                    on_choose={set_table}
                />
                <Select<Bet>
                    name="bet"
                    label={roulette.bet}
                    choices={bets}
                    chosen={form.bet}
                    on_choose={set_bet}
                />
                for &field in *fields {
                    <TextField
                        name={field.name()}
                        label={label(field)}
                        value={form.text(field).to_owned()}
                        is_numeric=true
                        on_input={set_text(field)}
                    />
                }
            </div>
            <Alert {message} />
        </>
    }
}
