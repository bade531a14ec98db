use recreo::roulette::casino::{Bet, Layout, Outcome};
use yew::prelude::*;

use super::layout_editor::LayoutEditor;
use crate::components::hooks::use_text;
use crate::components::{Button, Choice, RadioGroup};
use crate::games::roulette::model::{FormError, PlanField, PlanForm, has_twelve_numbers};
use crate::games::roulette::view::plan_controls::{
    FormAlert, FormChange, FormProps, PlanFields, TableChoice, use_form_change,
};
use crate::games::roulette::view::table::TableDrawing;

const EXAMPLE_STEPS: &str = "1-3-2-6";
const SUMS: &[PlanField] =
    &[PlanField::Stake, PlanField::Start, PlanField::Target, PlanField::Spins, PlanField::Max];

#[derive(Properties, PartialEq)]
pub struct SystemsFormProps {
    pub form: PlanForm,
    pub error: Option<FormError>,
    pub on_change: Callback<FormChange>,
}

/// The layout, the sums and the player's own steps. A refusal shows under the part that it is about.
#[component]
pub fn SystemsForm(SystemsFormProps { form, error, on_change }: &SystemsFormProps) -> Html {
    let text = &use_text().language.systems;
    let error_in = |fields: &[PlanField]| error.clone().filter(|error| fields.contains(&error.field));
    html! {
        <>
            <section class="panel layout-form">
                <h2>{ text.your_chips }</h2>
                <LayoutPicture form={form.clone()} />
                <div class="stack">
                    <TableChoice form={form.clone()} {on_change} />
                    <LayoutEditor form={form.clone()} {on_change} />
                    <FormAlert error={error_in(&[PlanField::Bets])} />
                </div>
                <div class="stack sums">
                    <div class="controls plan"><PlanFields form={form.clone()} fields={SUMS} {on_change} /></div>
                    <FormAlert error={error_in(SUMS)} />
                </div>
            </section>
            <section class="panel">
                <h2>{ text.own }</h2>
                <OwnSteps form={form.clone()} {on_change} />
                <FormAlert error={error_in(&[PlanField::Steps])} />
                <p class="about">{ text.own_about }</p>
            </section>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct LayoutPictureProps {
    form: PlanForm,
}

/// The chips on their table, with the numbers lit that would net a gain. The table is bare while they are refused.
#[component]
fn LayoutPicture(LayoutPictureProps { form }: &LayoutPictureProps) -> Html {
    let (text, table, layout) = (use_text(), form.table, Layout::read_items(form.table, &form.bets).ok());
    let gains =
        |bet: &Bet| layout.as_ref().zip(bet.pocket()).is_some_and(|(layout, pocket)| layout.net(pocket) > 0);
    let lit: Vec<Bet> = table.bets().iter().copied().filter(gains).collect();
    let ahead = layout.as_ref().map(|layout| {
        text.roulette.ahead(
            lit.len(),
            table.pockets().len(),
            &text.format.percent(layout.chance_of(|net| net > 0)),
        )
    });
    let chips = layout.as_ref().map(|layout| layout.bets().to_vec()).unwrap_or_default();
    html! {
        <div class="layout-picture">
            <TableDrawing {table} is_lying={!has_twelve_numbers(table)} {lit} {chips} />
            <p class="about">{ ahead }</p>
        </div>
    }
}

#[component]
fn OwnSteps(props: &FormProps) -> Html {
    let (text, FormProps { form, on_change }) = (&use_text().language.systems, props);
    let on_choose = use_form_change(props, PlanForm::going_on_after);
    let try_example = use_form_change(props, |form, ()| {
        form.with_text(PlanField::Steps, EXAMPLE_STEPS.into()).going_on_after(Outcome::Win)
    });
    let choices = vec![Choice::new(Outcome::Win, text.a_win), Choice::new(Outcome::Loss, text.a_loss)];
    html! {
        <div class="controls">
            <PlanFields form={form.clone()} fields={&[PlanField::Steps][..]} {on_change} />
            <Button action="example" label={text.try_steps(EXAMPLE_STEPS)} on_press={try_example} />
            <RadioGroup<Outcome> name="on" label={text.goes_on_after} {choices} chosen={form.goes_on_after} {on_choose} />
        </div>
    }
}
