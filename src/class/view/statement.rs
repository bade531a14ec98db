use recreo::class::{Case, Exercise};
use recreo::roulette::casino::{Sitting, Table};
use recreo::snakes::{Board, Jump};
use yew::prelude::*;

use crate::components::hooks::{Text, use_text};

#[derive(Properties, PartialEq)]
pub struct StatementProps {
    pub exercise: Exercise,
}

/// All that a student needs to write the program, with one worked case.
#[component]
pub fn Statement(&StatementProps { exercise }: &StatementProps) -> Html {
    let text = use_text();
    let (class, case) = (&text.class, exercise.worked_case());
    let (task, rules, input, output) = match exercise {
        Exercise::Snakes(ending) => {
            let squares = |is_wanted: fn(&Jump) -> bool| {
                text.format.list(
                    Board::CLASSROOM.jumps().into_iter().filter(is_wanted).map(|jump| jump.from.to_string()),
                )
            };
            let (ladders, snakes) =
                (squares(|jump| jump.to > jump.from), squares(|jump| jump.to < jump.from));
            let rules = class.snakes_rules(&ladders, &snakes, class.snakes_ending(ending));
            (class.snakes_task, rules, class.snakes_input, class.snakes_output)
        }
        Exercise::Roulette => {
            let rules = class.roulette_rules(&text.format.money(Sitting::START));
            (class.roulette_task, rules, class.roulette_input, class.roulette_output)
        }
        _ => (class.bowling_task, class.bowling_rules.into(), class.bowling_input, class.bowling_output),
    };
    html! {
        <div class="statement">
            <h3>{ task }</h3>
            <div class="rules">
                if exercise == Exercise::Roulette {
                    <RouletteTable />
                }
                <ul>
                    for rule in rules.lines() {
                        <li>{ rule }</li>
                    }
                </ul>
            </div>
            <p><b>{ class.input }{ ". " }</b>{ input }</p>
            <p><b>{ class.output }{ ". " }</b>{ output }</p>
            <figure class="worked-case">
                <figcaption>{ class.worked_case }</figcaption>
                <dl>
                    <dt>{ class.input }</dt>
                    <dd><code>{ case.to_string() }</code></dd>
                    <dt>{ class.output }</dt>
                    <dd><code>{ case.answer() }</code></dd>
                </dl>
                <p class="about">{ working(&text, &case) }</p>
            </figure>
        </div>
    }
}

/// How the answer to `case` comes about.
fn working(text: &Text, case: &Case) -> Option<String> {
    match case {
        Case::Bowling(case) => {
            let totals = case.game().frames().into_iter().filter_map(|frame| frame.running_total);
            Some(text.class.bowling_working(&text.format.list(totals.map(|total| total.to_string()))))
        }
        Case::Snakes(case) => {
            let game = case.game();
            Some(text.class.snakes_working(game.round(), game.positions()[0], game.positions()[1]))
        }
        Case::Roulette(case) => Some(text.class.roulette_working(&case.bet()?.to_string())),
        _ => None,
    }
}

/// The numbers as they lie. The rules say the same in words.
#[component]
fn RouletteTable() -> Html {
    html! {
        <div class="roulette-table" aria-hidden="true">
            for pocket in Table::House.pockets() {
                <span>{ pocket.to_string() }</span>
            }
        </div>
    }
}
