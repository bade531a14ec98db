use thiserror::Error;

use super::{Bet, Pocket, Table};
use crate::roulette::Money;

/// A player at a table: their money, and the bets for the next spin. It keeps no log of spins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    table: Table,
    balance: Money,
    peak: Money,
    bets: Vec<(Bet, Money)>,
    has_quit: bool,
}

/// Whether a sitting goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// It does.
    Playing,
    /// The player has left.
    Quit,
    /// The player has no money.
    Broke,
}

/// The money that a pocket moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settlement {
    /// The gains of the winning bets.
    pub won: Money,
    /// The stakes of the losing bets.
    pub lost: Money,
    /// The balance afterwards.
    pub left: Money,
}

/// Why the table refuses a bet or a spin.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum TableError {
    /// The sitting has ended, or is not at the table of the bet or the pocket.
    #[error("the sitting is over")]
    Over,
    /// A bet has no stake, or a spin has no bet.
    #[error("nothing is staked")]
    NothingStaked,
    /// The stake is more than the player has off the table.
    #[error("only {free} is left to bet")]
    OverBalance {
        /// What they have.
        free: Money,
    },
    /// The bets would add up to more than [`Table::LIMIT`].
    #[error("over the table's limit")]
    OverLimit,
}

/// The gains of the bets that `pocket` wins, and the stakes of the others.
pub(super) fn won_and_lost(bets: &[(Bet, Money)], pocket: Pocket) -> (Money, Money) {
    let (mut won, mut lost) = (0, 0);
    for &(bet, stake) in bets {
        if bet.covers(pocket) {
            won += stake * bet.gain();
        } else {
            lost += stake;
        }
    }
    (won, lost)
}

impl Sitting {
    /// What a player starts with.
    pub const START: Money = 100_000;

    /// A new sitting, with [`Sitting::START`].
    pub fn new(table: Table) -> Self {
        Self::with_balance(table, Self::START)
    }

    /// A new sitting, with another amount.
    pub fn with_balance(table: Table, balance: Money) -> Self {
        Self { table, balance, peak: balance, bets: Vec::new(), has_quit: false }
    }

    pub(super) fn start_over(&mut self, balance: Money) {
        (self.balance, self.peak) = (balance, balance);
    }

    /// Adds `stake` to what lies on `bet`, or changes nothing.
    pub fn place(&mut self, bet: Bet, stake: Money) -> Result<(), TableError> {
        self.check(bet, stake)?;
        self.add(bet, stake);
        Ok(())
    }

    /// Places every one of `bets`, or changes nothing.
    pub fn place_all(&mut self, bets: &[(Bet, Money)]) -> Result<(), TableError> {
        let mut total: Money = 0;
        for &(bet, stake) in bets {
            self.check(bet, stake)?;
            total += stake;
            self.check(bet, total)?;
        }
        bets.iter().for_each(|&(bet, stake)| self.add(bet, stake));
        Ok(())
    }

    fn check(&self, bet: Bet, stake: Money) -> Result<(), TableError> {
        if !self.goes_on_at(bet.table()) {
            Err(TableError::Over)
        } else if stake == 0 {
            Err(TableError::NothingStaked)
        } else if stake > self.room() {
            let beyond_any_table = stake > Table::LIMIT;
            let free = self.balance - self.staked();
            let lacks_money = stake > free && !beyond_any_table;
            Err(if lacks_money { TableError::OverBalance { free } } else { TableError::OverLimit })
        } else {
            Ok(())
        }
    }

    fn add(&mut self, bet: Bet, stake: Money) {
        match self.bets.iter_mut().find(|(placed, _)| *placed == bet) {
            Some((_, lying)) => *lying += stake,
            None => self.bets.push((bet, stake)),
        }
    }

    /// Takes back all that lies on `bet`.
    pub fn take_back(&mut self, bet: Bet) {
        self.bets.retain(|(placed, _)| *placed != bet);
    }

    /// Takes back every bet.
    pub fn clear(&mut self) {
        self.bets.clear();
    }

    /// What `pocket` would do to the bets on the table.
    pub fn preview(&self, pocket: Pocket) -> Settlement {
        let (won, lost) = won_and_lost(&self.bets, pocket);
        Settlement { won, lost, left: (self.balance - lost).saturating_add(won) }
    }

    /// How many of the pockets would leave the player with more than now.
    pub fn pockets_ahead(&self) -> usize {
        self.table.pockets().filter(|&pocket| self.preview(pocket).left > self.balance).count()
    }

    /// Settles the bets against `pocket`, and empties the table.
    pub fn spin(&mut self, pocket: Pocket) -> Result<Settlement, TableError> {
        if !self.goes_on_at(pocket.table()) {
            return Err(TableError::Over);
        } else if self.bets.is_empty() {
            return Err(TableError::NothingStaked);
        }
        let settlement = self.preview(pocket);
        self.balance = settlement.left;
        self.peak = self.peak.max(self.balance);
        self.clear();
        Ok(settlement)
    }

    /// Ends the sitting. Bets on the table go back to the player.
    pub fn quit(&mut self) {
        self.clear();
        self.has_quit = true;
    }

    /// Goes on after [`Sitting::quit`].
    pub fn resume(&mut self) {
        self.has_quit = false;
    }

    fn goes_on_at(&self, table: Table) -> bool {
        self.table == table && self.state() == State::Playing
    }

    /// Whether it goes on.
    pub fn state(&self) -> State {
        match (self.balance, self.has_quit) {
            (0, _) => State::Broke,
            (_, true) => State::Quit,
            (_, false) => State::Playing,
        }
    }

    /// The table.
    pub fn table(&self) -> Table {
        self.table
    }

    /// The player's money, chips on the table included.
    pub fn balance(&self) -> Money {
        self.balance
    }

    /// The highest that the balance has been.
    pub fn peak(&self) -> Money {
        self.peak
    }

    /// The bets on the table, in the order that they were first placed.
    pub fn bets(&self) -> &[(Bet, Money)] {
        &self.bets
    }

    /// What lies on `bet`.
    pub fn stake_on(&self, bet: Bet) -> Money {
        self.bets.iter().find(|(placed, _)| *placed == bet).map_or(0, |&(_, stake)| stake)
    }

    /// What lies on the whole table.
    pub fn staked(&self) -> Money {
        self.bets.iter().map(|(_, stake)| stake).sum()
    }

    /// The most that can still be added to the table.
    pub fn room(&self) -> Money {
        self.balance.min(Table::LIMIT) - self.staked()
    }
}
