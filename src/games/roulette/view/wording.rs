//! Words and figures that several of the components write in the same way.

use recreo::roulette::casino::{Bet, Pocket, Table};
use recreo::roulette::{Money, State};

use super::table::is_column;
use crate::components::Value;
use crate::components::hooks::Text;
use crate::games::roulette::model::{has_twelve_numbers, kinds_of_bet};

/// From here on, a sum is shortened where there is little room.
const LONG_SUM: Money = 10_000_000;

/// What is printed in a bet's box.
pub fn box_label(text: &Text, bet: Bet) -> String {
    if bet.group().is_some_and(is_column) {
        text.roulette.to_one(bet.gain())
    } else {
        text.roulette.bet_label(bet)
    }
}

/// "7 and 8", or "Red", for reading aloud.
pub fn bet_name(text: &Text, bet: Bet) -> String {
    match (bet.group(), bet.pocket()) {
        (Some(group), _) => text.roulette.group_name(group),
        (None, Some(pocket)) => pocket_name(text, pocket),
        (None, None) => text.format.list(bet.pockets().map(|pocket| pocket.to_string())),
    }
}

/// "7", or "7 red" at a table that takes bets on the colour.
pub fn pocket_name(text: &Text, pocket: Pocket) -> String {
    let colour = if pocket.is_red() { text.roulette.red } else { text.roulette.black };
    let has_colour = !has_twelve_numbers(pocket.table()) && pocket.number().is_some();
    if has_colour { format!("{pocket} {}", colour.to_lowercase()) } else { pocket.to_string() }
}

/// The class of a pocket's colour.
pub fn colour(pocket: Pocket) -> &'static str {
    match pocket.number() {
        None => "green",
        Some(_) if pocket.is_red() => "red",
        Some(_) => "black",
    }
}

pub fn pocket_value(pocket: Pocket) -> Value {
    Value::custom(pocket.to_string(), pocket.to_string())
}

/// "7-8: $1,000".
pub fn bet_with_stake(text: &Text, bet: Bet, stake: Money) -> String {
    format!("{}: {}", text.roulette.bet_label(bet), text.format.money(stake))
}

/// "200%" at a table of twelve numbers, and "35 to 1" at a casino's.
pub fn gain(text: &Text, bet: Bet) -> String {
    if has_twelve_numbers(bet.table()) {
        text.format.percent(bet.gain() as f64)
    } else {
        text.roulette.to_one(bet.gain())
    }
}

/// "keeps 2.7%", or "keeps 67–75%" where it differs between one number and two.
pub fn house_keeps(text: &Text, table: Table) -> String {
    let edges: Vec<f64> = kinds_of_bet(table).map(Bet::edge).collect();
    let (on_one, on_two) = (edges[0], edges[1]);
    let from =
        if on_two < on_one { format!("{}–", text.format.roughly(on_two * 100.0)) } else { String::new() };
    text.roulette.keeps(&format!("{from}{}", text.format.percent(on_one)))
}

/// "$10,000", or "$12.5M".
pub fn short_money(text: &Text, amount: Money) -> String {
    if amount < LONG_SUM {
        text.format.money(amount)
    } else {
        format!("${}", text.format.compact(amount as f64))
    }
}

pub fn short_value(text: &Text, amount: Money) -> Value {
    Value::Money(amount).shown_as(short_money(text, amount))
}

pub fn sign(net: i64) -> &'static str {
    match net {
        1.. => "+",
        0 => "",
        _ => "−",
    }
}

/// "+$2,000", or "−$12.5M".
pub fn signed_money(text: &Text, net: i64) -> String {
    format!("{}{}", sign(net), short_money(text, net.unsigned_abs()))
}

pub fn net_value(text: &Text, net: i64) -> Value {
    Value::custom(signed_money(text, net), net.to_string())
}

/// How a sitting ended, if it has.
pub fn ending(text: &Text, state: State) -> Option<&'static str> {
    match state {
        State::Playing => None,
        State::Quit => Some(text.roulette.has_quit),
        State::Broke => Some(text.roulette.is_broke),
    }
}

/// The class of a net: only one above zero is celebrated.
pub fn net_class(net: i64) -> &'static str {
    if net > 0 { "gain" } else { "no-gain" }
}
