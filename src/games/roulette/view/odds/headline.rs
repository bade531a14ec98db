use recreo::roulette::casino::Plan;
use yew::prelude::*;

use crate::components::Headline;
use crate::components::hooks::use_text;
use crate::games::roulette::view::wording::short_money;

const COLUMNS: u32 = 20;
const ROWS: u32 = 5;
const PLAYERS: u32 = COLUMNS * ROWS;

#[derive(Properties, PartialEq)]
pub struct ReachHeadlineProps {
    pub plan: Plan,
    pub is_stale: bool,
}

/// The chance of reaching the target, drawn as a hundred players.
#[component]
pub fn ReachHeadline(&ReachHeadlineProps { plan, is_stale }: &ReachHeadlineProps) -> Html {
    let text = use_text();
    let (roulette, reach) = (&text.roulette, *use_memo(plan, |plan| plan.odds().reach));
    let [stake, start, target] =
        [plan.stake(), plan.start(), plan.target()].map(|sum| short_money(&text, sum));
    let words = roulette.chance_of_reaching(
        &stake,
        &text.roulette.bet_label(plan.bet()).to_lowercase(),
        &start,
        &target,
    );
    let reaching = (reach * f64::from(PLAYERS)).round() as u32;
    html! {
        <Headline {words} figure={text.chance(reach)} {is_stale}>
            <figure class="hundred">
                <figcaption>{ roulette.hundred_players }</figcaption>
                <svg viewBox={format!("0 0 {} {}", COLUMNS * 10, ROWS * 16)} aria-hidden="true">
                    for player in 0..PLAYERS {
                        <path
                            class={if player < reaching { "reach" } else { "bust" }}
                            d={person(player / ROWS * 10, player % ROWS * 16)}
                        />
                    }
                </svg>
                <div class="key">
                    <span class="reach">{ roulette.players_reaching(reaching) }</span>
                    <span class="bust">{ roulette.players_broke(PLAYERS - reaching) }</span>
                </div>
            </figure>
        </Headline>
    }
}

/// A head and shoulders, in a cell of 10 by 16.
fn person(left: u32, top: u32) -> String {
    format!(
        "M{left} {top}m2.6 3.6a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0-4.8 0m-1.4 10.2v-2.6a3.8 3.8 0 0 1 7.6 0v2.6z"
    )
}
