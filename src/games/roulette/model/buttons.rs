//! What the buttons under the table can do.

use super::Ledger;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MainButton {
    Spin,
    /// The table is empty, and the player can afford the last spin's bets.
    Respin,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UsableShortcuts {
    pub all_in: bool,
    pub double: bool,
    pub repeat: bool,
    pub clear: bool,
    pub undo: bool,
}

impl MainButton {
    pub fn of(ledger: &Ledger) -> Self {
        let is_affordable = |bets| ledger.sitting().clone().place_all(bets).is_ok();
        match ledger.sitting().bets() {
            [] if ledger.spins().last().is_some_and(|spin| is_affordable(&spin.bets)) => Self::Respin,
            [] => Self::Nothing,
            _ => Self::Spin,
        }
    }
}

impl UsableShortcuts {
    pub fn of(ledger: &Ledger) -> Self {
        let has_bets = !ledger.sitting().bets().is_empty();
        Self {
            all_in: has_bets && ledger.sitting().room() > 0,
            double: has_bets,
            repeat: ledger.is_open() && !ledger.spins().is_empty(),
            clear: has_bets,
            undo: ledger.can_undo(),
        }
    }
}
