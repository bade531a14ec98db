//! Choosing the rules, for a new game and on the odds page.

use recreo::snakes::{Board, Ending, Rules};
use yew::prelude::*;

use crate::old::text::SnakesText;
use crate::old::ui::app::App;
use crate::old::ui::widgets::{Choice, choice, select};

/// A choice of rules that may not go together.
#[derive(Clone, Copy, PartialEq)]
pub struct Options {
    pub board: Board,
    pub ending: Ending,
    pub players: usize,
}

impl From<Rules> for Options {
    fn from(rules: Rules) -> Self {
        Self { board: *rules.board(), ending: rules.ending(), players: rules.players() }
    }
}

impl Options {
    pub fn rules(self, t: SnakesText) -> Result<Rules, String> {
        Rules::new(self.board, self.ending, self.players).map_err(|error| t.rules_error(error))
    }

    pub fn players_choice(self, t: SnakesText, change: &Callback<Self>) -> Html {
        let fewest = *Rules::PLAYERS.start();
        let counts = Rules::PLAYERS.map(|count| Choice::named(count.to_string())).collect();
        choice(
            "players",
            t.players(),
            counts,
            self.players - fewest,
            change.reform(move |index| Self { players: fewest + index, ..self }),
        )
    }

    /// The two named boards, the editor's, and `also` if it is yet another.
    pub fn board_choice(self, app: &App, also: Board, change: &Callback<Self>) -> Html {
        let t = SnakesText(app.lang);
        let own = app.saves.board.get().0;
        let mut boards = Vec::new();
        for board in [Board::CLASSROOM, Board::CLASSIC, own, also] {
            if !boards.contains(&board) && (board == also || !board.jumps().is_empty()) {
                boards.push(board);
            }
        }
        let name = |(index, board): (usize, &Board)| {
            if index > 1 && *board == own { t.own_board().into() } else { t.board_name(board) }
        };
        let names = boards.iter().enumerate().map(name).map(Choice::named).collect();
        let chosen = boards.iter().position(|&board| board == self.board).unwrap_or(0);
        choice(
            "board",
            t.board(),
            names,
            chosen,
            change.reform(move |index: usize| Self { board: boards[index], ..self }),
        )
    }

    /// Each ending with its rule.
    pub fn ending_choice(self, t: SnakesText, change: &Callback<Self>) -> Html {
        let endings =
            Ending::ALL.map(|ending| Choice::named(t.ending_name(ending)).about(t.ending_rule(ending)));
        choice("ending", t.ending(), endings.into(), self.ending as usize, self.picks_ending(change))
    }

    pub fn ending_list(self, t: SnakesText, change: &Callback<Self>) -> Html {
        let options = Vec::from(Ending::ALL.map(|ending| t.ending_name(ending).to_owned()));
        select(t.ending(), options, self.ending as usize, self.picks_ending(change))
    }

    fn picks_ending(self, change: &Callback<Self>) -> Callback<usize> {
        change.reform(move |index: usize| Self { ending: Ending::ALL[index], ..self })
    }
}
