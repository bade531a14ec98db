use std::fmt;

use super::{Group, Pocket, Table};
use crate::roulette::Money;

/// One of a table's bets. As text it is its pockets, as in `17` and `0-00-2`, or its group's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bet {
    /// The [`Pocket::bit`] of each pocket that wins it.
    pub(super) covered: u64,
    table: Table,
    group: Option<Group>,
    gain: u8,
}

impl Bet {
    /// All that the description of `table` allows.
    pub(super) fn list(table: Table) -> Vec<Self> {
        let (description, (columns, rows)) = (table.description(), table.size());
        let mut bets = Vec::new();
        let mut add = |group, is_covered: &dyn Fn(Pocket) -> bool| {
            let covered: u64 = table.pockets().filter(|&pocket| is_covered(pocket)).map(Pocket::bit).sum();
            let gain = description.gains.iter().find(|&&(size, _)| u32::from(size) == covered.count_ones());
            bets.push(Self { covered, table, group, gain: gain.expect("every bet has a gain").1 });
        };
        for &zero in description.zeros {
            add(None, &|pocket| pocket.number == zero);
        }
        for numbers in description.at_zeros {
            add(None, &|pocket| numbers.contains(&pocket.number));
        }
        for (left, top) in table.pockets().filter_map(Pocket::cell) {
            for &(across, down) in description.blocks {
                let (xs, ys) = (left..left + across, top..top + down);
                if xs.end <= columns && ys.end <= rows {
                    add(None, &|pocket| {
                        pocket.cell().is_some_and(|(x, y)| xs.contains(&x) && ys.contains(&y))
                    });
                }
            }
        }
        for &group in description.groups {
            add(Some(group), &|pocket| group.contains(pocket));
        }
        bets.sort_by_key(|bet| bet.size());
        bets
    }

    /// The same gain on other pockets, as a mistaken program might have it.
    pub(crate) fn with_pockets(self, pockets: &[Pocket]) -> Self {
        Self { covered: pockets.iter().map(|pocket| pocket.bit()).sum(), ..self }
    }

    /// The same pockets with another gain, likewise.
    pub(crate) fn with_gain(self, gain: Money) -> Self {
        Self { gain: gain as u8, ..self }
    }

    /// The table that it is made at.
    pub fn table(self) -> Table {
        self.table
    }

    /// The group that it is on, if it is on one.
    pub fn group(self) -> Option<Group> {
        self.group
    }

    /// The pockets that win it, in the order of [`Table::pockets`].
    pub fn pockets(self) -> impl Iterator<Item = Pocket> {
        self.table.pockets().filter(move |&pocket| self.covers(pocket))
    }

    /// The pocket that wins it, if only one does.
    pub fn pocket(self) -> Option<Pocket> {
        (self.size() == 1).then(|| Pocket { table: self.table, number: self.covered.ilog2() as u8 })
    }

    /// How many pockets win it.
    pub fn size(self) -> u8 {
        self.covered.count_ones() as u8
    }

    /// Whether `pocket` wins it.
    pub fn covers(self, pocket: Pocket) -> bool {
        self.covered & pocket.bit() != 0
    }

    /// What it gains for each unit staked, on top of keeping that.
    pub fn gain(self) -> Money {
        self.gain.into()
    }

    /// Its chance of winning.
    pub fn chance(self) -> f64 {
        f64::from(self.size()) / f64::from(self.table.pocket_count())
    }

    /// The share of what is staked on it that the house keeps, on average.
    pub fn edge(self) -> f64 {
        let pockets = self.table.pocket_count();
        f64::from(pockets - self.size() * (self.gain + 1)) / f64::from(pockets)
    }
}

impl fmt::Display for Bet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.group {
            Some(group) => f.write_str(group.code()),
            None => {
                f.write_str(&self.pockets().map(|pocket| pocket.to_string()).collect::<Vec<_>>().join("-"))
            }
        }
    }
}
