//! The chips on the felt.

use recreo::roulette::Money;
use recreo::roulette::casino::{Bet, Pocket};
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::games::roulette::view::table::{Area, is_column};

/// The chips in the rack, and their colours.
pub const CHIPS: [(Money, &str); 5] =
    [(100, "white"), (1_000, "blue"), (5_000, "orange"), (10_000, "purple"), (50_000, "gold")];

#[derive(Properties, PartialEq)]
pub struct ChipsProps {
    pub bets: Vec<(Bet, Money)>,
    /// The pocket that came up, while the chips are swept and paid.
    pub settled_by: Option<Pocket>,
}

#[component]
pub fn Chips(ChipsProps { bets, settled_by }: &ChipsProps) -> Html {
    html! {
        <div class="chips" aria-hidden="true">
            for &(bet, stake) in bets {
                <PlacedBet
                    key={bet.to_string()}
                    {bet}
                    {stake}
                    wins={settled_by.map(|pocket| bet.covers(pocket))}
                />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct PlacedBetProps {
    bet: Bet,
    stake: Money,
    wins: Option<bool>,
}

/// A bet's chips, and once it has won, its winnings beside them.
#[component]
fn PlacedBet(&PlacedBetProps { bet, stake, wins }: &PlacedBetProps) -> Html {
    let class = classes!(
        "placed",
        bet.pocket().map(|_| "on-number"),
        bet.group().map(|group| if is_column(group) { "on-column" } else { "on-side" }),
        wins.map(|wins| if wins { "wins" } else { "loses" }),
    );
    html! {
        <div {class} style={Area::of(bet).style()} data-chip={bet.to_string()}>
            <ChipStack amount={stake} />
            if wins == Some(true) {
                <ChipStack amount={stake * bet.gain()} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ChipStackProps {
    amount: Money,
}

/// In the colour of its largest chip, and taller if it takes more than one.
#[component]
fn ChipStack(&ChipStackProps { amount }: &ChipStackProps) -> Html {
    let text = use_text();
    let (largest, colour) = CHIPS.into_iter().rfind(|&(chip, _)| chip <= amount).unwrap_or(CHIPS[0]);
    html! {
        <div class={classes!("chip", colour, (amount > largest).then_some("tall"))}>
            <span>{ text.format.compact(amount as f64) }</span>
        </div>
    }
}
