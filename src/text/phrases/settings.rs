use crate::games::bowling::model::MAX_GAMES;
use crate::state::RestoreError;
use crate::state::format::LoadError;
use crate::state::settings::Speed;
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
