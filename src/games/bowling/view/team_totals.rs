use std::rc::Rc;

use yew::prelude::*;

use super::winner_badge::WinnerBadge;
use crate::components::hooks::use_text;
use crate::components::{InlineFigure, Value};
use crate::games::bowling::model::Match;

#[derive(Properties, PartialEq)]
pub struct TeamTotalsProps {
    /// A match of one game.
    pub game: Rc<Match>,
}

#[component]
pub fn TeamTotals(TeamTotalsProps { game }: &TeamTotalsProps) -> Html {
    let text = use_text();
    let winners = game.winners_of(0);
    html! {
        <ul class="team-totals" aria-label={text.bowling.teams}>
            for (index, team) in game.teams.iter().enumerate() {
                <li style={team_style(Some(index))}>
                    <span class="name">{ team.name.as_str() }</span>
                    if winners.contains(&team) {
                        <WinnerBadge name={team.name.as_str().to_owned()} />
                    }
                    <InlineFigure name="team-total" value={Value::whole(team.series().with_handicap)} />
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
