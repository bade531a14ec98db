//! The set-up being chosen in "New game".

use recreo::snakes::Rules;

use super::setup::fill_seats;
use super::{Player, Refusal, RulesChoice, Setup, Token, read_board};
use crate::state::value::read_name;

/// The draft keeps all four seats, so that choosing fewer players for a moment forgets nobody.
#[derive(Clone, Debug, PartialEq)]
pub struct SetupDraft {
    chosen: RulesChoice,
    pub draws_starter: bool,
    /// Once it can be read, it takes the place of the board that is `chosen`.
    pub typed_board: String,
    players: Vec<Player>,
    /// As typed.
    names: Vec<String>,
}

/// Seats count from 0.
#[derive(Clone, Debug)]
pub enum DraftEdit {
    Rules(RulesChoice),
    TypeBoard(String),
    DrawStarter(bool),
    Name(usize, String),
    Computer(usize, bool),
    Counts(usize, bool),
    Easy(usize, bool),
    Token(usize, Token),
}

impl SetupDraft {
    pub fn new(setup: &Setup) -> Self {
        let players = fill_seats(&setup.players, *Rules::PLAYERS.end());
        let names = players.iter().map(|player| player.name.as_str().into()).collect();
        Self {
            chosen: setup.rules.into(),
            draws_starter: setup.draws_starter,
            typed_board: String::new(),
            players,
            names,
        }
    }

    pub fn rules(&self) -> RulesChoice {
        let board = read_board(&self.typed_board, None).unwrap_or(self.chosen.board);
        RulesChoice { board, ..self.chosen }.as_offered()
    }

    /// The seats in use: each player, and their name as typed.
    pub fn seats(&self) -> impl Iterator<Item = (&Player, &String)> {
        self.players.iter().zip(&self.names).take(self.chosen.players)
    }

    pub fn edit(&mut self, edit: DraftEdit) {
        match edit {
            DraftEdit::Rules(rules) if rules.board == self.rules().board => {
                self.chosen = RulesChoice { board: self.chosen.board, ..rules };
            }
            DraftEdit::Rules(rules) => (self.chosen, self.typed_board) = (rules.as_offered(), String::new()),
            DraftEdit::TypeBoard(text) => self.typed_board = text,
            DraftEdit::DrawStarter(is_on) => self.draws_starter = is_on,
            DraftEdit::Name(seat, name) => self.names[seat] = name,
            DraftEdit::Computer(seat, is_on) => self.players[seat].is_computer = is_on,
            DraftEdit::Counts(seat, is_on) => self.players[seat].counts = is_on,
            DraftEdit::Easy(seat, is_on) => self.players[seat].is_easy = is_on,
            DraftEdit::Token(seat, token) => Setup::give_token(&mut self.players, seat, token),
        }
    }

    pub fn setup(&self) -> Result<Setup, Refusal> {
        if !self.typed_board.trim().is_empty() {
            read_board(&self.typed_board, None)?;
        }
        let rules = self.rules().rules()?;
        let players = self.seats().map(|(player, name)| Ok(Player { name: read_name(name)?, ..*player }));
        Ok(Setup {
            rules,
            players: players.collect::<Result<_, Refusal>>()?,
            draws_starter: self.draws_starter,
        })
    }
}
