use crate::state::RestoreError;
use crate::state::format::LoadError;
use crate::state::settings::Speed;

phrases! {
    /// Preferences and backups.
    pub struct SettingsText {
        preferences,
        language,
        speed,
        reduced_motion,

        backup,
        backup_about(left_out: &str),
        last_backup(date: &str),
        no_backup,
        home_screen,
        dock,
        restore,
        restore_question(replaced: &str),
        backups_settings,
        replace_all,
        history_only,
        restored,
        history_restored,

        erase,
        erase_warning,
        erased,

        too_large(megabytes: u64),
        damaged_backup,
        newer_backup,
        not_stored,
        nothing_changed(why: &str),
        speed_name(speed: Speed) -> &'static str,
    }
}

impl SettingsText {
    /// Why a restore was refused. A game says what its limit is, in `over_limit`.
    pub fn refusal(&self, error: RestoreError, over_limit: &str) -> String {
        self.nothing_changed(match error {
            RestoreError::Unreadable(LoadError::Damaged) => self.damaged_backup,
            RestoreError::Unreadable(LoadError::Newer) => self.newer_backup,
            RestoreError::OverLimit => over_limit,
            RestoreError::NotStored => self.not_stored,
        })
    }
}
