//! The betting table: a drawing, with a real button laid over each of its 29 spots.

use recreo::roulette::{Bet, Number};
use yew::prelude::*;

use super::croupier::Croupier;
use super::geometry::{centre, colour, lattice};
use super::new_sitting::kinds_of_bet;
use super::rack::{chip_class, chip_label};
use crate::old::browser::focus;
use crate::old::play::roulette::Action;

/// Pointing at a spot lights its numbers and shows its gain through CSS alone, so that it costs no render.
pub fn view(croupier: &Croupier) -> Html {
    let (t, format, sitting) = (croupier.text(), &croupier.app().format, croupier.sitting());
    let (place, send) = (croupier.places("table"), croupier.sender());
    let gain = |bet: Bet| {
        let stake = croupier.amount()?;
        Some(AttrValue::from(t.gains(&format.money(stake), &format.money(stake * sitting.table().gain(bet)))))
    };
    let gains: Vec<_> = kinds_of_bet().into_iter().map(gain).collect();
    let nets: Vec<_> = Number::all().map(|pocket| net(croupier, pocket)).collect();

    let spot = |bet: Bet| {
        let (x, y) = lattice(bet);
        let net = nets[usize::from(bet.numbers().0.get() - 1)].as_ref().filter(|_| bet.pockets() == 1);
        html! {
            <button
                type="button"
                style={format!("grid-area:{}/{};--left:{};--top:{};--right:{};--bottom:{}", y + 1, x + 1, x / 2, y / 2, (6 - x) / 2, (4 - y) / 2)}
                data-bet={bet.to_string()}
                data-value={sitting.stake_on(bet).to_string()}
                data-gain={gains[usize::from(bet.pockets() - 1)].clone()}
                data-x={x.to_string()}
                data-y={y.to_string()}
                tabindex={if x + y == 0 { "0" } else { "-1" }}
                aria-label={spoken(croupier, bet, net)}
                aria-disabled={(!croupier.is_open()).then_some("true")}
            />
        }
    };
    let onclick = croupier.is_open().then(|| {
        Callback::from(move |event: MouseEvent| bet_under(&event).into_iter().for_each(|bet| place.emit(bet)))
    });
    let onkeydown = Callback::from(move |event: KeyboardEvent| match bet_under(&event) {
        Some(bet) if matches!(event.key().as_str(), "Backspace" | "Delete") => {
            send.emit(Action::TakeBack(bet))
        }
        _ => focus::step_in_grid(event),
    });
    html! {
        <div class="layout">
            <svg viewBox="0 0 352 264" aria-hidden="true">
                { for Number::all().zip(&nets).map(|(number, net)| cell(croupier, number, net.as_ref())) }
                { for Bet::all().map(|bet| chip(croupier, bet)) }
            </svg>
            <div class="spots" role="group" aria-label={t.grid()} data-grid="" {onclick} {onkeydown}>{ for Bet::all().map(spot) }</div>
        </div>
    }
}

fn bet_under(event: &Event) -> Option<Bet> {
    focus::target_within(event, "[data-bet]")?.get_attribute("data-bet")?.parse().ok()
}

/// A sign, and an amount for people to read.
type Net = (&'static str, String);

/// What the balance would gain or lose if `pocket` came up, once there are bets.
fn net(croupier: &Croupier, pocket: Number) -> Option<Net> {
    let sitting = croupier.sitting();
    let left = sitting.preview(pocket).left;
    let sign = if left > sitting.balance() {
        "+"
    } else if left < sitting.balance() {
        "−"
    } else {
        ""
    };
    let (amount, format) = (left.abs_diff(sitting.balance()), &croupier.app().format);
    let written = || if amount < 1_000_000 { format.whole(amount) } else { format.compact(amount as f64) };
    (!sitting.bets().is_empty()).then(|| (sign, written()))
}

fn spoken(croupier: &Croupier, bet: Bet, net: Option<&Net>) -> String {
    let (t, format, stake) = (croupier.text(), &croupier.app().format, croupier.sitting().stake_on(bet));
    let mut parts = vec![t.bet_name(bet)];
    parts.extend((stake > 0).then(|| t.holds(&format.money(stake))));
    parts.extend(net.map(|(sign, amount)| t.pays(&format!("{sign}${amount}"))));
    parts.join(", ")
}

fn translation(bet: Bet) -> String {
    let (x, y) = centre(bet);
    format!("translate({x} {y})")
}

fn cell(croupier: &Croupier, number: Number, net: Option<&Net>) -> Html {
    let sitting = croupier.sitting();
    let came_up =
        sitting.bets().is_empty() && croupier.ledger.spins().last().is_some_and(|spin| spin.pocket == number);
    let class = classes!(
        "cell",
        colour(number),
        net.map(|_| "priced"),
        came_up.then_some("came-up"),
        (sitting.stake_on(Bet::on(number)) > 0).then_some("covered"),
    );
    html! {
        <g {class} transform={translation(Bet::on(number))}>
            <rect x="-44" y="-44" width="88" height="88" />
            <g class="numeral"><circle r="19" /><text y="8">{ number.get() }</text></g>
            if let Some((sign, amount)) = net {
                <text class={classes!("net", (*sign == "+").then_some("ahead"))} y="22">
                    { format!("{sign}{amount}") }
                </text>
            }
        </g>
    }
}

/// The chips on a spot or, on an empty edge, the faint mark that invites them.
fn chip(croupier: &Croupier, bet: Bet) -> Html {
    let stake = croupier.sitting().stake_on(bet);
    html! {
        <g transform={translation(bet)}>
            if stake > 0 {
                <g class={chip_class(stake)} data-chip={bet.to_string()}><use href="#chip" /><text y="4">{ chip_label(croupier.app(), stake) }</text></g>
            } else if bet.pockets() == 2 {
                <circle class="edge" r="4" />
            }
        </g>
    }
}
