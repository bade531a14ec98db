use miniserde::{Deserialize, Serialize};
use recreo::roulette::{Bet, Money, State, Table};

use super::{Bets, Ledger};
use crate::old::play::save::Saved;

/// Bets are written `7:1000,3-7:2500`, and a spin is its bets, `>` and its pocket.
#[derive(Serialize, Deserialize)]
pub struct Record {
    table: String,
    spins: Vec<String>,
    bets: String,
    undo: Vec<String>,
    quit: bool,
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

impl Saved for Ledger {
    const KEY: &str = "recreo:roulette";
    type Record = Record;

    fn to_record(&self) -> Record {
        Record {
            table: self.sitting.table().code().into(),
            spins: self
                .spins
                .iter()
                .map(|spin| format!("{}>{}", write_bets(&spin.bets), spin.pocket.get()))
                .collect(),
            bets: write_bets(self.sitting.bets()),
            undo: self.undo.iter().map(|bets| write_bets(bets)).collect(),
            quit: self.sitting.state() == State::Quit,
        }
    }

    fn from_record(record: Record) -> Option<Self> {
        let mut ledger = Self::new(Table::from_code(&record.table)?);
        for spin in &record.spins {
            let (bets, pocket) = spin.split_once('>')?;
            ledger.lay(&read_bets(bets)?).ok()?;
            ledger.spin(pocket.parse().ok()?).ok()?;
        }
        if record.quit {
            ledger.sitting.quit();
        }
        for bets in &record.undo {
            let bets = read_bets(bets)?;
            ledger.lay(&bets).ok()?;
            ledger.undo.push(bets);
        }
        ledger.lay(&read_bets(&record.bets)?).ok()?;
        Some(ledger)
    }

    fn is_in_progress(&self) -> bool {
        self.sitting.state() == State::Playing && !(self.spins.is_empty() && self.sitting.bets().is_empty())
    }
}
