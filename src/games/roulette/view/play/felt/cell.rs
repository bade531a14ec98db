//! What is printed on the felt. The spots say the same to a screen reader.

use std::rc::Rc;

use recreo::roulette::casino::{Bet, Pocket, Table};
use yew::prelude::*;

use super::runs::Run;
use crate::components::hooks::use_text;
use crate::games::roulette::model::has_twelve_numbers;
use crate::games::roulette::view::table::{Area, boxes_of, has_box, is_column};
use crate::games::roulette::view::wording::{box_label, colour, net_class, sign};

#[derive(Properties, PartialEq)]
pub struct CellsProps {
    pub table: Table,
    pub runs: Rc<[Run]>,
    pub came_up: Option<Pocket>,
    /// Whether the chips are on their way off the table.
    pub is_emptying: bool,
}

#[component]
pub fn Cells(&CellsProps { table, ref runs, came_up, is_emptying }: &CellsProps) -> Html {
    html! {
        <div class="cells" aria-hidden="true">
            for run in runs.iter().cloned() {
                <CellRun {run} {came_up} {is_emptying} />
            }
            <LineMarks {table} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct CellRunProps {
    run: Run,
    came_up: Option<Pocket>,
    is_emptying: bool,
}

#[component]
fn CellRun(&CellRunProps { ref run, came_up, is_emptying }: &CellRunProps) -> Html {
    html! {
        for (bet, stake, net) in run.iter().filter(|&(bet, ..)| has_box(bet)) {
            <Cell {bet} {net} has_chips={!is_emptying && stake > 0} came_up={came_up.is_some() && came_up == bet.pocket()} />
        }
    }
}

#[derive(Properties, PartialEq)]
struct CellProps {
    bet: Bet,
    /// What the player gains or loses if its number comes up.
    net: Option<i64>,
    has_chips: bool,
    came_up: bool,
}

/// The box of a number or a group.
#[component]
fn Cell(&CellProps { bet, net, has_chips, came_up }: &CellProps) -> Html {
    let text = use_text();
    let class = classes!(
        "cell",
        bet.pocket().map(|pocket| classes!("number", colour(pocket))),
        bet.group()
            .map(|group| classes!(if is_column(group) { "column-box" } else { "side-box" }, group.code())),
        has_chips.then_some("has-chips"),
        came_up.then_some("came-up"),
    );
    html! {
        <div {class} style={Area::of(bet).style()}>
            <span class="label">{ box_label(&text, bet) }</span>
            if let Some(net) = net {
                <span class={classes!("net", net_class(net))}>
                    { sign(net) }{ text.format.compact(net.unsigned_abs() as f64) }
                </span>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct LineMarksProps {
    table: Table,
}

/// A faint mark on each line, to show that it takes a bet. A casino table has too many to mark.
#[component]
fn LineMarks(&LineMarksProps { table }: &LineMarksProps) -> Html {
    html! {
        for &bet in table.bets().iter().filter(|&&bet| has_twelve_numbers(table) && !has_box(bet)) {
            <div class="line-mark" style={Area::of(bet).style()} />
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct LightsProps {
    /// The bet under the finger, the pointer or the focus.
    pub pointed: Option<Bet>,
}

/// Lights the numbers that a bet covers, and its own box.
#[component]
pub fn Lights(&LightsProps { pointed }: &LightsProps) -> Html {
    html! {
        <div class="lights">
            for bet in pointed.into_iter().flat_map(boxes_of) {
                <div style={Area::of(bet).style()} />
            }
        </div>
    }
}
