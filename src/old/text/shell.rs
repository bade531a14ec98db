use recreo::input::{AmountError, Name};

use crate::old::lang::Lang;
use crate::old::play::save::Damage;

/// The frame around the games, and what they share.
#[derive(Clone, Copy)]
pub struct ShellText(pub Lang);

impl ShellText {
    phrases! {
        own_name = "English" | "Español";
        home = "Recreo: home" | "Recreo: inicio";
        games = "Games" | "Juegos";
        bowling = "Bowling" | "Bowling";
        snakes = "Snakes and ladders" | "Escaleras y serpientes";
        snakes_short = "Snakes" | "Escaleras";
        roulette = "Roulette" | "Ruleta";
        settings = "Settings" | "Ajustes";
        odds = "Odds" | "Probabilidades";
        play = "Play" | "Jugar";
        resume = "Continue" | "Continuar";

        welcome = "What shall we play?" | "¿A qué jugamos?";
        promise = "Three games and their exact odds. No account, no tracking, and no signal needed."
            | "Tres juegos y sus probabilidades exactas. Sin cuenta, sin rastreo y sin necesidad de señal.";
        bowling_blurb = "Keep score for the whole lane, or paste a game and see why it adds up."
            | "Lleva el puntaje de toda la pista, o pega una partida y mira cómo se suma.";
        snakes_blurb = "Roll the die, climb the ladders and mind the snakes. For two to four."
            | "Lanza el dado, sube las escaleras y esquiva las serpientes. De dos a cuatro jugadores.";
        roulette_blurb = "Twelve numbers and play money. Bet on one, or on the line between two."
            | "Doce números y dinero de juguete. Apuesta a uno, o a la línea entre dos.";
        bowling_standing(frame: usize, name: &str, total: u16) = "Frame {frame}, {name} {total}"
            | "Frame {frame}, {name} {total}";
        snakes_standing(round: u32, name: &str, square: u32) = "Round {round}, {name} on {square}"
            | "Turno {round}, {name} en la casilla {square}";
        roulette_standing(balance: &str) = "You have {balance}" | "Tienes {balance}";

        how_to_play = "How to play" | "Cómo se juega";
        cancel = "Cancel" | "Cancelar";
        close = "Close" | "Cerrar";
        undo = "Undo" | "Deshacer";
        redo = "Redo" | "Rehacer";
        stop = "Stop" | "Detener";
        new_game = "New game" | "Nueva partida";
        start = "Start" | "Empezar";
        start_over = "Start over" | "Empezar de nuevo";
        loses_game = "The game in progress will be lost." | "Se perderá la partida en curso.";

        share = "Share" | "Compartir";
        link = "Link" | "Enlace";
        text = "Text" | "Texto";
        copy_link = "Copy link" | "Copiar enlace";
        copy_text = "Copy text" | "Copiar texto";
        copied = "Copied." | "Copiado.";
        not_copied = "The browser won’t copy it. Select it and copy it by hand."
            | "El navegador no deja copiarlo. Selecciónalo y cópialo a mano.";
        print = "Print" | "Imprimir";
        download = "Download" | "Descargar";
        download_csv = "Download CSV" | "Descargar CSV";
        as_table = "See as a table" | "Ver como tabla";
        previous_page = "Previous page" | "Página anterior";
        next_page = "Next page" | "Página siguiente";
        page_of(page: usize, pages: usize) = "{page} of {pages}" | "{page} de {pages}";
        file_unreadable = "The file could not be read." | "No se pudo leer el archivo.";

        guest = "This game comes from a link. Your own is still saved."
            | "Esta partida viene de un enlace. La tuya sigue guardada.";
        back_to_own = "Back to my game" | "Volver a mi partida";
        replace_own = "Play on from this link" | "Seguir con la partida del enlace";

        not_saving = "Your games are not being saved: this browser’s storage is blocked or full. You can still play."
            | "Tus partidas no se están guardando: el almacenamiento del navegador está bloqueado o lleno. Puedes seguir jugando.";
        download_backup = "Download a backup" | "Descargar un respaldo";
        discard = "Discard" | "Descartar";
        discard_warning = "The save that could not be opened will be deleted for good."
            | "Los datos que no se pudieron abrir se borrarán para siempre.";
    }

    pub fn unopened(self, key: &str, damage: Damage) -> String {
        let what = match key.split(':').find(|part| !matches!(*part, "recreo" | "aside")) {
            Some("bowling") => self.bowling(),
            Some("history") => pick!(self, "Bowling history", "Historial de bowling"),
            Some("snakes") => self.snakes(),
            Some("board") => pick!(self, "Your board", "Tu tablero"),
            Some("roulette") => self.roulette(),
            _ => self.settings(),
        };
        match damage {
            Damage::Broken => say!(
                self,
                "{what}: a save is damaged and could not be opened. It is kept aside, untouched."
                    | "{what}: hay datos guardados que están dañados y no se pudieron abrir. Quedaron aparte, intactos."
            ),
            Damage::Newer => say!(
                self,
                "{what}: a save comes from a newer version of Recreo. It is kept aside, untouched."
                    | "{what}: hay datos guardados por una versión más nueva de Recreo. Quedaron aparte, intactos."
            ),
        }
    }

    pub fn name_too_long(self) -> String {
        let max = Name::MAX;
        say!(
            self,
            "A name can have up to {max} characters." | "Un nombre puede tener hasta {max} caracteres."
        )
    }

    pub fn amount_error(self, error: AmountError) -> &'static str {
        match error {
            AmountError::Empty => pick!(self, "Type an amount.", "Escribe un monto."),
            AmountError::Zero => {
                pick!(self, "The amount must be more than zero.", "El monto debe ser mayor que cero.")
            }
            AmountError::Negative => {
                pick!(self, "The amount can’t be negative.", "El monto no puede ser negativo.")
            }
            AmountError::Fraction => {
                pick!(
                    self,
                    "The amount must be whole, with no decimals.",
                    "El monto debe ser entero, sin decimales."
                )
            }
            AmountError::NotANumber => {
                pick!(
                    self,
                    "Type the amount in digits, like 10,000.",
                    "Escribe el monto con cifras, como 10.000."
                )
            }
        }
    }
}
