//! The stake, the chips, and the shortcuts for laying bets.

use recreo::roulette::Money;
use yew::prelude::*;

use super::croupier::{Croupier, Stake};
use crate::old::play::roulette::Action;
use crate::old::ui::app::App;
use crate::old::ui::widgets::{button, field, group, sends};

const CHIPS: [(Money, &str); 5] = [
    (100, "chip white"),
    (1_000, "chip blue"),
    (5_000, "chip orange"),
    (10_000, "chip purple"),
    (50_000, "chip gold"),
];

/// The look of the largest chip that `amount` covers.
pub fn chip_class(amount: Money) -> &'static str {
    CHIPS.iter().rfind(|&&(chip, _)| chip <= amount).unwrap_or(&CHIPS[0]).1
}

pub fn chip_label(app: &App, amount: Money) -> String {
    app.format.compact(amount as f64)
}

pub fn view(croupier: &Croupier) -> Html {
    let (app, t) = (croupier.app(), croupier.text());
    let (text, chosen) = match &croupier.stake {
        Stake::Chip(chip) => (chip.to_string(), Some(*chip)),
        Stake::Typed(text) => (text.clone(), None),
    };
    let chip = |(amount, class): (Money, &'static str)| {
        let chip = button("chip", chip_label(app, amount))
            .spoken(app.format.money(amount))
            .class(class)
            .value(amount);
        chip.pressed(chosen == Some(amount)).on(sends(&croupier.set_stake, Stake::Chip(amount)))
    };
    let stake = field("stake", t.stake(), &text).numeric().on_input(croupier.set_stake.reform(Stake::Typed));
    group("rack", [html!(<div role="group" aria-label={t.rack()}>{ for CHIPS.map(chip) }</div>), stake])
}

pub fn shortcuts(croupier: &Croupier) -> Html {
    let (t, sitting, send) = (croupier.text(), croupier.sitting(), croupier.sender());
    let (is_open, has_bets) = (croupier.is_open(), !sitting.bets().is_empty());
    // With no bet to add to, it readies everything for the next tap.
    let all_in = if has_bets {
        sends(&send, Action::AllIn)
    } else {
        sends(&croupier.set_stake, Stake::Chip(sitting.room()))
    };
    group(
        "shortcuts",
        [
            button("undo", croupier.app().text().undo())
                .only_icon("undo")
                .enabled(croupier.ledger.can_undo())
                .on(sends(&send, Action::Undo)),
            button("clear", t.clear()).enabled(has_bets).on(sends(&send, Action::Clear)),
            button("repeat", t.repeat())
                .enabled(is_open && !croupier.ledger.spins().is_empty())
                .on(sends(&send, Action::Repeat)),
            button("double", t.double()).enabled(has_bets).on(sends(&send, Action::Double)),
            button("all-in", t.all_in()).enabled(is_open && sitting.room() > 0).on(all_in),
        ],
    )
}
