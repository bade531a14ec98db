use std::rc::Rc;

use recreo::bowling::Bowler;
use recreo::input::Name;
use yew::prelude::*;

use super::setup_field::SetupField;
use crate::components::hooks::use_text;
use crate::components::{Choice, Select, Toggle};
use crate::games::bowling::scorekeeper::Setup;

#[derive(Properties, PartialEq)]
pub struct TeamsFormProps {
    pub teams: Vec<Name>,
    pub everyone: Rc<[Bowler]>,
    pub on_setup: Callback<Setup>,
}

/// The switch for teams, their names, and who is in which.
#[component]
pub fn TeamsForm(TeamsFormProps { teams, everyone, on_setup }: &TeamsFormProps) -> Html {
    let text = &use_text().language.bowling;
    let use_teams = move |is_on| {
        if is_on {
            Setup::UseTeams(['A', 'B'].map(|letter| text.team_name(letter)))
        } else {
            Setup::DropTeams
        }
    };
    let team_of = |bowler: &Bowler| bowler.team.and_then(|team| teams.get(team)).map_or("", Name::as_str);
    let is_free = |name: &String| teams.iter().all(|team| !team.as_str().eq_ignore_ascii_case(name));
    let another = ('A'..='Z')
        .map(|letter| text.team_name(letter))
        .find(is_free)
        .map(|name| Choice::new(name, text.new_team));
    let choices = teams.iter().map(|team| Choice::new(team.as_str().to_owned(), team.as_str().to_owned()));
    let choices: Vec<_> = choices.chain(another).chain([Choice::new(String::new(), text.no_team)]).collect();
    html! {
        <>
            <Toggle
                name="teams"
                label={text.use_teams}
                is_on={!teams.is_empty()}
                on_change={on_setup.reform(use_teams)}
            />
            if !teams.is_empty() {
                <div class="pairs">
                    for (index, team) in teams.iter().enumerate() {
                        <SetupField
                            name="team-name"
                            label={text.name_of_team(index + 1)}
                            value={team.as_str().to_owned()}
                            to_setup={move |name| Setup::RenameTeam(index, name)}
                            {on_setup}
                        />
                    }
                </div>
                <div class="pairs">
                    for (index, bowler @ &Bowler { id, .. }) in everyone.iter().enumerate() {
                        <Select<String>
                            key={id.0}
                            name="team"
                            label={text.team_of(&text.name(&bowler.name, index))}
                            choices={choices.clone()}
                            chosen={team_of(bowler).to_owned()}
                            on_choose={on_setup.reform(move |team| Setup::SetTeam(id, team))}
                        />
                    }
                </div>
            }
        </>
    }
}
