use super::{BowlingText, Whole};
use crate::old::lang::Lang;
use crate::old::play::backup::{MAX_MEGABYTES, Refusal};
use crate::old::play::bowling;
use crate::old::play::save::Damage;
use crate::old::play::settings::Speed;

#[derive(Clone, Copy)]
pub struct SettingsText(pub Lang);

impl SettingsText {
    phrases! {
        preferences = "Preferences" | "Preferencias";
        language = "Language" | "Idioma";
        speed = "Speed of the die and the wheel" | "Velocidad del dado y de la ruleta";
        reduced_motion = "Your device asks for less motion, so results are immediate."
            | "Tu dispositivo pide menos movimiento, así que los resultados son inmediatos.";
        sound = "Quiet sounds" | "Sonidos suaves";

        backup = "Backup" | "Respaldo";
        backup_about = "Your games live in this browser only. A backup is one file with all of them, except the roulette sitting."
            | "Tus partidas se guardan solo en este navegador. Un respaldo es un archivo con todas ellas, menos la sesión de ruleta.";
        last_backup(date: &str) = "Last backup: {date}." | "Último respaldo: {date}.";
        no_backup = "You haven’t made a backup yet." | "Aún no has hecho un respaldo.";
        home_screen = "Safari may erase your history after a week without a visit. To prevent that, make a backup, tap Share, then Add to Home Screen, and restore it there."
            | "Safari puede borrar tu historial tras una semana sin visitas. Para evitarlo, haz un respaldo, toca Compartir, luego Agregar a inicio, y restáuralo ahí.";
        restore = "Restore a backup" | "Restaurar un respaldo";
        restore_question = "The backup’s history will be added to yours. Should its games, board and settings replace the ones here too?"
            | "El historial del respaldo se sumará al tuyo. ¿Quieres que sus partidas, su tablero y sus ajustes reemplacen también a los de aquí?";
        replace_all = "Replace them" | "Reemplazarlos";
        history_only = "History only" | "Solo el historial";
        restored = "The backup is restored." | "El respaldo quedó restaurado.";

        erase = "Erase everything" | "Borrar todo";
        erase_warning = "Every game, the history, your board and the settings will be deleted from this browser for good."
            | "Todas las partidas, el historial, tu tablero y los ajustes se borrarán de este navegador para siempre.";
        erased = "Everything has been erased." | "Se borró todo.";
    }

    pub fn speed_name(self, speed: Speed) -> &'static str {
        match speed {
            Speed::Normal => "Normal",
            Speed::Fast => pick!(self, "Fast", "Rápida"),
            Speed::Immediate => pick!(self, "Immediate", "Inmediata"),
        }
    }

    pub fn refusal(self, refusal: Refusal, whole: Whole) -> String {
        let why = match refusal {
            Refusal::TooLarge => say!(
                self,
                "A backup can be up to {MAX_MEGABYTES} MB."
                    | "Un respaldo puede pesar hasta {MAX_MEGABYTES} MB."
            ),
            Refusal::Damaged(Damage::Broken) => say!(
                self,
                "That file is not a Recreo backup, or it is damaged."
                    | "Ese archivo no es un respaldo de Recreo, o está dañado."
            ),
            Refusal::Damaged(Damage::Newer) => say!(
                self,
                "That backup comes from a newer version of Recreo."
                    | "Ese respaldo viene de una versión más nueva de Recreo."
            ),
            Refusal::HistoryFull => BowlingText(self.0).refusal(bowling::Refusal::HistoryFull, whole),
            Refusal::NotStored => say!(
                self,
                "This browser’s storage is blocked or full."
                    | "El almacenamiento del navegador está bloqueado o lleno."
            ),
        };
        say!(self, "{why} Nothing was changed." | "{why} No se cambió nada.")
    }
}
