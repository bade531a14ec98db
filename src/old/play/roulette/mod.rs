//! A sitting with its ledger.

mod record;

use std::rc::Rc;

use recreo::roulette::{Bet, Money, Number, Settlement, Sitting, Table, TableError};

use super::remember;

pub const MAX_SPINS: usize = 2_000;

type Bets = Vec<(Bet, Money)>;

#[derive(Debug, PartialEq, Eq)]
pub struct Spin {
    pub bets: Bets,
    pub pocket: Number,
    pub settlement: Settlement,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledger {
    sitting: Sitting,
    spins: Vec<Rc<Spin>>,
    /// The table before each change since the last spin.
    undo: Vec<Bets>,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Place(Bet, Money),
    /// A chip from the rack, or what is left if that is less.
    PlaceChip(Bet, Money),
    TakeBack(Bet),
    Undo,
    Clear,
    Repeat,
    Double,
    /// Adds all that is left to the newest bet.
    AllIn,
    Spin(Number),
    Quit,
    Restart(Table),
}

impl Default for Ledger {
    fn default() -> Self {
        Self::new(Table::default())
    }
}

impl Ledger {
    fn new(table: Table) -> Self {
        Self { sitting: Sitting::new(table), spins: Vec::new(), undo: Vec::new() }
    }

    pub fn sitting(&self) -> &Sitting {
        &self.sitting
    }

    pub fn spins(&self) -> &[Rc<Spin>] {
        &self.spins
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// What a chip from the rack would add to a bet: its amount, or what is left if that is less.
    pub fn worth_of(&self, chip: Money) -> Money {
        chip.min(self.sitting.room())
    }

    /// All that was won, and all that was lost.
    pub fn totals(&self) -> (Money, Money) {
        self.spins
            .iter()
            .fold((0, 0), |(won, lost), spin| (won + spin.settlement.won, lost + spin.settlement.lost))
    }

    /// The ledger as it stood while the wheel turned for the last spin.
    pub fn before_last_spin(&self) -> Option<Self> {
        let (last, earlier) = self.spins.split_last()?;
        let balance = earlier.last().map_or(Sitting::START, |spin| spin.settlement.left);
        let sitting = Sitting::with_balance(self.sitting.table(), balance);
        let mut before = Self { sitting, spins: earlier.to_vec(), undo: Vec::new() };
        before.place_all(&last.bets).ok()?;
        Some(before)
    }

    pub fn apply(&mut self, action: Action) -> Result<(), TableError> {
        let before = self.sitting.bets().to_vec();
        match action {
            Action::Place(bet, stake) => self.sitting.place(bet, stake)?,
            Action::PlaceChip(bet, chip) => self.sitting.place(bet, self.worth_of(chip).max(1))?,
            Action::TakeBack(bet) => self.sitting.take_back(bet),
            Action::Clear => self.sitting.clear(),
            Action::Double => self.place_all(&before)?,
            Action::Repeat => {
                let last = self.spins.last().cloned().ok_or(TableError::NothingStaked)?;
                self.place_all(&last.bets)?;
            }
            Action::AllIn => {
                let &(bet, _) = before.last().ok_or(TableError::NothingStaked)?;
                self.sitting.place(bet, self.sitting.room().max(1))?;
            }
            Action::Undo => return self.undo.pop().map_or(Ok(()), |bets| self.lay(&bets)),
            Action::Spin(pocket) => return self.spin(pocket),
            Action::Quit => {
                self.sitting.quit();
                self.undo.clear();
                return Ok(());
            }
            Action::Restart(table) => {
                *self = Self::new(table);
                return Ok(());
            }
        }
        if self.sitting.bets() != before {
            remember(&mut self.undo, before);
        }
        Ok(())
    }

    fn spin(&mut self, pocket: Number) -> Result<(), TableError> {
        let bets = self.sitting.bets().to_vec();
        let settlement = self.sitting.spin(pocket)?;
        self.spins.push(Rc::new(Spin { bets, pocket, settlement }));
        self.undo.clear();
        if self.spins.len() == MAX_SPINS {
            self.sitting.quit();
        }
        Ok(())
    }

    fn place_all(&mut self, bets: &[(Bet, Money)]) -> Result<(), TableError> {
        bets.iter().try_for_each(|&(bet, stake)| self.sitting.place(bet, stake))
    }

    fn lay(&mut self, bets: &[(Bet, Money)]) -> Result<(), TableError> {
        self.sitting.clear();
        self.place_all(bets)
    }
}
