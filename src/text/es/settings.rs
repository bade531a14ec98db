use crate::state::settings::Speed;
use crate::text::phrases::SettingsText;

pub const TEXT: SettingsText = SettingsText {
    preferences: "Preferencias",
    language: "Idioma",
    speed: "Velocidad de las animaciones",
    reduced_motion: "Tu dispositivo pide menos movimiento, así que los resultados son inmediatos.",

    backup: "Respaldo",
    backup_about: |left_out| {
        format!(
            "Tus partidas se guardan solo en este navegador. Un respaldo es un archivo que lo guarda todo, menos {left_out}."
        )
    },
    last_backup: |date| format!("Último respaldo: {date}."),
    no_backup: "Aún no has hecho un respaldo.",
    home_screen: "Safari puede borrar tu historial tras una semana sin visitas. Para evitarlo, haz un respaldo, toca Compartir, luego Agregar a inicio, y restáuralo ahí.",
    dock: "Safari puede borrar tu historial tras una semana sin visitas. Para evitarlo, haz un respaldo, elige Archivo → Agregar al Dock y restáuralo ahí.",
    restore: "Restaurar un respaldo",
    restore_question: |replaced| format!("¿Quieres que {replaced} reemplacen también a los de aquí?"),
    backups_settings: "sus ajustes",
    replace_all: "Reemplazarlos",
    history_only: "Solo el historial",
    restored: "El respaldo quedó restaurado.",
    history_restored: "Se sumó el historial del respaldo. Lo demás quedó como estaba.",

    erase: "Borrar todo",
    erase_warning: "Todas las partidas, el historial, lo que hayas creado y los ajustes se borrarán de este navegador para siempre.",
    erased: "Se borró todo.",

    too_large: |megabytes| format!("Un respaldo puede pesar hasta {megabytes} MB."),
    damaged_backup: "Ese archivo no es un respaldo de Recreo, o está dañado.",
    newer_backup: "Ese respaldo viene de una versión más nueva de Recreo.",
    not_stored: "El almacenamiento del navegador está bloqueado o lleno.",
    nothing_changed: |why| format!("{why} No se cambió nada."),

    speed_name: |speed| match speed {
        Speed::Normal => "Normal",
        Speed::Fast => "Rápida",
        Speed::Immediate => "Inmediata",
    },
};
