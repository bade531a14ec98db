use std::rc::Rc;

use recreo::lane::Level;
use yew::prelude::*;

use super::ball_style;
use crate::components::hooks::{Submission, use_text};
use crate::components::{
    Button, Choice, Dialog, DialogButtons, Notice, RefusalAlert, Select, TextField, Toggle,
};
use crate::games::bowling::card::Refusal;
use crate::games::bowling::lane::{Action, Entrant, LaneGame, MAX_BOWLERS};
use crate::play::view::use_draft;

#[derive(Properties, PartialEq)]
pub struct BowlersDialogProps {
    pub game: Rc<LaneGame>,
    pub refusal: Option<Refusal>,
    pub on_submit: Callback<Submission<Action>>,
    pub on_close: Callback<()>,
}

/// Who bowls: their names, whether they are the computer, and their bumpers.
#[component]
pub fn BowlersDialog(BowlersDialogProps { game, refusal, on_submit, on_close }: &BowlersDialogProps) -> Html {
    let text = use_text();
    let draft = use_draft(|| game.entrants());
    // Puts someone in this place, or takes out whoever is there.
    let put = |index: usize| {
        draft.on_edit(move |entrants, entrant: Option<Entrant>| {
            entrants.splice(index.min(entrants.len())..entrants.len().min(index + 1), entrant);
        })
    };
    let goes_on = game.goes_on_with(&draft);
    let submission = Submission { action: Action::SetUp((*draft).clone()), on_accepted: on_close.clone() };
    html! {
        <Dialog title={text.bowling.bowlers} {on_close}>
            for (index, entrant) in draft.iter().enumerate() {
                <EntrantRow entrant={entrant.clone()} {index} can_leave={draft.len() > 1} on_change={put(index)} />
            }
            if draft.len() < MAX_BOWLERS {
                <div class="row">
                    <Button
                        action="add-bowler"
                        icon="plus"
                        label={text.lane.add_bowler}
                        is_single=true
                        on_press={put(draft.len()).reform(|()| Some(Entrant::default()))}
                    />
                </div>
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
    can_leave: bool,
    /// `None` takes them out.
    on_change: Callback<Option<Entrant>>,
}

#[component]
fn EntrantRow(&EntrantRowProps { ref entrant, index, can_leave, ref on_change }: &EntrantRowProps) -> Html {
    let text = use_text().language;
    let number = text.bowling.bowler_number(index + 1);
    let computers = Level::ALL.map(|level| Choice::new(Some(level), text.lane.computer(level.average())));
    let choices: Vec<_> = [Choice::new(None, text.lane.person)].into_iter().chain(computers).collect();
    // The computer brings a name of its own, unless it has been given one.
    let choose = {
        let entrant = entrant.clone();
        move |computer: Option<Level>| {
            let name_for =
                |computer: Option<Level>| computer.map_or("", |level| text.lane.computer_name(level));
            let name =
                if entrant.name == name_for(entrant.computer) { name_for(computer) } else { &entrant.name };
            Some(Entrant { computer, name: name.into(), ..entrant.clone() })
        }
    };
    let (renamed, with_bumpers) = (entrant.clone(), entrant.clone());
    html! {
        <div class="entrant" role="group" aria-label={number.clone()} style={ball_style(index)}>
            <TextField
                name="name"
                label={number.clone()}
                value={entrant.name.clone()}
                on_input={on_change.reform(move |name| Some(Entrant { name, ..renamed.clone() }))}
            />
            <Toggle
                name="bumpers"
                label={text.lane.bumpers}
                is_on={entrant.has_bumpers}
                on_change={on_change.reform(move |has_bumpers| Some(Entrant { has_bumpers, ..with_bumpers.clone() }))}
            />
            <Select<Option<Level>>
                name="computer"
                label={text.lane.bowled_by}
                {choices}
                chosen={entrant.computer}
                on_choose={on_change.reform(choose)}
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
