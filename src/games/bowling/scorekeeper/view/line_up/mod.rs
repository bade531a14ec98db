//! Who is on the card and in what order, their teams and handicaps, and the format.

mod bowler_row;
mod handicap_form;
mod setup_field;
mod teams_form;

use std::rc::Rc;

use bowler_row::BowlerRow;
use handicap_form::HandicapForm;
use recreo::bowling::{Bowler, Format, Handicap};
use setup_field::Unsent;
use teams_form::TeamsForm;
use yew::prelude::*;

use crate::browser::{document, focus};
use crate::components::hooks::{Submission, use_stable_callback, use_text, use_value};
use crate::components::{Button, Dialog, DialogButtons, Notice, RefusalAlert, TextField, Toggle};
use crate::games::bowling::card::{Refusal, SeriesCard};
use crate::games::bowling::scorekeeper::{Action, Setup};

#[derive(Properties, PartialEq)]
pub struct LineUpDialogProps {
    pub card: SeriesCard,
    /// The rule that handicaps start with when they are switched on.
    pub last_rule: Handicap,
    pub refusal: Option<Refusal>,
    pub on_submit: Callback<Submission<Action>>,
    pub on_close: Callback<()>,
}

#[component]
pub fn LineUpDialog(props: &LineUpDialogProps) -> Html {
    let language = use_text().language;
    let text = &language.bowling;
    let LineUpDialogProps { card, on_submit, on_close, .. } = props;
    let (series, lines, is_decided) = (card.series(), &card.card().lines, card.card().is_decided());
    let joining = series.joining.iter().filter_map(|&id| series.bowler(id));
    let everyone: Rc<[Bowler]> = card.lines().map(|(bowler, _)| bowler).chain(joining).cloned().collect();
    // A change that the user has yet to say mends the series, or starts another.
    let (in_question, set_question) = use_value(|| None::<Setup>);
    let on_setup = use_stable_callback({
        let (card, on_submit, set_question) = (card.clone(), on_submit.clone(), set_question.clone());
        move |setup: Setup| match setup {
            _ if setup.changes_a_result(&card) => set_question.emit(Some(setup)),
            // A series has one format.
            Setup::UseFormat(_) => on_submit.emit(Action::SetUpNewSeries(setup).into()),
            _ => on_submit.emit(Action::SetUp(setup).into()),
        }
    });
    let answers = |action: Action| {
        let submission = Submission { action, on_accepted: set_question.reform(|()| None) };
        on_submit.reform(move |()| submission.clone())
    };
    let (newcomer, set_newcomer) = use_value(String::new);
    let add_newcomer = Setup::Add(newcomer.clone());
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
    // On an unused card there is nothing to do here but type a name, so a phone's keyboard is welcome.
    let is_fresh = card.is_fresh();
    use_effect_with((), move |()| {
        if is_fresh {
            focus::move_to(&[".bowler-row input"]);
        }
    });
    // Reordering the rows takes them out of the document for a moment, which drops the focus.
    let order: Vec<_> = everyone.iter().map(|bowler| bowler.id).collect();
    let focused = focus::current();
    use_effect_with(order, |_| {
        focused.filter(|element| element.is_connected()).iter().for_each(focus::give_to);
        // Each new row pushes the field for the next name down.
        document::scroll_to("[data-field=new-bowler]:focus");
    });

    html! {
        <ContextProvider<Unsent> context={unsent}>
        <Dialog title={text.line_up} {on_close}>
            if is_decided {
                <Notice message={text.game_is_over}>
                    <Button
                        action="set-up-next"
                        label={language.common.play_again}
                        on_press={on_submit.reform(|()| Action::NextGame.into())}
                    />
                </Notice>
            }
            <div class="stack">
                for (index, bowler) in everyone.iter().enumerate() {
                    <BowlerRow
                        key={bowler.id.0}
                        bowler={bowler.clone()}
                        line={lines.get(index).cloned()}
                        {index}
                        count={lines.len()}
                        {is_decided}
                        on_setup={&on_setup}
                    />
                }
            </div>
            <div class="row">
                <TextField
                    name="new-bowler"
                    label={text.new_bowler}
                    value={newcomer.clone()}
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
                <HandicapForm card={card.clone()} everyone={&everyone} last_rule={props.last_rule} on_setup={&on_setup} />
                <TeamsForm teams={series.teams.clone()} {everyone} on_setup={&on_setup} />
                if card.card().is_blank() {
                    <Toggle
                        name="no-tap"
                        label={text.use_no_tap}
                        is_on={series.format == Format::NoTap}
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
        if let Some(setup) = &in_question {
            <Dialog title={text.change_of_team} on_close={set_question.reform(|()| None)}>
                <p>{ text.mend_or_new_series }</p>
                <DialogButtons on_cancel={set_question.reform(|()| None)}>
                    <RefusalAlert<Refusal> refusal={props.refusal.clone()} />
                    <Button action="confirm" label={text.mend_series} on_press={answers(Action::SetUp(setup.clone()))} />
                    <Button action="start-series" class="primary" label={text.start_series} on_press={answers(Action::SetUpNewSeries(setup.clone()))} />
                </DialogButtons>
            </Dialog>
        }
        </ContextProvider<Unsent>>
    }
}
