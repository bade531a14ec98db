use std::fmt;
use std::iter::Sum;
use std::ops::Add;

/// A league's points. They are kept in thousandths, so that shares and sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u64);

/// What a league gives for a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PointsRule {
    /// For each game of a match.
    pub per_game: Points,
    /// For the sum of its games.
    pub per_series: Points,
}

impl Points {
    /// The most that a game or a series can be worth.
    pub const MAX: Self = Self::whole(100);

    /// So many whole points.
    pub const fn whole(points: u32) -> Self {
        Self(points as u64 * 1000)
    }

    /// Reads `2`, `0.5`, `0,5`, `.5` or `1½`, up to [`Points::MAX`]. It takes two decimals at most, since
    /// `1,000` may be one or a thousand.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim();
        let half = text.strip_suffix('½').map(|whole| (whole.trim_end(), "5"));
        let (whole, decimals) = half.or_else(|| text.split_once(['.', ','])).unwrap_or((text, ""));
        let digits = || whole.chars().chain(decimals.chars());
        if decimals.len() > 2 || digits().next().is_none() || !digits().all(|it| it.is_ascii_digit()) {
            return None;
        }
        format!("{whole}{decimals:0<3}").parse().ok().map(Self).filter(|&points| points <= Self::MAX)
    }

    /// As a number.
    pub fn get(self) -> f64 {
        self.0 as f64 / 1000.0
    }

    /// What each of two teams gets for a tie.
    pub fn half(self) -> Self {
        Self(self.0 / 2)
    }
}

/// One point for each game, and one for the series.
impl Default for PointsRule {
    fn default() -> Self {
        Self { per_game: Points::whole(1), per_series: Points::whole(1) }
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::default(), Add::add)
    }
}

/// As in `6.5`.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.get().fmt(f)
    }
}
