use std::rc::Rc;

use yew::prelude::*;

use super::bowler_row::BowlerRow;
use crate::browser::focus;
use crate::components::hooks::{Submission, use_setter, use_text};
use crate::components::{Button, Dialog, DialogButtons, RefusalAlert, TextField};
use crate::games::bowling::model::{Action, Refusal, Scorer};
use crate::state::settings;

#[derive(Properties, PartialEq)]
pub struct BowlersDialogProps {
    pub scorer: Rc<Scorer>,
    pub refusal: Option<Refusal>,
    pub settings_refusal: Option<settings::Refusal>,
    pub on_action: Callback<Action>,
    pub on_submit: Callback<Submission<Action>>,
    pub on_close: Callback<()>,
    /// Further options, below the bowlers.
    pub children: Html,
}

/// Who is on the card, and in what order.
#[component]
pub fn BowlersDialog(props: &BowlersDialogProps) -> Html {
    let text = &use_text().language.bowling;
    let count = props.scorer.card().bowlers().len();
    let newcomer = use_state(String::new);
    let set_newcomer = use_setter(&newcomer);
    let add = props.on_submit.reform({
        let (name, clear) = ((*newcomer).clone(), set_newcomer.reform(|()| String::new()));
        move |()| Submission { action: Action::Add(name.clone()), on_accepted: clear.clone() }
    });
    // Reordering the rows takes them out of the document for a moment, which drops the focus.
    let order: Vec<_> = props.scorer.bowlers().map(|(id, _)| id).collect();
    let focused = focus::current();
    use_effect_with(order, |_| {
        focused.filter(|element| element.is_connected()).iter().for_each(focus::give_to)
    });

    html! {
        <Dialog title={text.bowlers} on_close={&props.on_close}>
            <div class="stack">
                for (index, (id, bowler)) in props.scorer.bowlers().enumerate() {
                    <BowlerRow
                        key={id.0}
                        {id}
                        {index}
                        {count}
                        bowler={bowler.clone()}
                        on_action={&props.on_action}
                    />
                }
            </div>
            <div class="row">
                <TextField
                    name="new-bowler"
                    label={text.new_bowler}
                    value={(*newcomer).clone()}
                    on_input={set_newcomer}
                    on_enter={&add}
                />
                <Button action="add-bowler" icon="plus" label={text.add} on_press={&add} />
            </div>
            { props.children.clone() }
            <DialogButtons>
                <RefusalAlert<Refusal> refusal={props.refusal.clone()} />
                <RefusalAlert<settings::Refusal> refusal={props.settings_refusal.clone()} />
                <Button action="close" class="primary" label={text.done} on_press={&props.on_close} />
            </DialogButtons>
        </Dialog>
    }
}
