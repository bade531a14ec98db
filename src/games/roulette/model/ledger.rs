//! A sitting, with the record of its spins.

use std::rc::Rc;

use recreo::input::read_amount;
use recreo::roulette::{Bet, Money, Number, Settlement, Sitting, State, Table, TableError};

use super::Refusal;
use super::save::LedgerSave;
use crate::state::{Model, OnRestore, Transaction, UndoStack};

pub const MAX_SPINS: usize = 2_000;

pub(super) type Bets = Vec<(Bet, Money)>;

#[derive(Debug, PartialEq, Eq)]
pub struct Spin {
    pub bets: Bets,
    pub pocket: Number,
    pub settlement: Settlement,
}

/// Shared, so that a bet neither copies nor compares the spins before it.
pub type Spins = Rc<Vec<Rc<Spin>>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledger {
    pub(super) sitting: Sitting,
    spins: Spins,
    /// The table before each change since the last spin.
    pub(super) steps: UndoStack<Bets>,
}

/// What a tap on a spot adds to it.
#[derive(Clone, Debug, PartialEq)]
pub enum Stake {
    /// From the rack. It shrinks to what the player has left.
    Chip(Money),
    /// It is bet exactly, or refused.
    Typed(String),
}

#[derive(Clone, Debug)]
pub enum Action {
    Place(Bet, Stake),
    /// The bet that a typed number and position name.
    PlaceAt {
        number: String,
        position: String,
        stake: Stake,
    },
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

impl Model for Ledger {
    const NAME: &str = "roulette";
    /// A sitting in a backup would let a player undo a spin.
    const ON_RESTORE: OnRestore<Self> = OnRestore::Skip;
    type Action = Action;
    type Refusal = Refusal;
    type Save = LedgerSave;

    fn apply(&mut self, action: Action, _: &mut Transaction) -> Result<(), Refusal> {
        let before = self.sitting.bets().to_vec();
        match action {
            Action::Place(bet, stake) => self.place(bet, &stake)?,
            Action::PlaceAt { number, position, stake } => {
                self.place(Bet::at(number.parse()?, position.parse()?)?, &stake)?;
            }
            Action::TakeBack(bet) => self.sitting.take_back(bet),
            Action::Clear => self.sitting.clear(),
            Action::Double => place_all(&mut self.sitting, &before)?,
            Action::Repeat => {
                place_all(&mut self.sitting, &self.spins.last().ok_or(TableError::NothingStaked)?.bets)?;
            }
            Action::AllIn => {
                let &(bet, _) = before.last().ok_or(TableError::NothingStaked)?;
                self.place(bet, &Stake::Chip(Money::MAX))?;
            }
            Action::Undo => {
                self.steps.undo(|bets| lay(&mut self.sitting, &bets).map(|()| before))?;
                return Ok(());
            }
            Action::Spin(pocket) => return Ok(self.spin(pocket)?),
            Action::Quit => {
                self.sitting.quit();
                self.steps = UndoStack::default();
                return Ok(());
            }
            Action::Restart(table) => {
                *self = Self::new(table);
                return Ok(());
            }
        }
        if self.sitting.bets() != before {
            self.steps.record(before);
        }
        Ok(())
    }

    fn to_save(&self) -> LedgerSave {
        LedgerSave::of(self)
    }

    fn replay(save: LedgerSave) -> Option<Self> {
        save.replay()
    }

    fn is_in_progress(&self) -> bool {
        self.is_open() && !(self.spins.is_empty() && self.sitting.bets().is_empty())
    }
}

impl Ledger {
    pub(super) fn new(table: Table) -> Self {
        Self { sitting: Sitting::new(table), spins: Spins::default(), steps: UndoStack::default() }
    }

    pub fn sitting(&self) -> &Sitting {
        &self.sitting
    }

    pub fn spins(&self) -> &Spins {
        &self.spins
    }

    pub fn last_pocket(&self) -> Option<Number> {
        self.spins.last().map(|spin| spin.pocket)
    }

    pub fn is_open(&self) -> bool {
        self.sitting.state() == State::Playing
    }

    pub fn can_undo(&self) -> bool {
        self.steps.can_undo()
    }

    /// What `stake` would add to a bet. `None` if it would be refused.
    pub fn worth_of(&self, stake: &Stake) -> Option<Money> {
        self.amount_of(stake).ok().filter(|&amount| amount <= self.sitting.room())
    }

    /// What the balance would gain or lose if `pocket` came up. `None` while the table is empty.
    pub fn net_if(&self, pocket: Number) -> Option<i64> {
        let Settlement { won, lost, .. } = self.sitting.preview(pocket);
        (!self.sitting.bets().is_empty()).then(|| won.cast_signed() - lost.cast_signed())
    }

    /// All that was won, and all that was lost.
    pub fn totals(&self) -> (Money, Money) {
        let settlements = self.spins.iter().map(|spin| spin.settlement);
        settlements.fold((0, 0), |(won, lost), spin| (won + spin.won, lost + spin.lost))
    }

    /// The ledger as it stood while the wheel turned for the last spin.
    pub fn before_last_spin(&self) -> Option<Self> {
        let (last, earlier) = self.spins.split_last()?;
        let balance = earlier.last().map_or(Sitting::START, |spin| spin.settlement.left);
        let mut sitting = Sitting::with_balance(self.sitting.table(), balance);
        place_all(&mut sitting, &last.bets).ok()?;
        Some(Self { sitting, spins: earlier.to_vec().into(), steps: UndoStack::default() })
    }

    fn amount_of(&self, stake: &Stake) -> Result<Money, Refusal> {
        Ok(match stake {
            // With nothing left, a chip of 1 has the engine say why.
            Stake::Chip(chip) => (*chip).min(self.sitting.room()).max(1),
            Stake::Typed(text) => read_amount(text)?,
        })
    }

    fn place(&mut self, bet: Bet, stake: &Stake) -> Result<(), Refusal> {
        Ok(self.sitting.place(bet, self.amount_of(stake)?)?)
    }

    pub(super) fn spin(&mut self, pocket: Number) -> Result<(), TableError> {
        let bets = self.sitting.bets().to_vec();
        let settlement = self.sitting.spin(pocket)?;
        Rc::make_mut(&mut self.spins).push(Rc::new(Spin { bets, pocket, settlement }));
        self.steps = UndoStack::default();
        if self.spins.len() == MAX_SPINS {
            self.sitting.quit();
        }
        Ok(())
    }
}

fn place_all(sitting: &mut Sitting, bets: &[(Bet, Money)]) -> Result<(), TableError> {
    bets.iter().try_for_each(|&(bet, stake)| sitting.place(bet, stake))
}

/// Leaves exactly `bets` on the table.
pub(super) fn lay(sitting: &mut Sitting, bets: &[(Bet, Money)]) -> Result<(), TableError> {
    sitting.clear();
    place_all(sitting, bets)
}
