use super::Pocket;

/// A third or a half of the numbers 1 to 36, which a casino table names. A zero is in none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Group {
    /// 1 to 12.
    Dozen1,
    /// 13 to 24.
    Dozen2,
    /// 25 to 36.
    Dozen3,
    /// 1, 4, 7 and so on.
    Column1,
    /// 2, 5, 8 and so on.
    Column2,
    /// 3, 6, 9 and so on.
    Column3,
    /// The red numbers.
    Red,
    /// The black numbers.
    Black,
    /// The odd numbers.
    Odd,
    /// The even numbers.
    Even,
    /// 1 to 18.
    Low,
    /// 19 to 36.
    High,
}

impl Group {
    pub(super) const ALL: &[Self] = {
        use Group::*;
        &[Dozen1, Dozen2, Dozen3, Column1, Column2, Column3, Red, Black, Odd, Even, Low, High]
    };

    /// Its name in links and saves.
    pub fn code(self) -> &'static str {
        match self {
            Self::Dozen1 => "dozen1",
            Self::Dozen2 => "dozen2",
            Self::Dozen3 => "dozen3",
            Self::Column1 => "column1",
            Self::Column2 => "column2",
            Self::Column3 => "column3",
            Self::Red => "red",
            Self::Black => "black",
            Self::Odd => "odd",
            Self::Even => "even",
            Self::Low => "low",
            Self::High => "high",
        }
    }

    pub(super) fn contains(self, pocket: Pocket) -> bool {
        pocket.number().is_some_and(|number| match self {
            Self::Dozen1 => number <= 12,
            Self::Dozen2 => (13..=24).contains(&number),
            Self::Dozen3 => number >= 25,
            Self::Column1 => number % 3 == 1,
            Self::Column2 => number % 3 == 2,
            Self::Column3 => number % 3 == 0,
            Self::Red => pocket.is_red(),
            Self::Black => !pocket.is_red(),
            Self::Odd => number % 2 == 1,
            Self::Even => number % 2 == 0,
            Self::Low => number <= 18,
            Self::High => number >= 19,
        })
    }
}
