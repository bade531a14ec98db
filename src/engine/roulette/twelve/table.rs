use super::Bet;
use crate::roulette::{Money, casino};

/// What winning bets are paid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Table {
    /// 200% on one number, 100% on two.
    #[default]
    House,
    /// 1,100% on one number, 500% on two, which leaves the house nothing.
    Fair,
}

impl Table {
    /// Both tables.
    pub const ALL: [Self; 2] = [Self::House, Self::Fair];
    /// The most that may ride on one spin.
    pub const LIMIT: Money = casino::Table::LIMIT;

    /// Its name in links and saves.
    pub fn code(self) -> &'static str {
        casino::Table::from(self).code()
    }

    /// The inverse of [`Table::code`], in any letter case.
    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|table| table.code().eq_ignore_ascii_case(code))
    }

    /// What a winning `bet` gains for each unit staked, on top of keeping it.
    pub fn gain(self, bet: Bet) -> Money {
        bet.made_at(self).gain()
    }

    /// The share of what is staked on `bet` that the house keeps, on average.
    pub fn edge(self, bet: Bet) -> f64 {
        bet.made_at(self).edge()
    }
}

impl From<Table> for casino::Table {
    fn from(table: Table) -> Self {
        match table {
            Table::House => Self::House,
            Table::Fair => Self::Fair,
        }
    }
}
