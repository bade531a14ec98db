//! Making a backup, restoring one, and erasing everything.

use gloo::file::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::backup_words;
use crate::browser::files::{self, FileError};
use crate::browser::install;
use crate::components::hooks::{use_backup_download, use_selector, use_shared_store, use_text};
use crate::components::{Alert, BackupAdvice, Button, Dialog, DialogButtons, FileButton, Panel, use_confirm};
use crate::state::{Backup, MergeReport, RestoreError, RestoreScope, Store};

#[derive(Clone)]
enum Status {
    Idle,
    /// The backup would replace something, so the user is being asked.
    Asking(Backup),
    Restored(RestoreScope, MergeReport),
    Erased,
    NotRead(FileError),
    Refused(RestoreError),
}

fn open(store: &Store, file: Result<String, FileError>) -> Status {
    match file.map(|text| store.read_backup(&text)) {
        Err(error) => Status::NotRead(error),
        Ok(Err(error)) => Status::Refused(error),
        Ok(Ok(backup)) if store.conflicts_with(&backup) => Status::Asking(backup),
        Ok(Ok(backup)) => restore(store, &backup, RestoreScope::Everything),
    }
}

fn restore(store: &Store, backup: &Backup, scope: RestoreScope) -> Status {
    match store.restore(backup, scope) {
        Ok(report) => {
            install::ask_for_lasting_storage();
            Status::Restored(scope, report)
        }
        Err(error) => Status::Refused(error),
    }
}

#[derive(Properties, PartialEq)]
pub struct BackupPanelProps {
    pub last_backup: Option<u64>,
}

#[component]
pub fn BackupPanel(&BackupPanelProps { last_backup }: &BackupPanelProps) -> Html {
    let (text, store, confirm) = (use_text(), use_shared_store(), use_confirm());
    let has_history = use_selector(backup_words::has_history);
    let download = use_backup_download();
    let status = use_state(|| Status::Idle);
    let set_status = use_callback(status.setter(), |next, status| status.set(next));

    let on_choose = {
        let (store, set_status) = (store.clone(), set_status.clone());
        move |mut chosen: Vec<File>| {
            let file = chosen.remove(0);
            let (store, set_status) = (store.clone(), set_status.clone());
            spawn_local(async move {
                set_status.emit(open(&store, files::read(&file, Backup::MAX_MEGABYTES * 1_000_000).await))
            });
        }
    };
    let erase = set_status.reform({
        let store = store.clone();
        move |()| {
            store.erase();
            Status::Erased
        }
    });
    let erase = confirm.guard(text.settings.erase, Some(text.settings.erase_warning), erase);
    let (news, message) = match *status {
        Status::Idle | Status::Asking(_) => (None, None),
        Status::Restored(scope, report) => (Some(backup_words::report(&text, scope, report)), None),
        Status::Erased => (Some(text.settings.erased.into()), None),
        Status::NotRead(FileError::Unreadable) => (None, Some(text.common.file_unreadable.into())),
        Status::NotRead(FileError::TooLarge) => {
            (None, Some(text.settings.nothing_changed(&text.settings.too_large(Backup::MAX_MEGABYTES))))
        }
        Status::Refused(error) => (None, Some(backup_words::refusal(&text, error))),
    };
    html! {
        <Panel title={text.settings.backup}>
            <p class="about">{ backup_words::about(&text) }</p>
            <BackupAdvice {last_backup} {has_history} />
            <div class="row">
                <Button
                    action="backup"
                    class="primary"
                    icon="download"
                    label={text.common.download_backup}
                    on_press={download}
                />
                <FileButton label={text.settings.restore} accept=".json,application/json" {on_choose} />
            </div>
            <p role="status">{ news }</p>
            <Alert {message} />
            if let Status::Asking(backup) = (*status).clone() {
                <RestoreDialog
                    on_restore={set_status.reform(move |scope| restore(&store, &backup, scope))}
                    on_cancel={set_status.reform(|()| Status::Idle)}
                />
            }
            <div class="row">
                <Button action="erase" class="danger" label={text.settings.erase} on_press={erase} />
            </div>
        </Panel>
    }
}

#[derive(Properties, PartialEq)]
struct RestoreDialogProps {
    on_restore: Callback<RestoreScope>,
    on_cancel: Callback<()>,
}

#[component]
fn RestoreDialog(RestoreDialogProps { on_restore, on_cancel }: &RestoreDialogProps) -> Html {
    let language = use_text();
    let text = &language.settings;
    html! {
        <Dialog title={text.restore} on_close={on_cancel}>
            <p>{ backup_words::question(&language) }</p>
            <DialogButtons {on_cancel}>
                <Button
                    action="merge"
                    label={text.history_only}
                    on_press={on_restore.reform(|()| RestoreScope::MergeOnly)}
                />
                <Button
                    action="confirm"
                    class="primary"
                    label={text.replace_all}
                    on_press={on_restore.reform(|()| RestoreScope::Everything)}
                />
            </DialogButtons>
        </Dialog>
    }
}
