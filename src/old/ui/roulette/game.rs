use recreo::roulette::{Money, Number, Settlement, State, Table};
use yew::prelude::*;

use super::by_position::use_bet_form;
use super::croupier::{Croupier, use_croupier};
use super::new_sitting::{terms, use_new_sitting};
use super::{grid, rack, records, wheel};
use crate::old::play::roulette::{Action, MAX_SPINS};
use crate::old::route::{Route, Trial, default_plan};
use crate::old::ui::page::Page;
use crate::old::ui::widgets::{
    Value, button, figure, figures, fold, group, labelled, paragraph, paragraphs, row, sends, shown, span,
    status, subheading,
};

#[component]
pub fn GamePage() -> Html {
    let croupier = use_croupier();
    let (app, t, table) = (croupier.app(), croupier.text(), croupier.sitting().table());
    let grid = grid::view(&croupier);
    let bet_form = use_bet_form(&croupier);
    let new_sitting = use_new_sitting(&croupier);
    let (send, is_open) = (croupier.sender(), croupier.is_open());

    let restart = sends(&send, Action::Restart(table));
    let felt = group(
        "felt",
        [
            group("wheel-side", [wheel::view(&croupier), money(&croupier)]),
            group("table-top", [grid, if is_open { html!() } else { summary(&croupier, restart.clone()) }]),
            rack::view(&croupier),
            rack::shortcuts(&croupier),
        ],
    );
    let dock = group(
        "dock",
        [
            croupier.store.refusals.at("table"),
            call(&croupier),
            row([
                button("quit", t.quit()).enabled(is_open).on(sends(&send, Action::Quit)),
                button("spin", t.spin())
                    .primary()
                    .enabled(!croupier.sitting().bets().is_empty())
                    .on(croupier.spins()),
            ]),
        ],
    );
    let restart = app.guarded(
        app.text().start_over().into(),
        croupier.would_lose_progress().then(|| t.loses_sitting()),
        restart,
    );
    let side = group(
        "side",
        [
            records::recent(&croupier),
            records::bets(&croupier),
            bet_form,
            records::ledger(&croupier),
            records::charts(&croupier),
            fold(app.text().how_to_play(), [paragraphs(t.rules()), paragraph("", terms(app, table))]),
            row([
                new_sitting,
                // At the end, the summary offers it.
                if is_open { button("restart", app.text().start_over()).on(restart) } else { html!() },
            ]),
            standing(&croupier),
        ],
    );
    let links = vec![(Route::RouletteOdds(default_plan(table), Trial::default()), app.text().odds())];
    html! {
        <Page title={app.text().roulette()} {links} busy={croupier.skip.is_some()} onskip={croupier.skip.clone()}>
            { group("casino", [group("stage", [felt, dock]), side]) }
        </Page>
    }
}

/// The settlement on show. There is none while the wheel turns.
fn last_result(croupier: &Croupier) -> Option<(Number, Settlement)> {
    croupier
        .ledger
        .spins()
        .last()
        .filter(|_| croupier.skip.is_none())
        .map(|spin| (spin.pocket, spin.settlement))
}

fn money(croupier: &Croupier) -> Html {
    let (app, t, sitting) = (croupier.app(), croupier.text(), croupier.sitting());
    let last = |part: fn(Settlement) -> Money| {
        last_result(croupier).map_or(Value::Unknown, |(_, settled)| Value::Money(part(settled)))
    };
    figures(
        if sitting.balance() < Table::LIMIT { "money" } else { "money vast" },
        [
            figure(app, "balance", t.balance(), Value::Money(sitting.balance()), ""),
            figure(app, "staked", t.staked(), Value::Money(sitting.staked()), ""),
            figure(app, "won", t.won(), last(|settled| settled.won), ""),
            figure(app, "lost", t.lost(), last(|settled| settled.lost), ""),
        ],
    )
}

fn call(croupier: &Croupier) -> Html {
    let (format, t, sitting) = (&croupier.app().format, croupier.text(), croupier.sitting());
    let ahead = sitting.pockets_ahead();
    let message = match last_result(croupier) {
        _ if croupier.skip.is_some() => t.spinning().into(),
        _ if !sitting.bets().is_empty() => {
            t.ahead(ahead, &format.percent(ahead as f64 / f64::from(Number::COUNT)))
        }
        Some((pocket, Settlement { won, lost, left })) => {
            let result = t.result(pocket.get(), &format.money(won), &format.money(lost), &format.money(left));
            if croupier.is_open() { format!("{result} {}", t.go_on()) } else { result }
        }
        None if croupier.is_open() => t.invitation().into(),
        None => t.has_quit().into(),
    };
    status("", message)
}

fn summary(croupier: &Croupier, restart: Callback<()>) -> Html {
    let (app, t, sitting) = (croupier.app(), croupier.text(), croupier.sitting());
    let (spins, (won, lost)) = (croupier.ledger.spins().len(), croupier.ledger.totals());
    let remark =
        if spins == MAX_SPINS { t.spin_limit(&app.format.whole(spins as u64)) } else { t.only_play().into() };
    group(
        "result",
        [
            subheading(if sitting.state() == State::Broke { t.is_broke() } else { t.has_quit() }.into()),
            paragraph("about", remark),
            figures(
                "figures tiny",
                [
                    figure(app, "total-spins", t.spins(), Value::count(spins), ""),
                    figure(app, "peak", t.peak(), Value::Money(sitting.peak()), ""),
                    figure(app, "total-won", t.total_won(), Value::Money(won), ""),
                    figure(app, "total-lost", t.total_lost(), Value::Money(lost), ""),
                ],
            ),
            button("restart", t.play_again()).primary().on(restart),
        ],
    )
}

fn standing(croupier: &Croupier) -> Html {
    let (app, t, sitting) = (croupier.app(), croupier.text(), croupier.sitting());
    let (words, code) = match sitting.state() {
        State::Playing => (t.playing(), "playing"),
        State::Quit => (t.has_quit(), "quit"),
        State::Broke => (t.is_broke(), "broke"),
    };
    group(
        "footing",
        [
            span("", t.table_name(sitting.table())),
            labelled("", t.spins(), shown(app, "spins", &Value::count(croupier.ledger.spins().len()))),
            shown(app, "state", &Value::Coded(words.into(), code.into())),
        ],
    )
}
