//! The odds page.

mod game_length;
mod heat_map;
mod simulated_games;

use std::rc::Rc;

use game_length::LengthHeadline;
use heat_map::HeatMap;
use recreo::snakes::{Rules, Simulation};
use simulated_games::SimulatedGames;
use yew::prelude::*;

use super::rules_choices::{BoardChoice, DiceChoice, EndingSelect, HouseRuleChoice, PlayerCountChoice};
use super::tabs::tabs;
use crate::components::hooks::{use_model, use_navigator, use_selector, use_simulation, use_text};
use crate::components::{Figure, Notice, OddsReport, Page, Panel, RefusalAlert, ShareButton, Value};
use crate::games::snakes::link::{GameLink, RulesParams, SnakesRoute};
use crate::games::snakes::model::{Drawing, ExactOdds, Match, Refusal, RulesChoice};
use crate::state::link::Route;
use crate::state::simulation::SimulationParams;

#[derive(Properties, PartialEq)]
pub struct OddsPageProps {
    pub rules: Rules,
    pub params: SimulationParams,
}

/// How long a game takes, who wins it, and where tokens land.
#[component]
pub fn OddsPage(&OddsPageProps { rules, params }: &OddsPageProps) -> Html {
    let (text, navigator, own_board) = (use_text(), use_navigator(), use_model::<Drawing>().board);
    let in_play = use_selector(|store| store.get::<Match>().setup().rules);
    let exact = (*use_memo(rules, |rules| ExactOdds::compute(rules).map(Rc::new))).clone();
    let link_to = |rules| SnakesRoute::Odds(rules, SimulationParams::default()).link();
    let simulation = use_simulation::<Simulation>(Some(rules), link_to(rules));
    let refusal = use_state(|| None);
    let on_change =
        use_callback((navigator, refusal.setter()), move |choice: RulesChoice, (navigator, refusal)| {
            let chosen = choice.as_offered().rules();
            refusal.set(chosen.clone().err());
            if let Ok(rules) = chosen {
                navigator.rewrite(link_to(rules));
            }
        });
    let choice = RulesChoice::from(rules);
    let to_edit = own_board.to_edit(choice.board, *in_play.board());
    let game = (rules != in_play).then_some(GameLink::Custom(rules));
    let tabs = tabs(&text, game, RulesParams::from(choice).with_board(to_edit), Some(rules));
    let form = html! {
        <>
            <div class="controls">
                <BoardChoice rules={choice} {own_board} on_change={&on_change} />
                <PlayerCountChoice rules={choice} on_change={&on_change} />
                <DiceChoice rules={choice} on_change={&on_change} />
                <EndingSelect rules={choice} on_change={&on_change} />
                <ShareButton link={SnakesRoute::Odds(rules, params).link()} />
            </div>
            <HouseRuleChoice rules={choice} {on_change} />
            <RefusalAlert<Refusal> refusal={(*refusal).clone()} />
            <p class="lead">{ text.snakes.ending_rule(rules.ending()) }</p>
        </>
    };
    html! {
        <Page title={text.snakes.odds_title} {tabs} is_busy={simulation.is_running()}>
            <OddsReport
                game="snakes"
                headline={html!(<LengthHeadline {rules} exact={exact.clone()} />)}
                {form}
            >
                if let Some(exact) = &exact {
                    <Lengths {exact} />
                    <Winners {exact} />
                } else {
                    <Notice message={text.snakes.only_simulated} />
                }
                <SimulatedGames exact={exact.clone()} {params} {simulation} />
                if let Some(exact) = exact {
                    <div class="columns">
                        <HeatMap {exact} />
                        <Panel title={text.odds.method}>
                            <p>{ text.snakes.odds_method }</p>
                            if rules.has_choice_of_die() {
                                <p>{ text.snakes.best_die_method }</p>
                            }
                        </Panel>
                    </div>
                }
            </OddsReport>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct ExactProps {
    exact: Rc<ExactOdds>,
}

#[component]
fn Lengths(ExactProps { exact }: &ExactProps) -> Html {
    let text = use_text();
    let (snakes, ExactOdds { forecast, solo, .. }) = (&text.snakes, &**exact);
    let deviation = text.format.real(forecast.rounds_deviation());
    let spread = snakes.spread(&deviation, forecast.rounds_quantile(0.05), forecast.rounds_quantile(0.95));
    let mean_rounds = Value::Real(forecast.mean_rounds());
    html! {
        <dl class="figures">
            <Figure name="mean-rounds" label={snakes.mean_rounds} value={mean_rounds} remark={spread} />
            <Figure name="mean-moves" label={snakes.mean_moves} value={Value::Real(solo.mean_moves)} />
            <Figure name="shortest" label={snakes.shortest} value={Value::count(exact.fewest_rounds())} />
        </dl>
    }
}

#[component]
fn Winners(ExactProps { exact }: &ExactProps) -> Html {
    let text = use_text();
    let (snakes, ExactOdds { rules, forecast, .. }) = (&text.snakes, &**exact);
    let percent = |place: usize| text.chance(forecast.wins[place]);
    html! {
        <Panel title={snakes.who_wins}>
            <dl class="figures small">
                for (place, &chance) in forecast.wins.iter().enumerate() {
                    <Figure name="win" label={snakes.in_order_of_play(place)} value={Value::Share(chance)} />
                }
                <Figure name="tie" label={snakes.tie} value={Value::Share(forecast.tie)} />
            </dl>
            if rules.ending().finishes_round() {
                <p>{ snakes.toss_worthless }</p>
            } else {
                <p>{ snakes.toss_worth(&percent(0), &percent(rules.players() - 1)) }</p>
            }
        </Panel>
    }
}
