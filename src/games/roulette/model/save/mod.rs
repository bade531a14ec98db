//! The saved form of a sitting. docs/saves.md describes it.

mod version1;

use std::rc::Rc;

use recreo::roulette::casino::{Bet, Pocket, Table};
use recreo::roulette::{Money, State};
use serde::{Deserialize, Serialize};

use super::Ledger;
use super::bets::{Bets, put_back};
use crate::state::UndoStack;
use crate::state::format::Migration;

pub const MIGRATIONS: &[Migration] = &[version1::upgrade];

/// Bets are written `7:1000,3-7:2500`.
#[derive(Serialize, Deserialize)]
pub struct LedgerSave {
    table: String,
    spins: Vec<Rc<str>>,
    bets: String,
    undo: Vec<String>,
    quit: bool,
}

impl LedgerSave {
    pub fn of(ledger: &Ledger) -> Self {
        Self {
            table: ledger.table().code().into(),
            spins: ledger.spins().iter().map(|spin| spin.line.clone()).collect(),
            bets: write_bets(ledger.sitting.bets()),
            undo: ledger.steps.undo_steps().iter().map(|stakes| write_bets(stakes)).collect(),
            quit: ledger.sitting.state() == State::Quit,
        }
    }

    pub fn replay(self) -> Option<Ledger> {
        let table = Table::from_code(&self.table)?;
        let (mut ledger, mut bets) = (Ledger::new(table), Bets::new());
        for spin in &self.spins {
            let (written, pocket) = spin.split_once('>')?;
            if !written.is_empty() {
                bets = read_bets(table, written)?;
            }
            ledger.sitting.place_all(&bets).ok()?;
            ledger.spin(table.read_pocket(pocket)?).ok()?;
        }
        if self.quit {
            ledger.sitting.quit();
        }
        ledger.sitting.place_all(&read_bets(table, &self.bets)?).ok()?;
        let undo: Vec<_> = self.undo.iter().map(|stakes| read_bets(table, stakes)).collect::<Option<_>>()?;
        // Undoing each step checks that the player could afford it.
        let mut undone = ledger.sitting.clone();
        for stakes in undo.iter().rev() {
            put_back(&mut undone, stakes).ok()?;
        }
        ledger.steps = UndoStack::new(undo, Vec::new());
        Some(ledger)
    }
}

/// A spin is its bets, `>` and its pocket. The bets are left out if they are those of the spin before.
pub fn write_spin(bets: &[(Bet, Money)], pocket: Pocket, bets_before: Option<&[(Bet, Money)]>) -> Rc<str> {
    let new_bets = if bets_before == Some(bets) { &[] } else { bets };
    format!("{}>{pocket}", write_bets(new_bets)).into()
}

fn write_bets(bets: &[(Bet, Money)]) -> String {
    bets.iter().map(|(bet, stake)| format!("{bet}:{stake}")).collect::<Vec<_>>().join(",")
}

fn read_bets(table: Table, text: &str) -> Option<Bets> {
    let read = |item: &str| {
        let (bet, stake) = item.split_once(':')?;
        Some((table.read_bet(bet)?, stake.parse().ok()?))
    };
    text.split_terminator(',').map(read).collect()
}
