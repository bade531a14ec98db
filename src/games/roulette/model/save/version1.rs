//! In version 1, a step of `undo` was the whole table as it had been, and not just the stakes that changed.

use std::rc::Rc;

use recreo::roulette::casino::Table;
use serde::Deserialize;

use super::{LedgerSave, read_bets, write_bets};
use crate::games::roulette::model::bets::replaced;
use crate::state::format::migrate;

#[derive(Deserialize)]
struct OldLedger {
    table: String,
    spins: Vec<Rc<str>>,
    bets: String,
    undo: Vec<String>,
    quit: bool,
}

pub fn upgrade(data: &str) -> Option<String> {
    migrate(data, |OldLedger { table, spins, bets, undo, quit }| {
        let at = Table::from_code(&table)?;
        let tables: Vec<_> =
            undo.iter().chain([&bets]).map(|text| read_bets(at, text)).collect::<Option<_>>()?;
        let undo = tables.windows(2).map(|pair| write_bets(&replaced(&pair[0], &pair[1]))).collect();
        Some(LedgerSave { table, spins, bets, undo, quit })
    })
}
