use recreo::roulette::casino;
use yew::prelude::*;

use super::wording::gain;
use crate::components::hooks::use_text;
use crate::components::{DataTable, TableData, Value};
use crate::games::roulette::model::kinds_of_bet;

#[derive(Properties, PartialEq)]
pub struct BetKindsTableProps {
    pub table: casino::Table,
    #[prop_or_default]
    pub offers_csv: bool,
}

/// The chance, the gain and the house's share of each kind of bet at a table.
#[component]
pub fn BetKindsTable(&BetKindsTableProps { table, offers_csv }: &BetKindsTableProps) -> Html {
    let text = use_text();
    let roulette = &text.roulette;
    let rows = kinds_of_bet(table).map(|bet| {
        vec![
            Value::Text(roulette.so_many_numbers(bet.size())),
            Value::Share(bet.chance()),
            Value::Whole(bet.gain()).shown_as(gain(&text, bet)),
            Value::Share(bet.edge()),
        ]
    });
    let columns = [roulette.bet, roulette.chance, roulette.gain, roulette.edge];
    html!(<DataTable data={TableData::new(roulette.each_bet, &columns, rows.collect())} {offers_csv} />)
}
