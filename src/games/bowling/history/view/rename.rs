use recreo::input::Name;
use yew::prelude::*;

use crate::components::hooks::{use_text, use_value};
use crate::components::{Button, Dialog, DialogButtons, Notice, RefusalAlert, TextField};
use crate::games::bowling::card::Refusal;

#[derive(Properties, PartialEq)]
pub struct RenameDialogProps {
    pub name: Name,
    /// Everyone's names.
    pub people: Vec<Name>,
    pub refusal: Option<Refusal>,
    pub on_rename: Callback<String>,
    pub on_close: Callback<()>,
}

/// Renames a person everywhere, which joins them with anyone of the new name.
#[component]
pub fn RenameDialog(
    RenameDialogProps { name, people, refusal, on_rename, on_close }: &RenameDialogProps,
) -> Html {
    let text = &use_text().language.bowling;
    let (typed, set_typed) = use_value(|| name.as_str().to_owned());
    let new_key = Name::new(&typed).unwrap_or_default().key();
    let joined = people.iter().find(|other| other.key() == new_key && new_key != name.key());
    let rename = on_rename.reform({
        let typed = typed.clone();
        move |()| typed.clone()
    });
    let is_ready = !typed.trim().is_empty();
    html! {
        <Dialog title={text.rename_or_join} {on_close}>
            <p>{ text.rename_about }</p>
            <TextField
                name="new-name"
                label={text.new_name_of(text.name_or_none(name))}
                value={typed}
                on_input={set_typed}
                on_enter={is_ready.then(|| rename.clone())}
            />
            <DialogButtons on_cancel={on_close}>
                <RefusalAlert<Refusal> refusal={refusal.clone()} />
                if let Some(other) = joined.filter(|_| is_ready) {
                    <Notice message={text.joins(text.name_or_none(name), other.as_str())} />
                }
                <Button action="confirm" class="primary" label={text.save} is_enabled={is_ready} on_press={rename} />
            </DialogButtons>
        </Dialog>
    }
}
