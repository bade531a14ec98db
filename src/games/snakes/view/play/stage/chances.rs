use std::rc::Rc;

use yew::prelude::*;

use crate::components::hooks::{Text, use_text};
use crate::components::{InlineFigure, Value};
use crate::games::snakes::model::Match;
use crate::games::snakes::view::token::TokenIcon;

/// The least chance that the bar has room to write.
const SLIM: f64 = 0.001;

#[derive(Properties, PartialEq)]
pub struct ChancesProps {
    pub game: Rc<Match>,
}

/// A bar that is shared out by each player's exact chance to win, if the rules have one.
#[component]
pub fn Chances(ChancesProps { game }: &ChancesProps) -> Html {
    let text = use_text();
    let forecast = use_memo((*game.game(), game.first(), game.pending()), |_| game.chances());
    let Some(forecast) = &*forecast else { return Html::default() };
    let setup = game.setup();
    let width = |chance: f64| format!("width:{:.2}%", chance * 100.0);
    // Sums of chances may miss 1 by a rounding error, so certainty is told from the others being 0.
    let is_decided = forecast.wins.iter().chain([&forecast.tie]).filter(|&&chance| chance > 0.0).count() == 1;
    html! {
        <div class="chances">
            // Apart from the figures, whose widths would bend it.
            <div class="chance-bar">
                for (player, &chance) in setup.players.iter().zip(&forecast.wins) {
                    <i class={player.token.code()} style={width(chance)} />
                }
                <i style={width(forecast.tie)} />
            </div>
            <ul aria-label={text.snakes.chance}>
                for (seat, (player, &chance)) in setup.players.iter().zip(&forecast.wins).enumerate() {
                    <li>
                        <TokenIcon token={player.token} />
                        <span class="unseen">{ text.snakes.name(setup, seat) }</span>
                        <InlineFigure name="chance" value={briefly(&text, chance, is_decided)} />
                    </li>
                }
                if setup.rules.ending().finishes_round() {
                    <li>
                        <span>{ text.snakes.tie }</span>
                        <InlineFigure name="tie-chance" value={briefly(&text, forecast.tie, is_decided)} />
                    </li>
                }
            </ul>
            if setup.rules.has_choice_of_die() {
                <p>{ text.snakes.with_best_picks }</p>
            }
        </div>
    }
}

fn briefly(text: &Text, chance: f64, is_decided: bool) -> Value {
    let shown = match chance {
        _ if is_decided || chance == 0.0 => text.format.percent(chance.round()),
        ..SLIM => format!("<{}", text.format.percent(SLIM)),
        _ if chance > 1.0 - SLIM => format!(">{}", text.format.percent(1.0 - SLIM)),
        _ => text.format.percent((chance / SLIM).round() * SLIM),
    };
    Value::Share(chance).shown_as(shown)
}
