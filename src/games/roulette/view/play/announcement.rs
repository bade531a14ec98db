use std::rc::Rc;

use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::games::roulette::model::{Ledger, has_twelve_numbers};
use crate::games::roulette::view::wording::{ending, pocket_name, short_money};

#[derive(Properties, PartialEq)]
pub struct AnnouncementProps {
    pub ledger: Rc<Ledger>,
    pub is_spinning: bool,
}

/// The sentence that says what is happening at the table. Screen readers read it as it changes.
#[component]
pub fn Announcement(AnnouncementProps { ledger, is_spinning }: &AnnouncementProps) -> Html {
    let text = use_text();
    let (roulette, sitting) = (&text.roulette, ledger.sitting());
    let ending = ending(&text, sitting.state());
    let message = if *is_spinning {
        roulette.spinning.into()
    } else if !sitting.bets().is_empty() {
        let (ahead, all) = (sitting.pockets_ahead(), ledger.table().pockets().len());
        roulette.ahead(ahead, all, &text.format.percent(ahead as f64 / all as f64))
    } else if let Some(spin) = ledger.spins().last() {
        let [won, lost, left] = [spin.settlement.won, spin.settlement.lost, spin.settlement.left]
            .map(|amount| short_money(&text, amount));
        let result = roulette.result(&pocket_name(&text, spin.pocket), &won, &lost, &left);
        format!("{result} {}", ending.unwrap_or(roulette.go_on))
    } else if let Some(ending) = ending {
        ending.into()
    } else if has_twelve_numbers(ledger.table()) {
        roulette.invitation.into()
    } else {
        roulette.casino_invitation.into()
    };
    html!(<p role="status">{ message }</p>)
}
