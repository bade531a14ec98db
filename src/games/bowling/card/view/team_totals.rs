use std::rc::Rc;

use recreo::bowling::Results;
use yew::prelude::*;

use super::WinnerBadge;
use crate::components::hooks::use_text;
use crate::components::{InlineFigure, Value};

#[derive(Properties, PartialEq)]
pub struct TeamTotalsProps {
    /// Those of one card.
    pub game: Rc<Results>,
}

#[component]
pub fn TeamTotals(TeamTotalsProps { game }: &TeamTotalsProps) -> Html {
    let text = use_text();
    let winners = game.winners_of(0);
    html! {
        <ul class="team-totals" aria-label={text.bowling.teams}>
            for team in &game.teams {
                <li style={team_style(team.team)}>
                    <span class="name">{ team.name.as_str() }</span>
                    if winners.contains(&team) {
                        <WinnerBadge name={team.name.as_str().to_owned()} />
                    }
                    <InlineFigure name="team-total" value={Value::whole(team.total().with_handicap)} />
                </li>
            }
        </ul>
    }
}

/// Dark enough to carry white text, in either theme and on a picture.
const TEAM_COLOURS: [&str; 6] = ["#1f5fae", "#a8480f", "#1d6b3a", "#6a3fc4", "#b0246f", "#4d5560"];

pub fn team_colour(team: usize) -> &'static str {
    TEAM_COLOURS[team % TEAM_COLOURS.len()]
}

/// Sets `--team` to the colour of the team in this place.
pub fn team_style(team: Option<usize>) -> Option<String> {
    team.map(|team| format!("--team:{}", team_colour(team)))
}
