use std::rc::Rc;

use recreo::snakes::{Rules, RulesError, Simulation};
use yew::prelude::*;

use super::heat_map::HeatMap;
use super::rules_choices::{BoardChoice, EndingSelect, PlayerCountChoice};
use super::simulated_games::SimulatedGames;
use crate::components::hooks::{use_model, use_navigator, use_simulation, use_text};
use crate::components::{Figure, Page, Panel, RefusalAlert, Value};
use crate::games::snakes::link::SnakesRoute;
use crate::games::snakes::model::{ExactOdds, OwnBoard, RulesChoice};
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
    let (text, navigator, own_board) = (use_text(), use_navigator(), use_model::<OwnBoard>());
    let exact = use_memo(rules, ExactOdds::compute);
    let link_to = |rules| SnakesRoute::Odds(rules, SimulationParams::default()).link();
    let simulation = use_simulation::<Simulation>(rules, link_to(rules));
    let refusal = use_state(|| None);
    let on_change =
        use_callback((navigator, refusal.setter()), move |choice: RulesChoice, (navigator, refusal)| {
            let chosen = choice.rules();
            refusal.set(chosen.err());
            if let Ok(rules) = chosen {
                navigator.rewrite(link_to(rules));
            }
        });
    let choice = RulesChoice::from(rules);
    let links = vec![(SnakesRoute::Game(None).link(), text.common.play)];
    html! {
        <Page title={text.snakes.odds_title} {links} is_busy={simulation.is_running()}>
            <div class="report">
                <div class="controls">
                    <BoardChoice rules={choice} own_board={*own_board} on_change={&on_change} />
                    <PlayerCountChoice rules={choice} on_change={&on_change} />
                    <EndingSelect rules={choice} {on_change} />
                </div>
                <RefusalAlert<RulesError> refusal={*refusal} />
                <p class="lead">{ text.snakes.ending_rule(rules.ending()) }</p>
                <Lengths exact={&exact} />
                <Winners exact={&exact} />
                <SimulatedGames exact={&exact} {params} {simulation} />
                <div class="columns">
                    <HeatMap {exact} />
                    <Panel title={text.odds.method}><p>{ text.snakes.odds_method }</p></Panel>
                </div>
            </div>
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
            <Figure name="shortest" label={snakes.shortest} value={Value::whole(solo.fewest_moves)} />
        </dl>
    }
}

#[component]
fn Winners(ExactProps { exact }: &ExactProps) -> Html {
    let text = use_text();
    let (snakes, ExactOdds { rules, forecast, .. }) = (&text.snakes, &**exact);
    let percent = |place: usize| text.format.percent(forecast.wins[place]);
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
