use std::fmt;

use thiserror::Error;

use crate::input::{is_blank, is_dash, read_amount};
use crate::roulette::Money;
use crate::roulette::casino::sitting::won_and_lost;
use crate::roulette::casino::{Bet, Plan, Pocket, Table};

/// One or more bets of a table, each with its number of stakes. As text it is `red` or `dozen1:2,dozen2:2,0`.
///
/// ```
/// use recreo::roulette::casino::{Layout, Table};
///
/// let layout = Layout::read(Table::European, "dozen1:2,dozen2:2,0:1")?;
/// assert_eq!(layout.nets(), [(-5, 12), (1, 24), (31, 1)]);
/// # Ok::<(), recreo::roulette::casino::LayoutError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    bets: Vec<(Bet, Money)>,
}

/// Why some bets don't make a layout.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum LayoutError {
    /// There are none.
    #[error("no bet")]
    Empty,
    /// The table has no bet of this name.
    #[error("the table has no bet {1}")]
    NoSuchBet(Table, String),
    /// This bet is there twice.
    #[error("{0} is named twice")]
    Twice(Bet),
    /// The stakes on this bet are not a whole number from 1 to [`Plan::MAX_STAKES`].
    #[error("the count of {0} is out of range")]
    BadCount(Bet),
}

impl Layout {
    /// Checks `bets`, each with its number of stakes. They must be of one table.
    pub fn new(bets: impl IntoIterator<Item = (Bet, Money)>) -> Result<Self, LayoutError> {
        let mut checked: Vec<(Bet, Money)> = Vec::new();
        for (bet, count) in bets {
            let table = checked.first().map_or(bet, |&(first, _)| first).table();
            if bet.table() != table {
                return Err(LayoutError::NoSuchBet(table, bet.to_string()));
            } else if checked.iter().any(|&(other, _)| other == bet) {
                return Err(LayoutError::Twice(bet));
            } else if !(1..=Plan::MAX_STAKES).contains(&count) {
                return Err(LayoutError::BadCount(bet));
            }
            checked.push((bet, count));
        }
        if checked.is_empty() { Err(LayoutError::Empty) } else { Ok(Self { bets: checked }) }
    }

    /// Reads a layout, with commas, semicolons or spaces between its bets.
    pub fn read(table: Table, text: &str) -> Result<Self, LayoutError> {
        Self::read_items(table, &Self::items(text))
    }

    /// The first half of [`Layout::read`]: each bet and its count, as written. A count that is left out is 1.
    pub fn items(text: &str) -> Vec<(String, String)> {
        let joins = |c: char| c == ':' || is_dash(c);
        let mut items: Vec<String> = Vec::new();
        // No bet has three digits, so the comma of `red:2,500` separates nothing.
        let is_in_number = |at: usize| text[at + 1..].bytes().take_while(u8::is_ascii_digit).count() == 3;
        let kept = text.char_indices().filter(|&(at, c)| c != ',' || !is_in_number(at));
        for part in kept.map(|(_, c)| c).collect::<String>().split([',', ';', '\n']) {
            let first = items.len();
            for word in part.split(is_blank).filter(|word| !word.is_empty()) {
                match items[first..].last_mut() {
                    Some(item) if item.ends_with(joins) || word.starts_with(joins) => item.push_str(word),
                    _ => items.push(word.into()),
                }
            }
        }
        let halves = items.iter().map(|item| item.split_once(':').unwrap_or((item, "1")));
        halves.map(|(bet, count)| (bet.into(), count.into())).collect()
    }

    /// The second half of [`Layout::read`].
    pub fn read_items(table: Table, items: &[(String, String)]) -> Result<Self, LayoutError> {
        let read = |(name, count): &(String, String)| {
            // The end of `red:1 000` is no bet on 0.
            let is_thousands = name.len() == 3 && name.bytes().all(|byte| byte.is_ascii_digit());
            let bet = table.read_bet(name).filter(|_| !is_thousands);
            let bet = bet.ok_or_else(|| LayoutError::NoSuchBet(table, name.clone()))?;
            Ok((bet, read_amount(count).map_err(|_| LayoutError::BadCount(bet))?))
        };
        Self::new(items.iter().map(read).collect::<Result<Vec<_>, _>>()?)
    }

    /// The table that it lies on.
    pub fn table(&self) -> Table {
        self.bets[0].0.table()
    }

    /// Each bet, and its number of stakes.
    pub fn bets(&self) -> &[(Bet, Money)] {
        &self.bets
    }

    /// The stakes on all of them.
    pub fn stakes(&self) -> Money {
        self.bets.iter().map(|(_, count)| count).sum()
    }

    /// The stakes that it gains, less those that it loses, if `pocket` comes up.
    pub fn net(&self, pocket: Pocket) -> i64 {
        let (won, lost) = won_and_lost(&self.bets, pocket);
        won.cast_signed() - lost.cast_signed()
    }

    /// Each [`Layout::net`] that a spin can have, from the lowest, and how many pockets give it.
    pub fn nets(&self) -> Vec<(i64, u8)> {
        let mut nets: Vec<i64> = self.table().pockets().map(|pocket| self.net(pocket)).collect();
        nets.sort_unstable();
        nets.chunk_by(i64::eq).map(|same| (same[0], same.len() as u8)).collect()
    }

    /// The chance that a spin has a net for which `is_counted` holds.
    pub fn chance_of(&self, is_counted: impl Fn(i64) -> bool) -> f64 {
        let counted = self.table().pockets().filter(|&pocket| is_counted(self.net(pocket)));
        counted.count() as f64 / f64::from(self.table().pocket_count())
    }

    /// The share of what is staked on it that the house keeps, on average.
    pub fn edge(&self) -> f64 {
        let kept: i64 = self.table().pockets().map(|pocket| -self.net(pocket)).sum();
        kept as f64 / (self.stakes() * Money::from(self.table().pocket_count())) as f64
    }
}

impl From<Bet> for Layout {
    fn from(bet: Bet) -> Self {
        Self { bets: vec![(bet, 1)] }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let write = |&(bet, count): &(Bet, Money)| match count {
            1 => bet.to_string(),
            _ => format!("{bet}:{count}"),
        };
        f.write_str(&self.bets.iter().map(write).collect::<Vec<_>>().join(","))
    }
}
