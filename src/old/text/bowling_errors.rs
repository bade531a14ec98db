use recreo::bowling::{BallError, Card, CardError, Cause, Line, LineError};

use super::{BowlingText, ShellText, Whole, plural};
use crate::old::play::bowling::{MAX_GAMES, Refusal};

impl BowlingText {
    phrases! {
        more_errors(count: usize) = "Other lines that can’t be read: {count}." | "Otras líneas que no se pueden leer: {count}.";
    }

    pub fn line_error(self, line: &Line, error: &LineError) -> String {
        let (number, frame) = (line.number, error.frame);
        let found: String = line.text[error.place.clone()].chars().take(12).collect();
        let cause = match error.cause {
            Cause::Ball(error) => self.ball_error(error),
            Cause::UnknownMark if frame == 1 && found.starts_with(char::is_alphabetic) => say!(
                self,
                "“{found}” is not a mark. If it is part of a name, put a colon after the name."
                    | "«{found}» no es un tiro. Si es parte de un nombre, pon dos puntos después del nombre."
            ),
            Cause::UnknownMark => say!(
                self,
                "“{found}” is not a mark. Use X, /, -, F or 1 to 9."
                    | "«{found}» no es un tiro. Usa X, /, -, F o del 1 al 9."
            ),
            Cause::SpareOnFirstBall => say!(
                self,
                "A spare (/) can’t be a first ball. For all ten, write X."
                    | "Un spare (/) no puede ser el primer tiro. Si cayeron los diez, escribe X."
            ),
            Cause::ShortFrame => say!(
                self,
                "The frame is short of a ball. For a miss, write -."
                    | "Al frame le falta un tiro. Si no cayó ningún pino, escribe -."
            ),
            Cause::LongFrame => say!(
                self,
                "There are too many balls for one frame. Is a | missing?"
                    | "Hay demasiados tiros para un frame. ¿Falta un |?"
            ),
            Cause::EarlyBonus => say!(
                self,
                "|| is for the bonus balls, after the tenth frame."
                    | "|| es para los tiros extra, después del décimo frame."
            ),
            Cause::AmbiguousTen => say!(
                self,
                "“10” is ambiguous. Write X for a strike, or 1- for one pin and a miss."
                    | "«10» es ambiguo. Escribe X si fue strike, o 1- si cayó un pino y luego ninguno."
            ),
            Cause::NameNeedsColon => say!(
                self,
                "It isn’t clear where the name ends. Put a colon after it."
                    | "No queda claro dónde termina el nombre. Pon dos puntos después de él."
            ),
            Cause::NameTooLong => ShellText(self.0).name_too_long(),
            Cause::GarbledName => say!(
                self,
                "The name has a garbled letter. Retype it, or save the file as UTF-8."
                    | "El nombre tiene una letra ilegible. Corrígela, o guarda el archivo como UTF-8."
            ),
            Cause::WrongTotal { score } => say!(
                self,
                "The total written is {found}, but the score is {score}."
                    | "El total escrito es {found}, pero el puntaje es {score}."
            ),
        };
        say!(self, "Line {number}, frame {frame}: {cause}" | "Línea {number}, frame {frame}: {cause}")
    }

    fn ball_error(self, error: BallError) -> String {
        match error {
            BallError::TooManyPins { standing } => {
                let [verb, pins] = [
                    pick!(self, ["stands", "stand"], ["queda", "quedan"]),
                    pick!(self, ["pin", "pins"], ["pino", "pinos"]),
                ]
                .map(|forms| plural(standing.into(), forms));
                say!(
                    self,
                    "Too many pins, as only {standing} {pins} {verb}."
                        | "Son demasiados, pues solo {verb} {standing} {pins} en pie."
                )
            }
            BallError::MisplacedSplit => say!(
                self,
                "Only a first ball can leave a split." | "Solo un primer tiro puede dejar un split."
            ),
            BallError::GameOver => say!(
                self,
                "The game is over, so there is no room for this ball."
                    | "La partida ya terminó, así que este tiro sobra."
            ),
        }
    }

    pub fn refusal(self, refusal: Refusal, whole: Whole) -> String {
        match refusal {
            Refusal::Ball(error) => self.ball_error(error),
            Refusal::Card(CardError::NoBowlers) => {
                say!(self, "A card needs at least one bowler." | "La planilla necesita al menos un jugador.")
            }
            Refusal::Card(CardError::TooManyBowlers) => {
                let max = Card::MAX_BOWLERS;
                say!(
                    self,
                    "A card holds up to {max} bowlers." | "En una planilla caben hasta {max} jugadores."
                )
            }
            Refusal::TextTooLong => ShellText(self.0).text_too_long(whole),
            Refusal::HistoryFull => {
                let max = whole(MAX_GAMES as u64);
                say!(
                    self,
                    "The history holds up to {max} games. Download it, and delete some to make room."
                        | "En el historial caben hasta {max} partidas. Descárgalo y elimina algunas para hacer espacio."
                )
            }
            Refusal::Outdated => say!(
                self,
                "The card has just changed in another tab. Try again."
                    | "La planilla acaba de cambiar en otra pestaña. Inténtalo de nuevo."
            ),
        }
    }
}
