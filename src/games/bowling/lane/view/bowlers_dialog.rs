use recreo::lane::{Oil, Rival};
use yew::prelude::*;

use super::ball_style;
use crate::browser::document;
use crate::components::hooks::{Submission, use_text};
use crate::components::{
    Button, Choice, Dialog, DialogButtons, Notice, RefusalAlert, Select, TextField, Toggle,
};
use crate::games::bowling::card::Refusal;
use crate::games::bowling::lane::{Action, Entrant, LaneGame, MAX_BOWLERS};
use crate::play::view::use_draft;

#[derive(Properties, PartialEq)]
pub struct BowlersDialogProps {
    pub game: LaneGame,
    pub refusal: Option<Refusal>,
    pub on_submit: Callback<Submission<Action>>,
    pub on_close: Callback<()>,
}

/// Who bowls, with their names and bumpers, and on which oil.
#[component]
pub fn BowlersDialog(BowlersDialogProps { game, refusal, on_submit, on_close }: &BowlersDialogProps) -> Html {
    let (text, draft) = (use_text(), use_draft(|| game.line_up()));
    let (entrants, line_up) = (&draft.entrants, game.changed_to(&draft));
    // Puts someone in this place, or takes out whoever is there.
    let put = |index: usize| {
        draft.on_edit(move |draft, entrant: Option<Entrant>| {
            let count = draft.entrants.len();
            draft.entrants.splice(index.min(count)..count.min(index + 1), entrant);
        })
    };
    let rivals: Vec<_> = Rival::ALL.into_iter().filter(|&rival| game.may_play(rival)).collect();
    let oils = Oil::ALL.map(|oil| Choice::new(oil, text.lane.oil_name(oil)).code(oil.code()));
    let goes_on = game.goes_on_with(&line_up);
    let submission = Submission::new(Action::SetUp(line_up), {
        let on_close = on_close.clone();
        move || {
            on_close.emit(());
            document::scroll_to_top();
        }
    });
    html! {
        <Dialog title={text.lane.set_up} {on_close}>
            for (index, entrant) in entrants.iter().enumerate() {
                <EntrantRow
                    entrant={entrant.clone()}
                    {index}
                    rivals={rivals.clone()}
                    can_leave={entrants.len() > 1}
                    on_change={put(index)}
                />
            }
            if entrants.len() < MAX_BOWLERS {
                <div class="row">
                    <Button
                        action="add-bowler"
                        icon="plus"
                        label={text.lane.add_bowler}
                        is_single=true
                        on_press={put(entrants.len()).reform(|()| Some(Entrant::default()))}
                    />
                </div>
            }
            if let Some(rival) = draft.strongest_rival() {
                if !goes_on {
                    <p class="about">{ text.lane.rival_name(rival) }{ ": " }{ text.lane.oil_name(rival.oil()) }</p>
                }
            } else {
                <Select<Oil>
                    name="oil"
                    label={text.lane.oil}
                    choices={oils.to_vec()}
                    chosen={draft.chosen_oil}
                    on_choose={draft.on_edit(|draft, oil| draft.chosen_oil = oil)}
                />
            }
            if game.is_in_progress() && !goes_on {
                <Notice message={text.bowling.unfinished_warning} />
            }
            <DialogButtons on_cancel={on_close}>
                <RefusalAlert<Refusal> refusal={refusal.clone()} />
                <Button
                    action="start"
                    class="primary"
                    label={if goes_on { text.bowling.done } else { text.common.start }}
                    on_press={on_submit.reform(move |()| submission.clone())}
                />
            </DialogButtons>
        </Dialog>
    }
}

#[derive(Properties, PartialEq)]
struct EntrantRowProps {
    entrant: Entrant,
    index: usize,
    /// Those who may bowl in this place.
    rivals: Vec<Rival>,
    can_leave: bool,
    /// `None` takes them out.
    on_change: Callback<Option<Entrant>>,
}

#[component]
fn EntrantRow(props: &EntrantRowProps) -> Html {
    let &EntrantRowProps { ref entrant, index, ref rivals, can_leave, ref on_change } = props;
    let text = use_text().language;
    let number = text.bowling.bowler_number(index + 1);
    let rival = |&rival: &Rival| {
        Choice::new(Some(rival), format!("{} ({})", text.lane.rival_name(rival), rival.average()))
    };
    let choices: Vec<_> =
        [Choice::new(None, text.lane.person)].into_iter().chain(rivals.iter().map(rival)).collect();
    let (renamed, with_bumpers, replaced) = (entrant.clone(), entrant.clone(), entrant.clone());
    html! {
        <div class="entrant" role="group" aria-label={number.clone()} style={ball_style(entrant.computer, index)}>
            <TextField
                name="name"
                label={number.clone()}
                value={entrant.name.clone()}
                placeholder={entrant.computer.map(|rival| text.lane.rival_name(rival))}
                on_input={on_change.reform(move |name| Some(Entrant { name, ..renamed.clone() }))}
            />
            <Toggle
                name="bumpers"
                label={text.lane.bumpers}
                is_on={entrant.has_bumpers}
                on_change={on_change.reform(move |has_bumpers| Some(Entrant { has_bumpers, ..with_bumpers.clone() }))}
            />
            <Select<Option<Rival>>
                name="computer"
                label={text.lane.bowled_by}
                {choices}
                chosen={entrant.computer}
                on_choose={on_change.reform(move |computer| Some(Entrant { computer, ..replaced.clone() }))}
            />
            <Button
                action="remove"
                icon="close"
                spoken={text.bowling.remove(&number)}
                is_enabled={can_leave}
                is_single=true
                on_press={on_change.reform(|()| None)}
            />
        </div>
    }
}
