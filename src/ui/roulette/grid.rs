//! The betting table: a drawing, with a real button laid over each of its 29 spots.

use recreo::roulette::{Bet, Money, Number};
use yew::prelude::*;

use super::croupier::Croupier;
use super::geometry::{centre, colour, lattice};
use super::rack::{chip_class, chip_label};
use crate::browser::focus;
use crate::play::roulette::Action;
use crate::ui::widgets::{paragraph, sets};

#[hook]
pub fn use_grid(croupier: &Croupier) -> Html {
    let (t, sitting) = (croupier.text(), croupier.sitting());
    let pointed = use_state_eq(|| None::<Bet>);
    let tab_stop = use_state_eq(|| Bet::all().next());
    let (point, place, send) = (sets(&pointed), croupier.places("table"), croupier.sender());
    let lit = pointed.filter(|_| croupier.is_open() && croupier.skip.is_none());

    let spot = |bet: Bet| {
        let (x, y) = lattice(bet);
        let (move_tab_stop, take_back) = (sets(&tab_stop), send.clone());
        let onfocus = point.reform(move |_| {
            move_tab_stop.emit(Some(bet));
            Some(bet)
        });
        let onkeydown = Callback::from(move |event: KeyboardEvent| {
            if matches!(event.key().as_str(), "Backspace" | "Delete") {
                event.prevent_default();
                take_back.emit(Action::TakeBack(bet));
            }
        });
        html! {
            <button
                type="button"
                style={format!("grid-area:{}/{}", y + 1, x + 1)}
                data-bet={bet.to_string()}
                data-value={sitting.stake_on(bet).to_string()}
                data-x={x.to_string()}
                data-y={y.to_string()}
                tabindex={if *tab_stop == Some(bet) { "0" } else { "-1" }}
                aria-label={spoken(croupier, bet)}
                aria-disabled={(!croupier.is_open()).then_some("true")}
                onclick={croupier.is_open().then(|| place.reform(move |_| bet))}
                onmouseenter={point.reform(move |_| Some(bet))}
                onmouseleave={point.reform(|_| None)}
                onblur={point.reform(|_| None)}
                {onfocus}
                {onkeydown}
            />
        }
    };
    html! {
        <div class="cloth">
            <div class="layout">
                <svg viewBox="0 0 352 264" aria-hidden="true">
                    { for Number::all().map(|number| cell(croupier, number, lit)) }
                    { for Bet::all().map(|bet| chip(croupier, bet)) }
                </svg>
                <div class="spots" role="group" aria-label={t.grid()} data-grid="" onkeydown={focus::step_in_grid}>{ for Bet::all().map(spot) }</div>
            </div>
            { paragraph("gain", lit.and_then(|bet| gain(croupier, bet)).unwrap_or_default()) }
        </div>
    }
}

fn gain(croupier: &Croupier, bet: Bet) -> Option<String> {
    let (t, format, stake) = (croupier.text(), &croupier.app().format, croupier.amount()?);
    Some(t.gains(
        &t.bet_name(bet),
        &format.money(stake),
        &format.money(stake * croupier.sitting().table().gain(bet)),
    ))
}

/// What the balance would gain or lose if `pocket` came up, once there are bets.
fn net(croupier: &Croupier, pocket: Number) -> Option<(&'static str, Money)> {
    let sitting = croupier.sitting();
    let left = sitting.preview(pocket).left;
    let sign = if left > sitting.balance() {
        "+"
    } else if left < sitting.balance() {
        "−"
    } else {
        ""
    };
    (!sitting.bets().is_empty()).then_some((sign, left.abs_diff(sitting.balance())))
}

fn spoken(croupier: &Croupier, bet: Bet) -> String {
    let (t, format, stake) = (croupier.text(), &croupier.app().format, croupier.sitting().stake_on(bet));
    let mut parts = vec![t.bet_name(bet)];
    parts.extend((stake > 0).then(|| t.holds(&format.money(stake))));
    let net = net(croupier, bet.numbers().0).filter(|_| bet.pockets() == 1);
    parts.extend(net.map(|(sign, amount)| t.pays(&format!("{sign}{}", format.money(amount)))));
    parts.join(", ")
}

fn translation(bet: Bet) -> String {
    let (x, y) = centre(bet);
    format!("translate({x} {y})")
}

fn cell(croupier: &Croupier, number: Number, lit: Option<Bet>) -> Html {
    let (sitting, format) = (croupier.sitting(), &croupier.app().format);
    let came_up =
        sitting.bets().is_empty() && croupier.ledger.spins().last().is_some_and(|spin| spin.pocket == number);
    let class = classes!(
        "cell",
        colour(number),
        lit.is_some_and(|bet| bet.covers(number)).then_some("lit"),
        came_up.then_some("came-up"),
        (sitting.stake_on(Bet::on(number)) > 0).then_some("covered"),
    );
    html! {
        <g {class} transform={translation(Bet::on(number))}>
            <rect x="-44" y="-44" width="88" height="88" />
            <g class="numeral"><circle r="19" /><text y="8">{ number.get() }</text></g>
            if let Some((sign, amount)) = net(croupier, number) {
                <text class={classes!("net", (sign == "+").then_some("ahead"))} y="22">
                    { sign }{ if amount < 1_000_000 { format.whole(amount) } else { format.compact(amount as f64) } }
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
