//! The parts of the forms of the odds and the systems.

use recreo::roulette::casino::{Bet, Table};
use yew::prelude::*;

use crate::components::hooks::{Text, use_text};
use crate::components::{Alert, Choice, RadioGroup, Select, TextField};
use crate::games::roulette::model::{FormError, PlanField, PlanForm};

fn label_of(text: &Text, field: PlanField) -> &'static str {
    match field {
        PlanField::Stake => text.roulette.stake,
        PlanField::Start => text.roulette.start,
        PlanField::Target => text.roulette.target,
        PlanField::Spins => text.systems.most_spins,
        PlanField::Max => text.systems.max,
        PlanField::Steps => text.systems.steps,
        PlanField::Bets => text.roulette.bets,
    }
}

/// The groups come first, as few would scroll past 150 other bets to find red.
pub fn bets_on_offer(table: Table) -> impl Iterator<Item = Bet> {
    let (groups, others): (Vec<Bet>, _) = table.bets().iter().partition(|bet| bet.group().is_some());
    groups.into_iter().chain(others)
}

/// A change and not a changed form, as a control may still have the form of before the last change.
pub type FormChange = Box<dyn FnOnce(PlanForm) -> PlanForm>;

#[derive(Properties, PartialEq)]
pub struct FormProps {
    pub form: PlanForm,
    pub on_change: Callback<FormChange>,
}

/// A stable callback that makes `change` to the form.
#[hook]
pub fn use_form_change<T>(props: &FormProps, change: fn(PlanForm, T) -> PlanForm) -> Callback<T>
where
    T: 'static,
{
    use_callback(props.on_change.clone(), move |value, on_change| {
        on_change.emit(Box::new(move |form| change(form, value)))
    })
}

#[component]
pub fn TableChoice(props: &FormProps) -> Html {
    let (text, on_choose) = (&use_text().language.roulette, use_form_change(props, PlanForm::with_table));
    let choices: Vec<_> =
        Table::ALL.iter().map(|&table| Choice::new(table, text.table_name(table))).collect();
    html!(<RadioGroup<Table> name="table" label={text.table} {choices} chosen={props.form.table} {on_choose} />)
}

/// It draws nothing unless the form has one bet, which its table takes.
#[component]
pub fn OnlyBetChoice(props: &FormProps) -> Html {
    let (text, on_choose) = (use_text(), use_form_change(props, PlanForm::with_only_bet));
    let Some(chosen) = props.form.only_bet() else { return Html::default() };
    let choices: Vec<_> =
        bets_on_offer(chosen.table()).map(|bet| Choice::new(bet, text.roulette.bet_label(bet))).collect();
    html!(<Select<Bet> name="bet" label={text.roulette.bet} {choices} {chosen} {on_choose} />)
}

#[derive(Properties, PartialEq)]
pub struct PlanFieldsProps {
    pub form: PlanForm,
    pub fields: &'static [PlanField],
    pub on_change: Callback<FormChange>,
}

#[component]
pub fn PlanFields(PlanFieldsProps { form, fields, on_change }: &PlanFieldsProps) -> Html {
    let text = use_text();
    let set_text = |field| {
        on_change.reform(move |typed| -> FormChange { Box::new(move |form| form.with_text(field, typed)) })
    };
    let is_optional = |field| matches!(field, PlanField::Max | PlanField::Steps);
    html! {
        for &field in *fields {
            <TextField
                name={field.name()}
                label={label_of(&text, field)}
                value={form.text(field).to_owned()}
                placeholder={is_optional(field).then_some(text.systems.optional)}
                is_numeric={field != PlanField::Steps}
                on_input={set_text(field)}
            />
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct FormAlertProps {
    pub error: Option<FormError>,
}

#[component]
pub fn FormAlert(FormAlertProps { error }: &FormAlertProps) -> Html {
    let text = use_text();
    let message =
        error.as_ref().map(|error| text.explain_field(label_of(&text, error.field), &error.refusal));
    html!(<Alert {message} />)
}
