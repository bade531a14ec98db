//! The sentences about backups, put together from the part that each game declares.

use super::games::GAMES;
use crate::components::hooks::Text;
use crate::components::{BackupPart, MergedPart};
use crate::state::{MergeReport, RestoreError, RestoreScope, Store};

fn parts() -> impl Iterator<Item = &'static BackupPart> {
    GAMES.iter().flat_map(|game| game.backup)
}

fn histories() -> impl Iterator<Item = &'static MergedPart> {
    parts().filter_map(|part| if let BackupPart::Merged(history) = part { Some(history) } else { None })
}

/// What `sentence` says of each history.
fn of_histories(sentence: impl Fn(&MergedPart) -> String) -> String {
    histories().map(sentence).collect::<Vec<_>>().join(" ")
}

pub fn has_history(store: &Store) -> bool {
    histories().any(|history| !(history.is_empty)(store))
}

pub fn about(text: &Text) -> String {
    let left_out =
        parts().filter_map(|part| if let BackupPart::LeftOut(name) = part { Some(name(text)) } else { None });
    text.settings.backup_about(&text.format.list(left_out.map(String::from)))
}

pub fn question(text: &Text) -> String {
    let replaced = parts()
        .filter_map(|part| if let BackupPart::Replaced(name) = part { Some(name(text)) } else { None });
    let replaced = text.format.list(replaced.chain([text.settings.backups_settings]).map(String::from));
    format!(
        "{} {}",
        of_histories(|history| (history.promise)(text).into()),
        text.settings.restore_question(&replaced)
    )
}

pub fn report(text: &Text, scope: RestoreScope, report: MergeReport) -> String {
    let done = if scope == RestoreScope::Everything {
        text.settings.restored
    } else {
        text.settings.history_restored
    };
    format!("{done} {}", of_histories(|history| (history.report)(text, report)))
}

pub fn refusal(text: &Text, error: RestoreError) -> String {
    text.settings.refusal(error, &of_histories(|history| (history.over_limit)(text)))
}
