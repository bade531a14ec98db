//! What every page has to say about the saves.

use yew::prelude::*;

use super::backup_words;
use super::games::saved_models;
use crate::browser::files;
use crate::components::hooks::{use_backup_download, use_selector, use_shared_store, use_text};
use crate::components::{Alert, Button, Notice, use_confirm};
use crate::state::format::LoadError;
use crate::state::{Store, UnopenedSave};

#[component]
pub fn SaveNotices() -> Html {
    let (text, store, download_backup) = (use_text(), use_shared_store(), use_backup_download());
    let (is_at_risk, unopened) = (use_selector(Store::is_at_risk), use_selector(Store::unopened));
    let risk = match (use_selector(Store::was_cleared), is_at_risk) {
        (true, true) => Some(text.common.storage_cleared),
        (true, false) => Some(text.common.saved_again),
        (false, true) => Some(text.common.not_saving),
        (false, false) => None,
    };
    let refusal = use_state(|| None);
    let on_open = use_callback((store.clone(), refusal.setter()), |save: UnopenedSave, (store, refusal)| {
        refusal.set(store.reopen(&save).err());
    });
    let on_discard = use_callback(store, |save: UnopenedSave, store| store.discard(&save));
    html! {
        <>
            if let Some(message) = risk {
                <Notice {message}>
                    <Button action="rescue" label={text.common.download_backup} on_press={download_backup} />
                </Notice>
            }
            <Alert message={refusal.filter(|_| !unopened.is_empty()).map(|error| backup_words::refusal(&text, error))} />
            for save in unopened {
                <UnopenedSaveNotice {save} on_open={&on_open} on_discard={&on_discard} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct UnopenedSaveNoticeProps {
    save: UnopenedSave,
    on_open: Callback<UnopenedSave>,
    on_discard: Callback<UnopenedSave>,
}

#[component]
fn UnopenedSaveNotice(
    UnopenedSaveNoticeProps { save, on_open, on_discard }: &UnopenedSaveNoticeProps,
) -> Html {
    let (language, confirm) = (use_text().language, use_confirm());
    let text = &language.common;
    let what =
        saved_models().find(|model| model.name == save.model).map_or("", |model| (model.title)(language));
    let message = match save.error {
        Some(LoadError::Damaged) => text.damaged_save(what),
        Some(LoadError::Newer) => text.newer_save(what),
        None => text.set_aside_save(what),
    };
    let with_save = |callback: &Callback<UnopenedSave>| {
        let save = save.clone();
        callback.reform(move |()| save.clone())
    };
    let download = Callback::from(|save: UnopenedSave| {
        files::download(&format!("{}.txt", save.key.replace(':', "-")), "text/plain", &save.text);
    });
    let discard = confirm.guard(text.discard, Some(text.discard_warning), with_save(on_discard));
    html! {
        <Notice {message}>
            if save.error.is_none() {
                <Button action="open-unopened" label={text.open_save} on_press={with_save(on_open)} />
            }
            <Button action="download-unopened" label={text.download} on_press={with_save(&download)} />
            <Button action="discard" label={text.discard} on_press={discard} />
        </Notice>
    }
}
