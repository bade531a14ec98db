use std::rc::Rc;

use recreo::bowling::{Format, Handicap};
use yew::prelude::*;

use super::bowler_row::BowlerRow;
use super::handicap_form::HandicapForm;
use super::setup_field::Unsent;
use super::teams_form::TeamsForm;
use crate::browser::focus;
use crate::components::hooks::{Submission, use_setter, use_text};
use crate::components::{Button, Dialog, DialogButtons, Notice, RefusalAlert, TextField, Toggle};
use crate::games::bowling::model::{Action, Refusal, Scorer, Setup};

#[derive(Properties, PartialEq)]
pub struct BowlersDialogProps {
    pub scorer: Rc<Scorer>,
    /// The rule that handicaps start with when they are switched on.
    pub last_rule: Handicap,
    pub refusal: Option<Refusal>,
    pub on_submit: Callback<Submission<Action>>,
    pub on_close: Callback<()>,
}

/// Who is on the card and in what order, their teams and handicaps, and the format.
#[component]
pub fn BowlersDialog(props: &BowlersDialogProps) -> Html {
    let language = use_text().language;
    let text = &language.bowling;
    let BowlersDialogProps { scorer, on_submit, on_close, .. } = props;
    let card = scorer.card();
    let on_setup = use_callback(on_submit.clone(), |setup, submit| {
        submit.emit(Submission::new(Action::SetUp(setup), || ()));
    });
    let newcomer = use_state(String::new);
    let set_newcomer = use_setter(&newcomer);
    let add_newcomer = Setup::Add((*newcomer).clone());
    let add = Submission {
        action: Action::SetUp(add_newcomer.clone()),
        on_accepted: set_newcomer.reform(|()| String::new()),
    };
    let add = on_submit.reform(move |()| add.clone());
    let unsent = Rc::unwrap_or_clone(use_memo((), |()| Unsent::default()));
    let done = {
        let (unsent, on_submit, on_close) = (unsent.clone(), on_submit.clone(), on_close.clone());
        let add_newcomer = (!newcomer.trim().is_empty()).then_some(add_newcomer);
        move |()| {
            let edits: Vec<_> = unsent.edits().into_iter().chain(add_newcomer.clone()).collect();
            if edits.is_empty() {
                on_close.emit(());
            } else {
                let action = Action::SetUp(Setup::Several(edits));
                on_submit.emit(Submission { action, on_accepted: on_close.clone() });
            }
        }
    };
    let use_no_tap = |is_on| Setup::UseFormat(if is_on { Format::NoTap } else { Format::Standard });
    // Reordering the rows takes them out of the document for a moment, which drops the focus.
    let order: Vec<_> = scorer.everyone().map(|line| line.id).collect();
    let focused = focus::current();
    use_effect_with(order, |_| {
        focused.filter(|element| element.is_connected()).iter().for_each(focus::give_to)
    });

    html! {
        <ContextProvider<Unsent> context={unsent}>
        <Dialog title={text.bowlers} {on_close}>
            if card.is_decided() {
                <Notice message={text.game_is_over}>
                    <Button
                        action="set-up-next"
                        label={language.common.play_again}
                        on_press={on_submit.reform(|()| Submission::new(Action::NextGame, || ()))}
                    />
                </Notice>
            }
            <div class="stack">
                for (index, line) in scorer.everyone().enumerate() {
                    <BowlerRow
                        key={line.id.0}
                        line={line.clone()}
                        {index}
                        count={card.lines().len()}
                        is_joining={index >= card.lines().len()}
                        has_record={card.has_record_of(line.id)}
                        can_move={!card.is_decided() && index < card.lines().len()}
                        on_setup={&on_setup}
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
                <Button
                    action="add-bowler"
                    icon="plus"
                    label={text.add}
                    is_single={newcomer.is_empty()}
                    on_press={&add}
                />
            </div>
            if let Some(name) = card.shared_name() {
                <Notice message={text.shared_name(name.as_str())} />
            }
            <div class="stack options">
                <HandicapForm {scorer} last_rule={props.last_rule} on_setup={&on_setup} />
                <TeamsForm {scorer} on_setup={&on_setup} />
                if card.is_blank() {
                    <Toggle
                        name="no-tap"
                        label={text.use_no_tap}
                        is_on={card.format() == Format::NoTap}
                        on_change={on_setup.reform(use_no_tap)}
                    />
                } else {
                    <p class="about">{ text.no_tap_later }</p>
                }
            </div>
            <DialogButtons>
                <RefusalAlert<Refusal> refusal={props.refusal.clone()} />
                <Button action="close" class="primary" label={text.done} on_press={done} />
            </DialogButtons>
        </Dialog>
        </ContextProvider<Unsent>>
    }
}
