use recreo::roulette::{Bet, Plan, Table};
use yew::prelude::*;

use crate::components::hooks::{use_stable_callback, use_text};
use crate::components::{Alert, Choice, RadioGroup, Select, TextField};
use crate::games::roulette::model::{PlanField, PlanForm};

#[derive(Properties, PartialEq)]
pub struct PlanControlsProps {
    /// What the fields start with.
    pub plan: Plan,
    /// Called whenever the fields make a valid plan.
    pub on_change: Callback<Plan>,
}

/// The choice of table, bet and sums whose odds are shown.
#[component]
pub fn PlanControls(PlanControlsProps { plan, on_change }: &PlanControlsProps) -> Html {
    let text = use_text();
    let roulette = &text.roulette;
    let state = use_state(|| PlanForm::new(plan, |amount| text.format.whole(amount)));
    let set_form = use_stable_callback({
        let (state, on_change) = (state.setter(), on_change.clone());
        move |form: PlanForm| {
            if let Ok(plan) = form.plan() {
                on_change.emit(plan);
            }
            state.set(form);
        }
    });
    let form = &*state;
    let set_table = set_form.reform({
        let form = form.clone();
        move |table| form.clone().with_table(table)
    });
    let set_bet = set_form.reform({
        let form = form.clone();
        move |bet| form.clone().with_bet(bet)
    });
    let set_amount = |field| {
        let form = form.clone();
        set_form.reform(move |typed| form.clone().with_amount(field, typed))
    };
    let label = |field| match field {
        PlanField::Stake => roulette.stake,
        PlanField::Start => roulette.start,
        PlanField::Target => roulette.target,
    };
    let tables = Vec::from(Table::ALL.map(|table| Choice::new(table, roulette.table_name(table))));
    let bets: Vec<_> = Bet::all().map(|bet| Choice::new(bet, bet.to_string())).collect();
    let message = form.plan().err().map(|(field, refusal)| text.explain_field(label(field), &refusal));
    html! {
        <>
            <div class="controls">
                <RadioGroup<Table>
                    name="table"
                    label={roulette.table}
                    choices={tables}
                    chosen={form.table}
                    on_choose={set_table}
                />
                <Select<Bet>
                    name="bet"
                    label={roulette.bet}
                    choices={bets}
                    chosen={form.bet}
                    on_choose={set_bet}
                />
                for field in PlanField::ALL {
                    <TextField
                        name={field.name()}
                        label={label(field)}
                        value={form.amount(field).to_owned()}
                        is_numeric=true
                        on_input={set_amount(field)}
                    />
                }
            </div>
            <Alert {message} />
        </>
    }
}
