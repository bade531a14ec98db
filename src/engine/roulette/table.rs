use super::{Bet, Money, Number};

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
    pub const LIMIT: Money = 1_000_000_000;

    /// Its name in links and saves.
    pub fn code(self) -> &'static str {
        match self {
            Self::House => "house",
            Self::Fair => "fair",
        }
    }

    /// The inverse of [`Table::code`], in any letter case.
    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|table| table.code().eq_ignore_ascii_case(code))
    }

    /// What a winning `bet` gains for each unit staked, on top of keeping it.
    pub fn gain(self, bet: Bet) -> Money {
        match (self, bet.pockets()) {
            (Self::House, 1) => 2,
            (Self::House, _) => 1,
            (Self::Fair, 1) => 11,
            (Self::Fair, _) => 5,
        }
    }

    /// The share of what is staked on `bet` that the house keeps, on average.
    pub fn edge(self, bet: Bet) -> f64 {
        let returned = Money::from(bet.pockets()) * (self.gain(bet) + 1);
        (Money::from(Number::COUNT) - returned) as f64 / f64::from(Number::COUNT)
    }
}
