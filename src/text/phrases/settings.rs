use crate::games::bowling::records::MAX_GAMES;
use crate::state::format::LoadError;
use crate::state::settings::Speed;
use crate::state::{MergeReport, RestoreError, RestoreScope};
use crate::text::{Explain, Language, Numbers};

phrases! {
    /// Preferences and backups.
    pub struct SettingsText {
        preferences,
        language,
        speed,
        reduced_motion,

        backup,
        backup_about,
        last_backup(date: &str),
        no_backup,
        home_screen,
        restore,
        restore_question,
        replace_all,
        history_only,
        restored,
        history_restored,
        merged(added: &str, updated: &str, doubled: &str),
        see_versions,

        erase,
        erase_warning,
        erased,

        too_large(megabytes: u64),
        damaged_backup,
        newer_backup,
        over_limit(max: &str),
        not_stored,
        nothing_changed(why: &str),
        speed_name(speed: Speed) -> &'static str,
    }
}

impl SettingsText {
    /// What a restore did.
    pub fn restore_report(&self, scope: RestoreScope, report: MergeReport, numbers: &dyn Numbers) -> String {
        let [added, updated, doubled] =
            [report.added, report.updated, report.doubled].map(|games| numbers.whole(games as u64));
        let what = if scope == RestoreScope::Everything { self.restored } else { self.history_restored };
        let advice = if report.doubled > 0 { self.see_versions } else { "" };
        format!("{what} {} {advice}", self.merged(&added, &updated, &doubled)).trim_end().into()
    }
}

impl Explain for RestoreError {
    fn explain(&self, language: &Language, numbers: &dyn Numbers) -> String {
        let text = &language.settings;
        text.nothing_changed(&match self {
            Self::Unreadable(LoadError::Damaged) => text.damaged_backup.into(),
            Self::Unreadable(LoadError::Newer) => text.newer_backup.into(),
            Self::OverLimit => text.over_limit(&numbers.whole(MAX_GAMES as u64)),
            Self::NotStored => text.not_stored.into(),
        })
    }
}
