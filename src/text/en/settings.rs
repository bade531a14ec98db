use crate::state::settings::Speed;
use crate::text::phrases::SettingsText;

pub const TEXT: SettingsText = SettingsText {
    preferences: "Preferences",
    language: "Language",
    speed: "Speed of the animations",
    reduced_motion: "Your device asks for less motion, so results are immediate.",

    backup: "Backup",
    backup_about: |left_out| {
        format!(
            "Your games live in this browser only. A backup is one file with all of them, except {left_out}."
        )
    },
    last_backup: |date| format!("Last backup: {date}."),
    no_backup: "You haven’t made a backup yet.",
    home_screen: "Safari may erase your history after a week without a visit. To prevent that, make a backup, tap Share, then Add to Home Screen, and restore it there.",
    dock: "Safari may erase your history after a week without a visit. To prevent that, make a backup, choose File → Add to Dock, and restore it there.",
    restore: "Restore a backup",
    restore_question: |replaced| format!("Should {replaced} replace the ones here too?"),
    backups_settings: "its settings",
    replace_all: "Replace them",
    history_only: "History only",
    restored: "The backup is restored.",
    history_restored: "The backup’s history was added. The rest stays as it was.",

    erase: "Erase everything",
    erase_warning: "Every game, the history, all that you have made and the settings will be deleted from this browser for good.",
    erased: "Everything has been erased.",

    too_large: |megabytes| format!("A backup can be up to {megabytes} MB."),
    damaged_backup: "That file is not a Recreo backup, or it is damaged.",
    newer_backup: "That backup comes from a newer version of Recreo.",
    not_stored: "This browser’s storage is blocked or full.",
    nothing_changed: |why| format!("{why} Nothing was changed."),

    speed_name: |speed| match speed {
        Speed::Normal => "Normal",
        Speed::Fast => "Fast",
        Speed::Immediate => "Immediate",
    },
};
