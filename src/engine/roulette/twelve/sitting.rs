use super::{Bet, Number, Table};
use crate::roulette::{Money, Settlement, State, TableError, casino};

/// A player at a table: their money, and the bets for the next spin. It keeps no log of spins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    table: Table,
    general: casino::Sitting,
    /// The bets of `general`, kept so that [`Sitting::bets`] can lend them.
    bets: Vec<(Bet, Money)>,
}

impl Sitting {
    /// What a player starts with.
    pub const START: Money = casino::Sitting::START;

    /// A new sitting, with [`Sitting::START`].
    pub fn new(table: Table) -> Self {
        Self::with_balance(table, Self::START)
    }

    /// A new sitting, with another amount.
    pub fn with_balance(table: Table, balance: Money) -> Self {
        Self { table, general: casino::Sitting::with_balance(table.into(), balance), bets: Vec::new() }
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut casino::Sitting, Table) -> T) -> T {
        let result = change(&mut self.general, self.table);
        self.bets = self.general.bets().iter().map(|&(bet, stake)| (Bet::of(bet), stake)).collect();
        result
    }

    /// Adds `stake` to what lies on `bet`, or changes nothing.
    pub fn place(&mut self, bet: Bet, stake: Money) -> Result<(), TableError> {
        self.change(|sitting, table| sitting.place(bet.made_at(table), stake))
    }

    /// Takes back all that lies on `bet`.
    pub fn take_back(&mut self, bet: Bet) {
        self.change(|sitting, table| sitting.take_back(bet.made_at(table)));
    }

    /// Takes back every bet.
    pub fn clear(&mut self) {
        self.change(|sitting, _| sitting.clear());
    }

    /// What `pocket` would do to the bets on the table.
    pub fn preview(&self, pocket: Number) -> Settlement {
        self.general.preview(pocket.at(self.table))
    }

    /// How many of the twelve pockets would leave the player with more than now.
    pub fn pockets_ahead(&self) -> usize {
        self.general.pockets_ahead()
    }

    /// Settles the bets against `pocket`, and empties the table.
    pub fn spin(&mut self, pocket: Number) -> Result<Settlement, TableError> {
        self.change(|sitting, table| sitting.spin(pocket.at(table)))
    }

    /// Ends the sitting. Bets on the table go back to the player.
    pub fn quit(&mut self) {
        self.change(|sitting, _| sitting.quit());
    }

    /// Whether it goes on.
    pub fn state(&self) -> State {
        self.general.state()
    }

    /// The table.
    pub fn table(&self) -> Table {
        self.table
    }

    /// The player's money, chips on the table included.
    pub fn balance(&self) -> Money {
        self.general.balance()
    }

    /// The highest that the balance has been.
    pub fn peak(&self) -> Money {
        self.general.peak()
    }

    /// The bets on the table, in the order that they were first placed.
    pub fn bets(&self) -> &[(Bet, Money)] {
        &self.bets
    }

    /// What lies on `bet`.
    pub fn stake_on(&self, bet: Bet) -> Money {
        self.general.stake_on(bet.made_at(self.table))
    }

    /// What lies on the whole table.
    pub fn staked(&self) -> Money {
        self.general.staked()
    }

    /// The most that can still be added to the table.
    pub fn room(&self) -> Money {
        self.general.room()
    }
}
