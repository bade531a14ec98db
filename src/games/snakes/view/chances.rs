use std::rc::Rc;

use yew::prelude::*;

use super::token::{TokenIcon, shape_name};
use crate::components::hooks::use_text;
use crate::components::{InlineFigure, Value};
use crate::games::snakes::model::Match;

#[derive(Properties, PartialEq)]
pub struct ChancesProps {
    pub game: Rc<Match>,
}

/// A bar that is shared out by each player's exact chance to win.
#[component]
pub fn Chances(ChancesProps { game }: &ChancesProps) -> Html {
    let text = &use_text().language.snakes;
    let forecast = use_memo((*game.game(), game.first()), |_| game.chances());
    let setup = game.setup();
    let width = |chance: f64| format!("--share:{}", (chance * 1000.0) as u32);
    html! {
        <ul class="chances" aria-label={text.chance}>
            for (seat, (player, &chance)) in setup.players.iter().zip(&forecast.wins).enumerate() {
                <li class={shape_name(player.token)} style={width(chance)}>
                    <TokenIcon token={player.token} />
                    <span class="unseen">{ text.name(setup, seat) }</span>
                    <InlineFigure name="chance" value={Value::Share(chance)} />
                </li>
            }
            if setup.rules.ending().finishes_round() {
                <li style={width(forecast.tie)}>
                    <span>{ text.tie }</span>
                    <InlineFigure name="tie-chance" value={Value::Share(forecast.tie)} />
                </li>
            }
        </ul>
    }
}
