//! Lists of bets, and the changes between them that Undo keeps.

use recreo::roulette::casino::{Bet, Layout, Sitting};
use recreo::roulette::{Money, TableError};

pub type Bets = Vec<(Bet, Money)>;

/// The chips that play `layout` once.
pub fn chips_of(layout: &Layout, stake: Money) -> Bets {
    layout.bets().iter().map(|&(bet, count)| (bet, count.saturating_mul(stake))).collect()
}

/// The earlier stake of each bet that differs between the two tables, 0 being an empty spot.
pub fn replaced(before: &[(Bet, Money)], after: &[(Bet, Money)]) -> Bets {
    let changed = before.iter().copied().filter(|placed| !after.contains(placed));
    let added = after.iter().filter(|(bet, _)| before.iter().all(|(placed, _)| placed != bet));
    changed.chain(added.map(|&(bet, _)| (bet, 0))).collect()
}

/// Puts back the stakes that [`replaced`] gave, and returns those that they replace in turn.
pub fn put_back(sitting: &mut Sitting, stakes: &[(Bet, Money)]) -> Result<Bets, TableError> {
    let before = sitting.bets().to_vec();
    let mut bets = before.clone();
    for &(bet, stake) in stakes {
        match bets.iter_mut().find(|(placed, _)| *placed == bet) {
            Some((_, lying)) => *lying = stake,
            None => bets.push((bet, stake)),
        }
    }
    bets.retain(|&(_, stake)| stake > 0);
    sitting.clear();
    sitting.place_all(&bets)?;
    Ok(replaced(&before, &bets))
}
