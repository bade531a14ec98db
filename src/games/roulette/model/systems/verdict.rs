use recreo::roulette::Money;
use recreo::roulette::casino::{Layout, System};

use super::SystemResult;

/// Why the system that ends with the most money does so. Every system loses the same share of what it stakes, so that
/// one has always staked the least.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// The table keeps nothing.
    AllBreakEven,
    /// No one system has the most, or the figures aren't known yet.
    NoneStandsOut,
    StakesLeast(System),
    /// It usually goes bust, and sooner than any other does.
    GoesBustSoonest(System),
}

impl Verdict {
    pub fn of(layout: &Layout, results: &[SystemResult]) -> Self {
        if layout.edge() == 0.0 {
            return Self::AllBreakEven;
        }
        // As the page shows it.
        let money = |result: &SystemResult| result.odds.mean_final.round() as Money;
        let most = results.iter().map(money).max();
        let (richest, others): (Vec<_>, Vec<_>) =
            results.iter().partition(|result| Some(money(result)) == most);
        let [SystemResult { system, odds }] = richest[..] else { return Self::NoneStandsOut };
        let is_later = |other: &&SystemResult| {
            other.odds.mean_spins_to_bust.is_none_or(|spins| Some(spins) > odds.mean_spins_to_bust)
        };
        if odds.bust > 0.5 && others.iter().all(is_later) {
            Self::GoesBustSoonest(*system)
        } else {
            Self::StakesLeast(*system)
        }
    }
}
