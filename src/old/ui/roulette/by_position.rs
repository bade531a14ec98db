//! Naming a bet by a number and a position.

use recreo::roulette::Bet;
use yew::prelude::*;

use super::croupier::Croupier;
use crate::old::ui::widgets::{button, field, group, icon, panel, paragraph, row, sets};

const PLACE: &str = "position";

#[hook]
pub fn use_bet_form(croupier: &Croupier) -> Html {
    let t = croupier.text();
    let number = use_state(String::new);
    let position = use_state(|| "0".to_owned());
    let bet = number.parse().and_then(|number| Bet::at(number, position.parse()?));
    let (place, refusals) = (croupier.places(PLACE), croupier.store.refusals.clone());
    let submit = Callback::from(move |()| match bet {
        Ok(bet) => place.emit(bet),
        Err(error) => refusals.set(PLACE, Some(t.bet_error(error))),
    });
    panel(
        t.by_position(),
        [
            group("compass", [icon("positions"), paragraph("about", t.positions())]),
            row([
                field("bet-number", t.number(), &number).numeric().on_enter(&submit).on_input(sets(&number)),
                field("bet-position", t.position(), &position)
                    .numeric()
                    .on_enter(&submit)
                    .on_input(sets(&position)),
                button("place", t.place()).enabled(croupier.is_open()).on(submit),
            ]),
            croupier.store.refusals.at(PLACE),
        ],
    )
}
