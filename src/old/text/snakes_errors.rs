use recreo::snakes::{BadRoll, Board, BoardError, Ending, Jump, Rules, RulesError};

use super::{SnakesText, Whole};
use crate::old::play::snakes::{MAX_ROLLS, Refusal};

impl SnakesText {
    pub fn board_error(self, error: &BoardError) -> String {
        match error {
            BoardError::Unreadable(found) => say!(
                self,
                "“{found}” can’t be read. Write the side, a colon and the jumps, like 8:4-7,19-16."
                    | "No se entiende «{found}». Escribe el lado, dos puntos y los saltos, como 8:4-7,19-16."
            ),
            BoardError::Side => {
                let (min, max) = Board::SIDES.into_inner();
                say!(
                    self,
                    "The side must be from {min} to {max} squares."
                        | "El lado debe tener de {min} a {max} casillas."
                )
            }
            BoardError::OffBoard(Jump { from, to }) => say!(
                self,
                "The jump {from}-{to} has an end off the board."
                    | "El salto {from}-{to} tiene un extremo fuera del tablero."
            ),
            BoardError::FromGoal(Jump { from, to }) => say!(
                self,
                "The jump {from}-{to} can’t start on the goal."
                    | "El salto {from}-{to} no puede empezar en la llegada."
            ),
            BoardError::ToItself(square) => say!(
                self,
                "Square {square} can’t jump to itself." | "La casilla {square} no puede saltar a sí misma."
            ),
            BoardError::SharedStart(square) => say!(
                self,
                "Two jumps can’t start on square {square}."
                    | "No pueden empezar dos saltos en la casilla {square}."
            ),
            BoardError::Chained(square) => say!(
                self,
                "A jump can’t end on square {square}, where another starts."
                    | "Un salto no puede terminar en la casilla {square}, donde empieza otro."
            ),
        }
    }

    pub fn rules_error(self, error: RulesError) -> String {
        match error {
            RulesError::Players => {
                let (min, max) = Rules::PLAYERS.into_inner();
                say!(
                    self,
                    "The game is for {min} to {max} players." | "El juego es para {min} a {max} jugadores."
                )
            }
            RulesError::AllNeedsClassroom => {
                let ending = self.ending_name(Ending::All);
                say!(
                    self,
                    "The ending “{ending}” is for the classroom board only."
                        | "El final «{ending}» es solo para el tablero de aula."
                )
            }
            RulesError::Stuck(square) => say!(
                self,
                "From square {square}, a token could never reach the goal."
                    | "Desde la casilla {square}, una ficha nunca alcanzaría la llegada."
            ),
            RulesError::TooLong(square) => {
                let max = Rules::MAX_MEAN_MOVES;
                let place = if square == 0 {
                    pick!(self, "the start", "la salida").into()
                } else {
                    say!(self, "square {square}" | "la casilla {square}")
                };
                say!(
                    self,
                    "From {place}, the goal would take over {max} moves on average."
                        | "Desde {place}, llegar tomaría más de {max} jugadas en promedio."
                )
            }
        }
    }

    pub fn bad_roll(self, BadRoll { number, found }: BadRoll) -> String {
        say!(
            self,
            "Roll {number} is “{found}”, and a die shows 1 to 6."
                | "El lanzamiento {number} es «{found}», y un dado va del 1 al 6."
        )
    }

    pub fn refusal(self, refusal: Refusal, whole: Whole) -> String {
        match refusal {
            Refusal::PastTheEnd(0) => say!(self, "The game is over." | "La partida ya terminó."),
            Refusal::PastTheEnd(count) => say!(
                self,
                "The game ends with roll {count}, and there are more after it. None was played."
                    | "La partida termina con el lanzamiento {count}, y hay más después. No se jugó ninguno."
            ),
            Refusal::TooManyRolls => {
                let max = whole(MAX_ROLLS as u64);
                say!(
                    self,
                    "A game can have up to {max} rolls."
                        | "Una partida puede tener hasta {max} lanzamientos."
                )
            }
            Refusal::NoSuchSeat => {
                say!(self, "That player is not in the game." | "Ese jugador no está en la partida.")
            }
        }
    }
}
