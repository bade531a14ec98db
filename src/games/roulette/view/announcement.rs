use std::rc::Rc;

use recreo::roulette::Number;
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::games::roulette::model::Ledger;

#[derive(Properties, PartialEq)]
pub struct AnnouncementProps {
    pub ledger: Rc<Ledger>,
    pub is_turning: bool,
}

/// The sentence that says what is happening at the table. Screen readers read it as it changes.
#[component]
pub fn Announcement(AnnouncementProps { ledger, is_turning }: &AnnouncementProps) -> Html {
    let text = use_text();
    let (roulette, sitting) = (&text.roulette, ledger.sitting());
    let message = if *is_turning {
        roulette.spinning.into()
    } else if !sitting.bets().is_empty() {
        let ahead = sitting.pockets_ahead();
        roulette.ahead(ahead, &text.format.percent(ahead as f64 / f64::from(Number::COUNT)))
    } else if let Some(spin) = ledger.spins().last() {
        let [won, lost, left] = [spin.settlement.won, spin.settlement.lost, spin.settlement.left]
            .map(|amount| text.format.money(amount));
        let result = roulette.result(spin.pocket.get(), &won, &lost, &left);
        if ledger.is_open() { format!("{result} {}", roulette.go_on) } else { result }
    } else if ledger.is_open() {
        roulette.invitation.into()
    } else {
        roulette.has_quit.into()
    };
    html!(<p role="status">{ message }</p>)
}
