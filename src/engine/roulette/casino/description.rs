//! What each table is made of. All else follows from this.

use super::Group;

/// Stands for 00 among the numbers below.
pub(super) const DOUBLE_ZERO: u8 = 37;

pub(super) struct Description {
    pub code: &'static str,
    /// Every pocket, clockwise.
    pub wheel: &'static [u8],
    pub zeros: &'static [u8],
    pub red: &'static [u8],
    /// How many numbers lie in a row.
    pub columns: u8,
    /// Any block of numbers so many across and so many down is a bet.
    pub blocks: &'static [(u8, u8)],
    /// The bets on a zero and its neighbours.
    pub at_zeros: &'static [&'static [u8]],
    pub groups: &'static [Group],
    /// The gain of a bet on so many pockets.
    pub gains: &'static [(u8, u8)],
}

pub(super) const HOUSE: Description = Description {
    code: "house",
    wheel: &[1, 7, 11, 2, 8, 12, 3, 5, 9, 4, 6, 10],
    zeros: &[],
    red: &[1, 3, 6, 8, 9, 11],
    columns: 4,
    blocks: &[(1, 1), (2, 1), (1, 2)],
    at_zeros: &[],
    groups: &[],
    gains: &[(1, 2), (2, 1)],
};

pub(super) const FAIR: Description = Description { code: "fair", gains: &[(1, 11), (2, 5)], ..HOUSE };

#[rustfmt::skip]
pub(super) const EUROPEAN: Description = Description {
    code: "european",
    wheel: &[
        0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10,
        5, 24, 16, 33, 1, 20, 14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26,
    ],
    zeros: &[0],
    red: &[1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36],
    columns: 3,
    blocks: &[(1, 1), (2, 1), (1, 2), (3, 1), (2, 2), (3, 2)],
    at_zeros: &[&[0, 1], &[0, 2], &[0, 3], &[0, 1, 2], &[0, 2, 3], &[0, 1, 2, 3]],
    groups: Group::ALL,
    gains: &[(1, 35), (2, 17), (3, 11), (4, 8), (5, 6), (6, 5), (12, 2), (18, 1)],
};

#[rustfmt::skip]
pub(super) const AMERICAN: Description = Description {
    code: "american",
    wheel: &[
        0, 28, 9, 26, 30, 11, 7, 20, 32, 17, 5, 22, 34, 15, 3, 24, 36, 13, 1,
        DOUBLE_ZERO, 27, 10, 25, 29, 12, 8, 19, 31, 18, 6, 21, 33, 16, 4, 23, 35, 14, 2,
    ],
    zeros: &[0, DOUBLE_ZERO],
    at_zeros: &[
        &[0, DOUBLE_ZERO], &[0, 1], &[0, 2], &[DOUBLE_ZERO, 2], &[DOUBLE_ZERO, 3],
        &[0, 1, 2], &[0, DOUBLE_ZERO, 2], &[DOUBLE_ZERO, 2, 3], &[0, DOUBLE_ZERO, 1, 2, 3],
    ],
    ..EUROPEAN
};
