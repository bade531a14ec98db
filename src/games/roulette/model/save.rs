//! The saved form of a sitting. docs/saves.md describes it.

use recreo::roulette::{Bet, Money, State, Table};
use serde::{Deserialize, Serialize};

use super::ledger::{Bets, lay};
use super::{Ledger, Spin};
use crate::state::UndoStack;

/// Bets are written `7:1000,3-7:2500`, and a spin is its bets, `>` and its pocket.
#[derive(Serialize, Deserialize)]
pub struct LedgerSave {
    table: String,
    spins: Vec<String>,
    bets: String,
    undo: Vec<String>,
    quit: bool,
}

impl LedgerSave {
    pub fn of(ledger: &Ledger) -> Self {
        let write_spin = |spin: &Spin| format!("{}>{}", write_bets(&spin.bets), spin.pocket.get());
        Self {
            table: ledger.sitting.table().code().into(),
            spins: ledger.spins().iter().map(|spin| write_spin(spin)).collect(),
            bets: write_bets(ledger.sitting.bets()),
            undo: ledger.steps.undo_steps().iter().map(|bets| write_bets(bets)).collect(),
            quit: ledger.sitting.state() == State::Quit,
        }
    }

    pub fn replay(self) -> Option<Ledger> {
        let mut ledger = Ledger::new(Table::from_code(&self.table)?);
        for spin in &self.spins {
            let (bets, pocket) = spin.split_once('>')?;
            lay(&mut ledger.sitting, &read_bets(bets)?).ok()?;
            ledger.spin(pocket.parse().ok()?).ok()?;
        }
        if self.quit {
            ledger.sitting.quit();
        }
        // Laying each undo step checks that the player could afford it.
        let mut lay_written =
            |text: &String| read_bets(text).filter(|bets| lay(&mut ledger.sitting, bets).is_ok());
        let undo = self.undo.iter().map(&mut lay_written).collect::<Option<_>>()?;
        lay_written(&self.bets)?;
        ledger.steps = UndoStack::new(undo, Vec::new());
        Some(ledger)
    }
}

fn write_bets(bets: &[(Bet, Money)]) -> String {
    bets.iter().map(|(bet, stake)| format!("{bet}:{stake}")).collect::<Vec<_>>().join(",")
}

fn read_bets(text: &str) -> Option<Bets> {
    let read = |item: &str| {
        let (bet, stake) = item.split_once(':')?;
        Some((bet.parse().ok()?, stake.parse().ok()?))
    };
    text.split_terminator(',').map(read).collect()
}
