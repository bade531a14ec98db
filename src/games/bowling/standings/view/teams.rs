use recreo::bowling::TeamStanding;
use yew::prelude::*;

use super::subject_link::SubjectLink;
use super::{StandingsProps, wording};
use crate::components::hooks::use_text;
use crate::components::{InlineFigure, Pager, Value, use_printed_pages};
use crate::games::bowling::standings::{Movement, Subject};

/// More than any league has, so only a history of many leagues needs a pager.
const TEAMS_A_PAGE: usize = 100;

#[component]
pub fn TeamsTable(StandingsProps { standings }: &StandingsProps) -> Html {
    let (language, teams) = (use_text(), &standings.teams);
    let (text, pages) =
        (&language.standings, use_printed_pages(TEAMS_A_PAGE, teams.len(), false, teams.len()));
    html! {
        <>
            <div class="scroller" tabindex="0" role="group" aria-label={language.bowling.teams}>
                <table class="ranking">
                    <thead>
                        <tr>
                            <th scope="col"><span class="unseen">{ text.place }</span></th>
                            <th scope="col" class="who-column">{ language.bowling.team }</th>
                            <th scope="col">{ text.won }</th>
                            <th scope="col">{ text.lost }</th>
                            <th scope="col">{ text.pins }</th>
                        </tr>
                    </thead>
                    <tbody>
                        for place in pages.items.clone() {
                            <TeamRow {place} team={teams[place].0.clone()} movement={teams[place].1} />
                        }
                    </tbody>
                </table>
            </div>
            <Pager {pages} />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct TeamRowProps {
    /// From 0.
    place: usize,
    team: TeamStanding,
    movement: Option<Movement>,
}

#[component]
fn TeamRow(&TeamRowProps { place, ref team, movement }: &TeamRowProps) -> Html {
    let text = use_text();
    html! {
        <tr>
            <td class="rank">
                <b data-place={(place + 1).to_string()}>{ place + 1 }</b>
                if let Some(movement) = movement {
                    <MovementMark {movement} />
                }
            </td>
            <th scope="row" class="who-column">
                <SubjectLink subject={Subject::Team(team.name.clone())}>
                    <InlineFigure name="team" value={Value::Text(team.name.as_str().into())} />
                </SubjectLink>
            </th>
            <td class="main-figure"><InlineFigure name="points" value={wording::points(&text, team.won)} /></td>
            <td><InlineFigure name="points-lost" value={wording::points(&text, team.lost)} /></td>
            <td><InlineFigure name="team-pins" value={Value::Whole(team.pins)} /></td>
        </tr>
    }
}

#[derive(Properties, PartialEq)]
struct MovementMarkProps {
    movement: Movement,
}

#[component]
fn MovementMark(&MovementMarkProps { movement }: &MovementMarkProps) -> Html {
    let text = use_text();
    let class = match movement {
        Movement::Up(_) => "rose",
        Movement::Down(_) => "fell",
        Movement::Same | Movement::New => "level",
    };
    html! {
        <span class={classes!("movement", class)} title={text.standings.movement(movement)}>
            <span aria-hidden="true">{ wording::movement_mark(&text, movement) }</span>
            <span class="unseen">{ " " }{ text.standings.movement(movement) }</span>
        </span>
    }
}
