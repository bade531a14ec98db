//! The felt draws its bets in short runs, so that a chip redraws one run and not the whole table.

use recreo::roulette::Money;
use recreo::roulette::casino::Bet;

use crate::games::roulette::model::Ledger;

const RUN_LENGTH: usize = 13;

/// A few of a table's bets, and what is on them.
#[derive(Clone, PartialEq)]
pub struct Run {
    bets: &'static [Bet],
    stakes: Vec<(Bet, Money)>,
    /// For each of `bets`, what the player gains or loses if its number comes up. Empty unless these are shown.
    nets: Vec<Option<i64>>,
}

impl Run {
    /// The runs that make up the ledger's table.
    pub fn all(ledger: &Ledger, shows_nets: bool) -> impl Iterator<Item = Self> {
        ledger.table().bets().chunks(RUN_LENGTH).map(move |bets| Self {
            bets,
            stakes: ledger.sitting().bets().iter().copied().filter(|(bet, _)| bets.contains(bet)).collect(),
            nets: bets.iter().take_while(|_| shows_nets).map(|bet| ledger.net_if(bet.pocket()?)).collect(),
        })
    }

    /// Each bet, with its stake and its net.
    pub fn iter(&self) -> impl Iterator<Item = (Bet, Money, Option<i64>)> {
        self.bets.iter().enumerate().map(|(place, &bet)| {
            let stake = self.stakes.iter().find(|(placed, _)| *placed == bet).map_or(0, |&(_, stake)| stake);
            (bet, stake, self.nets.get(place).copied().flatten())
        })
    }
}
