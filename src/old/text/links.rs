use recreo::input::MAX_TEXT;

use super::{RouletteText, ShellText, SnakesText, Whole};
use crate::old::route::{Problem, Why};

impl ShellText {
    pub fn link_problem(self, problem: &Problem, whole: Whole) -> String {
        match problem {
            Problem::UnknownPage => say!(
                self,
                "That page doesn’t exist, so here are the games."
                    | "Esa página no existe, así que aquí tienes los juegos."
            ),
            Problem::TooLong => {
                let max = whole(MAX_TEXT as u64);
                say!(
                    self,
                    "The link was not used: a link can have up to {max} characters."
                        | "El enlace no se usó: un enlace puede tener hasta {max} caracteres."
                )
            }
            Problem::BadValue { name, value, why } => {
                let why = self.why(why, whole);
                say!(
                    self,
                    "The link’s “{name}={value}” can’t be used. {why}"
                        | "No se puede usar «{name}={value}» en el enlace. {why}"
                )
            }
        }
    }

    pub fn why(self, why: &Why, whole: Whole) -> String {
        let (snakes, roulette) = (SnakesText(self.0), RouletteText(self.0));
        match why {
            Why::NotOneOf(choices) => {
                say!(self, "It must be one of: {choices}." | "Debe ser uno de estos: {choices}.")
            }
            Why::OutOfRange(range) => {
                let (min, max) = (whole(*range.start()), whole(*range.end()));
                say!(
                    self,
                    "It must be a whole number from {min} to {max}."
                        | "Debe ser un número entero de {min} a {max}."
                )
            }
            Why::NameTooLong => self.name_too_long(),
            Why::Amount(error) => self.amount_error(*error).into(),
            Why::Board(error) => snakes.board_error(error),
            Why::Rules(error) => snakes.rules_error(*error),
            Why::Roll(error) => snakes.bad_roll(*error),
            Why::Rolls(refusal) => snakes.refusal(*refusal, whole),
            Why::Bet(error) => roulette.bet_error(*error),
            Why::Plan(error) => roulette.plan_error(*error, whole),
        }
    }

    pub fn text_too_long(self, whole: Whole) -> String {
        let max = whole(MAX_TEXT as u64);
        say!(
            self,
            "That text is too long: the limit is {max} characters."
                | "Ese texto es demasiado largo: el límite es de {max} caracteres."
        )
    }
}
