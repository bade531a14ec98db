use yew::prelude::*;

use super::use_shared_store;
use crate::browser::{clock, files};
use crate::state::settings::{Action, Settings};

/// Downloads a backup, and notes when it was made.
#[hook]
pub fn use_backup_download() -> Callback<()> {
    let store = use_shared_store();
    use_callback(store, |(), store| {
        let now = clock::now();
        _ = store.dispatch::<Settings>(Action::NoteBackup(now));
        let name = format!("recreo-{}.json", clock::local_date(now));
        files::download(&name, "application/json", &store.write_backup());
    })
}
