use recreo::input::Name;
use yew::prelude::*;

use crate::components::hooks::{Submission, use_model, use_store, use_text, use_value};
use crate::components::{Button, Dialog, DialogButtons, Notice, RefusalAlert, TextField};
use crate::games::bowling::card::Refusal;
use crate::games::bowling::card::view::use_action_context;
use crate::games::bowling::history::{Action, HistoryEdits, Joining, Named};
use crate::games::bowling::records::History;

#[derive(Properties, PartialEq)]
pub struct RenameButtonProps {
    pub named: Named,
    pub name: Name,
    /// After a renaming, or its undoing, this has the name that the page is to follow.
    pub on_renamed: Callback<Name>,
}

/// Renames a person or a team everywhere, and then offers to undo that.
#[component]
pub fn RenameButton(props: &RenameButtonProps) -> Html {
    let RenameButtonProps { named, name, on_renamed } = props;
    let (text, edits, (is_open, set_open)) = (use_text(), use_store::<HistoryEdits>(), use_value(|| false));
    let submit = use_action_context(&edits.submit).reform({
        let (on_renamed, set_open) = (on_renamed.clone(), set_open.clone());
        move |(action, name): (Action, String)| {
            let (on_renamed, set_open) = (on_renamed.clone(), set_open.clone());
            Submission::new(action, move || {
                on_renamed.emit(Name::new(&name).unwrap_or_default());
                set_open.emit(false);
            })
        }
    });
    let on_rename = submit.reform({
        let (named, name) = (*named, name.clone());
        move |new: String| (Action::Rename(named, name.clone(), new.clone()), new)
    });
    let old_name = edits.state.renaming.as_ref().and_then(|renaming| renaming.old_name_of(*named, name));
    let bowling = &text.bowling;
    html! {
        <>
            <Button action="rename" icon="pencil" label={bowling.rename_or_join} on_press={set_open.reform(|()| true)} />
            if let Some(old) = old_name.map(String::from) {
                <Notice message={bowling.renamed(if old.is_empty() { bowling.no_name } else { &old }, name.as_str())}>
                    <Button
                        action="undo"
                        icon="undo"
                        label={text.common.undo}
                        on_press={submit.reform(move |()| (Action::UndoRename, old.clone()))}
                    />
                </Notice>
            }
            if is_open {
                <RenameDialog
                    named={*named}
                    name={name.clone()}
                    refusal={edits.refusal()}
                    {on_rename}
                    on_close={set_open.reform(|()| false)}
                />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct RenameDialogProps {
    named: Named,
    name: Name,
    refusal: Option<Refusal>,
    on_rename: Callback<String>,
    on_close: Callback<()>,
}

#[component]
fn RenameDialog(props: &RenameDialogProps) -> Html {
    let RenameDialogProps { named, name, refusal, on_rename, on_close } = props;
    let (text, teams) = (&use_text().language.bowling, &use_text().language.standings);
    let (typed, set_typed) = use_value(|| name.as_str().to_owned());
    let (old, history) = (text.name_or_none(name), use_model::<History>());
    let joining = named.read_name(&typed).ok().and_then(|new| named.joining(&history, name, &new));
    let joining = joining.map(|Joining { other, have_met }| match named {
        Named::Person => text.joins(old, &other),
        Named::Team if have_met => teams.joins_opponents(old, &other),
        Named::Team => teams.joins(old, &other),
    });
    let rename = on_rename.reform({
        let typed = typed.clone();
        move |()| typed.clone()
    });
    let is_ready = !typed.trim().is_empty();
    html! {
        <Dialog title={text.rename_or_join} {on_close}>
            <p>{ if *named == Named::Team { teams.rename_about } else { text.rename_about } }</p>
            <TextField
                name="new-name"
                label={text.new_name_of(old)}
                value={typed}
                on_input={set_typed}
                on_enter={is_ready.then(|| rename.clone())}
            />
            <DialogButtons on_cancel={on_close}>
                <RefusalAlert<Refusal> refusal={refusal.clone()} />
                if let Some(message) = joining.filter(|_| is_ready) {
                    <Notice {message} />
                }
                <Button action="confirm" class="primary" label={text.save} is_enabled={is_ready} on_press={rename} />
            </DialogButtons>
        </Dialog>
    }
}
