use recreo::roulette::casino::{Bet, Table};
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Button, Choice, Select, TextField};
use crate::games::roulette::model::PlanForm;
use crate::games::roulette::view::plan_controls::{FormProps, OnlyBetChoice, bets_on_offer, use_form_change};

/// The bets of a layout, each with its number of stakes, and a list from which to add another.
#[component]
pub fn LayoutEditor(props: &FormProps) -> Html {
    let (text, FormProps { form, on_change }) = (use_text(), props);
    let on_count = use_form_change(props, PlanForm::with_count);
    let on_remove = use_form_change(props, PlanForm::without_bet);
    let on_add =
        use_form_change(props, |form, bet: Option<Bet>| bet.into_iter().fold(form, PlanForm::with_added_bet));

    let laid: Vec<Bet> = form.bets.iter().filter_map(|(name, _)| form.table.read_bet(name)).collect();
    let others = bets_on_offer(form.table).filter(|bet| !laid.contains(bet));
    let mut choices = vec![Choice::new(None, text.systems.choose_bet).code("")];
    choices.extend(others.map(|bet| Choice::new(Some(bet), text.roulette.bet_label(bet))));
    html! {
        <div class="layout-editor">
            if let (Some(_), [(_, count)]) = (form.only_bet(), &form.bets[..]) {
                <div class="laid-bet">
                    <OnlyBetChoice form={form.clone()} {on_change} />
                    <TextField
                        name="count"
                        label={text.systems.count}
                        value={count.clone()}
                        is_numeric=true
                        on_input={on_count.reform(|count| (0, count))}
                    />
                </div>
            } else {
                <p class="about">{ text.systems.stakes_on_each }</p>
                for (place, (name, count)) in form.bets.iter().cloned().enumerate() {
                    <LaidBet {place} {name} {count} on_count={&on_count} on_remove={&on_remove} />
                }
            }
            <Select<Option<Bet>> name="add-bet" label={text.systems.add_bet} {choices} chosen={None::<Bet>} on_choose={on_add} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct LaidBetProps {
    place: usize,
    name: String,
    count: String,
    on_count: Callback<(usize, String)>,
    on_remove: Callback<usize>,
}

#[component]
fn LaidBet(&LaidBetProps { place, ref name, ref count, ref on_count, ref on_remove }: &LaidBetProps) -> Html {
    let text = use_text();
    let bet = Table::ALL.iter().find_map(|table| table.read_bet(name));
    let label = bet.map_or_else(|| name.clone(), |bet| text.roulette.bet_label(bet));
    html! {
        <div class="laid-bet removable">
            <TextField
                name="count"
                label={label.clone()}
                value={count.clone()}
                is_numeric=true
                on_input={on_count.reform(move |count| (place, count))}
            />
            <Button
                action="remove-bet"
                icon="bin"
                spoken={text.roulette.take_back(&label)}
                is_single=true
                on_press={on_remove.reform(move |()| place)}
            />
        </div>
    }
}
