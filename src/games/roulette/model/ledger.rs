//! A sitting, with the record of its spins.

use std::rc::Rc;

use recreo::input::read_amount;
use recreo::roulette::casino::{Bet, Pocket, Position, Sitting, Table};
use recreo::roulette::{Money, Settlement, State, TableError};

use super::Refusal;
use super::bets::{Bets, put_back, replaced};
use super::save::{self, LedgerSave};
use crate::state::format::Migration;
use crate::state::{Model, OnRestore, Store, Transaction, UndoStack};

pub const MAX_SPINS: usize = 2_000;

#[derive(Debug, PartialEq, Eq)]
pub struct Spin {
    pub bets: Bets,
    pub pocket: Pocket,
    pub settlement: Settlement,
    /// Its line in the save. Every bet saves all the spins, so each is put into words only once.
    pub(super) line: Rc<str>,
}

/// Shared, so that a bet neither copies nor compares the spins before it.
pub type Spins = Rc<Vec<Rc<Spin>>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledger {
    pub(super) sitting: Sitting,
    spins: Spins,
    /// The stakes that each change since the last spin replaced.
    pub(super) steps: UndoStack<Bets>,
}

/// What all the spins of a sitting come to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    pub won: Money,
    pub lost: Money,
    pub staked: Money,
    /// What the house keeps of such stakes, on average.
    pub house_share: f64,
}

/// What a tap on a spot adds to it.
#[derive(Clone, Debug, PartialEq)]
pub enum Stake {
    /// A chip from the rack. If the player has less than that left, all of it is bet.
    Chip(Money),
    /// A typed amount is bet exactly, or refused.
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
    /// Puts a link's chips in the place of those on the table, unless they are all there already.
    Lay(Bets),
    TakeBack(Bet),
    Undo,
    Clear,
    Repeat,
    Double,
    /// Adds all that is left to the spot last tapped.
    AllIn,
    Spin(Pocket),
    /// Lays the last spin's bets on an empty table, and spins.
    Respin(Pocket),
    Quit,
    Resume,
    Restart(Table),
}

/// What was won, less what was lost.
pub fn net_of(Settlement { won, lost, .. }: Settlement) -> i64 {
    won.cast_signed() - lost.cast_signed()
}

/// Whether it is one of the small tables, where a number and a position also name a bet.
pub fn has_twelve_numbers(table: Table) -> bool {
    table.zeros() == 0
}

fn read_position(table: Table, number: &str, position: &str) -> Result<Bet, Refusal> {
    let pocket = table.read_pocket(number).ok_or(Refusal::NoSuchNumber)?;
    let position = Position::read(position).ok_or(Refusal::NoSuchPosition)?;
    position.bet_from(pocket).ok_or(Refusal::OffTable(pocket, position))
}

impl Stake {
    /// What it asks for, whatever the player has. `None` if it is no amount.
    pub fn amount(&self) -> Option<Money> {
        match self {
            Self::Chip(chip) => Some(*chip),
            Self::Typed(text) => read_amount(text).ok(),
        }
    }
}

impl Default for Ledger {
    fn default() -> Self {
        Self::new(Table::default())
    }
}

impl Model for Ledger {
    const NAME: &str = "roulette";
    const MIGRATIONS: &[Migration] = save::MIGRATIONS;
    /// A sitting in a backup would let a player undo a spin.
    const ON_RESTORE: OnRestore<Self> = OnRestore::Skip;
    type Action = Action;
    type Refusal = Refusal;
    type Save = LedgerSave;

