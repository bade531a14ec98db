//! What can be changed in mid-game, and the rules in play.

use recreo::snakes::{HouseRule, Rules};
use yew::prelude::*;

use crate::components::hooks::{use_model, use_store, use_text};
use crate::components::{Fold, Paragraphs, Toggle};
use crate::games::snakes::model::{Action, Preferences, Setup};
use crate::games::snakes::view::jump_list::JumpList;
use crate::play::view::ReadAloudToggle;

#[derive(Properties, PartialEq)]
pub struct OptionsProps {
    pub setup: Setup,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Options(OptionsProps { setup, on_action }: &OptionsProps) -> Html {
    let (text, preferences) = (&use_text().language.snakes, use_model::<Preferences>());
    let people = setup.players.iter().enumerate().filter(|(_, player)| !player.is_computer);
    html! {
        <div class="options">
            for (seat, player) in people {
                <Toggle
                    name="counts"
                    label={text.counts_for(&text.name(setup, seat))}
                    is_on={player.counts}
                    on_change={on_action.reform(move |is_on| Action::CountOwnMoves { seat, is_on })}
                />
            }
            <ReadAloudToggle />
            <ChancesToggle />
            if preferences.shows_chances && !setup.rules.has_exact_odds() {
                <p class="about">{ text.no_chances }</p>
            } else if preferences.shows_chances && setup.rules.has_choice_of_die() {
                <p class="about">{ text.assumes_best_die }</p>
            }
        </div>
    }
}

#[component]
pub fn ChancesToggle() -> Html {
    let (label, preferences) = (use_text().snakes.show_chances, use_store::<Preferences>());
    let on_change = preferences.send.reform(|shows_chances| Preferences { shows_chances });
    html!(<Toggle name="chances" {label} is_on={preferences.state.shows_chances} {on_change} />)
}

#[derive(Properties, PartialEq)]
pub struct RulesProps {
    pub rules: Rules,
}

/// The board, the ending and the house rules, by name.
#[component]
pub fn Terms(RulesProps { rules }: &RulesProps) -> Html {
    let text = &use_text().language.snakes;
    html! {
        <ul class="terms">
            <li>{ text.board_name(rules.board()) }</li>
            <li>{ format!("{}: {}", text.ending, text.ending_name(rules.ending())) }</li>
            if rules.has_choice_of_die() {
                <li>{ text.choice_of_die }</li>
            }
            for (_, name) in text.house_rule_names().into_iter().filter(|&(rule, _)| rules.house_rules().contains(rule)) {
                <li>{ name }</li>
            }
        </ul>
    }
}

#[component]
pub fn HowToPlay(RulesProps { rules }: &RulesProps) -> Html {
    let text = use_text();
    let line_on = |(rule, name)| match rule {
        _ if rules.house_rules().contains(rule) => Some(name),
        HouseRule::SixAgain => Some(text.snakes.plain_six),
        HouseRule::Bump => Some(text.snakes.plain_sharing),
        _ => None,
    };
    let lines: Vec<_> = text.snakes.house_rule_names().into_iter().filter_map(line_on).collect();
    html! {
        <Fold title={text.common.how_to_play}>
            <Paragraphs text={text.snakes.rules} />
            if rules.has_choice_of_die() {
                <p>{ text.snakes.choice_rule }</p>
            }
            <p>{ lines.join(". ") }{ "." }</p>
            <p>{ text.snakes.ending_rule(rules.ending()) }</p>
            <p>{ text.snakes.link_rule }</p>
            <JumpList board={*rules.board()} />
        </Fold>
    }
}
