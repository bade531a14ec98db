//! Words and figures that several of the components write in the same way.

use recreo::roulette::{Bet, Money, Table};

use crate::components::hooks::Text;
use crate::games::roulette::model::kinds_of_bet;

/// "7", or "7 and 8".
pub fn bet_name(text: &Text, bet: Bet) -> String {
    let (low, high) = bet.numbers();
    let numbers = [low, high].map(|number| number.get().to_string());
    text.format.list(numbers.into_iter().take(bet.pockets().into()))
}

/// "7-8: $1,000".
pub fn bet_with_stake(text: &Text, bet: Bet, stake: Money) -> String {
    format!("{bet}: {}", text.format.money(stake))
}

/// A gain or a loss, short enough for a cell. `unit` goes between the sign and the digits.
pub fn signed(text: &Text, net: i64, unit: &str) -> String {
    let sign = match net {
        1.. => "+",
        0 => "",
        _ => "−",
    };
    let amount = net.unsigned_abs();
    let digits =
        if amount < 1_000_000 { text.format.whole(amount) } else { text.format.compact(amount as f64) };
    format!("{sign}{unit}{digits}")
}

/// What a table pays, and what the house keeps.
pub fn table_terms(text: &Text, table: Table) -> String {
    let gains = kinds_of_bet().map(|bet| text.format.percent(table.gain(bet) as f64));
    let edges = kinds_of_bet().map(|bet| text.format.percent(table.edge(bet)));
    text.roulette.table_terms(&gains[0], &gains[1], &edges[0], &edges[1])
}