    fn apply(&mut self, action: Action, _: &mut Transaction) -> Result<(), Refusal> {
        match action {
            Action::Place(bet, stake) => self.place(bet, &stake)?,
            // Another tab has moved to a table that has no such form.
            Action::PlaceAt { .. } if !has_twelve_numbers(self.table()) => {
                return Err(TableError::Over.into());
            }
            Action::PlaceAt { number, position, stake } => {
                self.place(read_position(self.table(), &number, &position)?, &stake)?;
            }
            Action::Lay(bets) => self.lay(&bets)?,
            Action::TakeBack(bet) => self.undoably(|sitting| sitting.take_back(bet)),
            Action::Clear => self.undoably(Sitting::clear),
            Action::Double => self.place_all(self.sitting.bets().to_vec())?,
            Action::Repeat => self.repeat()?,
            Action::AllIn => {
                self.place(self.last_tapped().ok_or(TableError::NothingStaked)?, &Stake::Chip(Money::MAX))?;
            }
            Action::Undo => self.steps.undo(|stakes| put_back(&mut self.sitting, &stakes))?,
            Action::Spin(pocket) => self.spin(pocket)?,
            Action::Respin(pocket) => {
                self.sitting.clear();
                self.repeat()?;
                self.spin(pocket)?;
            }
            Action::Quit => {
                self.sitting.quit();
                self.steps = UndoStack::default();
            }
            Action::Resume if self.can_resume() => self.sitting.resume(),
            Action::Resume => {}
            Action::Restart(table) => *self = Self::new(table),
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

    /// A player who has quit can still go on.
    fn is_lost_to(&self, _: &Self, _: &Store) -> bool {
        self.is_in_progress() || self.can_resume() && !self.spins.is_empty()
    }
}

impl Ledger {
    pub fn new(table: Table) -> Self {
        Self { sitting: Sitting::new(table), spins: Spins::default(), steps: UndoStack::default() }
    }

    pub fn sitting(&self) -> &Sitting {
        &self.sitting
    }

    pub fn table(&self) -> Table {
        self.sitting.table()
    }

    pub fn spins(&self) -> &Spins {
        &self.spins
    }

    pub fn is_open(&self) -> bool {
        self.sitting.state() == State::Playing
    }

    pub fn can_undo(&self) -> bool {
        self.steps.can_undo()
    }

    pub fn can_resume(&self) -> bool {
        self.sitting.state() == State::Quit && self.spins.len() < MAX_SPINS
    }

    /// The chips on the table, or if it is empty, those of the last spin.
    pub fn latest_chips(&self) -> Option<&[(Bet, Money)]> {
        match self.sitting.bets() {
            [] => self.spins.last().map(|spin| &*spin.bets),
            bets => Some(bets),
        }
    }

    /// The spot last tapped among those that have chips.
    pub fn last_tapped(&self) -> Option<Bet> {
        // A tap is a step that changed one bet.
        let tapped = self.steps.undo_steps().iter().rev().filter(|step| step.len() == 1).flatten();
        let mut newest_first = tapped.chain(self.sitting.bets().last()).map(|&(bet, _)| bet);
        newest_first.find(|&bet| self.sitting.stake_on(bet) > 0)
    }

    /// What `stake` would add to a bet. `None` if it would be refused.
    pub fn worth_of(&self, stake: &Stake) -> Option<Money> {
        self.amount_of(stake).ok().filter(|&amount| amount <= self.sitting.room())
    }

    /// What the balance would gain or lose if `pocket` came up. `None` while the table is empty.
    pub fn net_if(&self, pocket: Pocket) -> Option<i64> {
        (!self.sitting.bets().is_empty()).then(|| net_of(self.sitting.preview(pocket)))
    }

    /// The pockets that the chips cover, each with what it would net.
    pub fn covered(&self) -> Vec<(Pocket, i64)> {
        let settlements = self.table().pockets().map(|pocket| (pocket, self.sitting.preview(pocket)));
        settlements
            .filter(|(_, settlement)| settlement.won > 0)
            .map(|(pocket, it)| (pocket, net_of(it)))
            .collect()
    }

    pub fn totals(&self) -> Totals {
        let mut totals = Totals::default();
        for spin in self.spins.iter() {
            totals.won += spin.settlement.won;
            totals.lost += spin.settlement.lost;
            for &(bet, stake) in &spin.bets {
                totals.staked += stake;
                totals.house_share += stake as f64 * bet.edge();
            }
        }
        totals
    }

    /// See [`Action::Lay`]. A refusal changes nothing.
    pub fn lay(&mut self, bets: &[(Bet, Money)]) -> Result<(), TableError> {
        if bets.iter().any(|placed| !self.sitting.bets().contains(placed)) {
            let mut laid = self.sitting.clone();
            laid.clear();
            laid.place_all(bets)?;
            self.undoably(|sitting| *sitting = laid);
        }
        Ok(())
    }

    fn amount_of(&self, stake: &Stake) -> Result<Money, Refusal> {
        Ok(match stake {
            // With no money left, betting 1 makes the engine refuse with the right reason.
            Stake::Chip(chip) => (*chip).min(self.sitting.room()).max(1),
            Stake::Typed(text) => read_amount(text)?,
        })
    }

    fn undoably<T>(&mut self, change: impl FnOnce(&mut Sitting) -> T) -> T {
        let before = self.sitting.bets().to_vec();
        let result = change(&mut self.sitting);
        if self.sitting.bets() != before {
            self.steps.record(replaced(&before, self.sitting.bets()));
        }
        result
    }

    fn place(&mut self, bet: Bet, stake: &Stake) -> Result<(), Refusal> {
        Ok(self.place_all(vec![(bet, self.amount_of(stake)?)])?)
    }

    fn place_all(&mut self, bets: Bets) -> Result<(), TableError> {
        self.undoably(|sitting| sitting.place_all(&bets))
    }

    fn repeat(&mut self) -> Result<(), TableError> {
        self.place_all(self.spins.last().ok_or(TableError::NothingStaked)?.bets.clone())
    }

    pub(super) fn spin(&mut self, pocket: Pocket) -> Result<(), TableError> {
        let (mut bets, last_tapped) = (self.sitting.bets().to_vec(), self.last_tapped());
        // The spot last tapped goes last, so that "All in" still finds it when these bets are repeated.
        bets.sort_by_key(|&(bet, _)| Some(bet) == last_tapped);
        let settlement = self.sitting.spin(pocket)?;
        let line = save::write_spin(&bets, pocket, self.spins.last().map(|spin| &*spin.bets));
        Rc::make_mut(&mut self.spins).push(Rc::new(Spin { bets, pocket, settlement, line }));
        self.steps = UndoStack::default();
        if self.spins.len() == MAX_SPINS {
            self.sitting.quit();
        }
        Ok(())
    }
}
