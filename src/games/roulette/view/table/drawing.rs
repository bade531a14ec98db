use recreo::roulette::Money;
use recreo::roulette::casino::{Bet, Table};
use yew::prelude::*;

use super::geometry::{Area, has_box, is_column, whole_size};
use crate::components::hooks::use_text;
use crate::games::roulette::view::wording::{box_label, colour};

/// The part of the table that a close-up shows, in its units.
const CLOSE_UP: (f32, f32) = (58.0, 44.0);

#[derive(Properties, PartialEq)]
pub struct TableDrawingProps {
    pub table: Table,
    pub is_lying: bool,
    /// The boxes to light.
    pub lit: Vec<Bet>,
    /// Each with its number of stakes.
    #[prop_or_default]
    pub chips: Vec<(Bet, Money)>,
    /// A spot to ring, and to show close up.
    #[prop_or_default]
    pub close_up: Option<Bet>,
}

/// A picture of a table, which takes no bets. The page says in words what it shows.
#[component]
pub fn TableDrawing(
    &TableDrawingProps { table, is_lying, ref lit, ref chips, close_up }: &TableDrawingProps,
) -> Html {
    let (across, down) = whole_size(table);
    let (width, height) = if is_lying { (down, across) } else { (across, down) };
    let ringed = close_up.map(|bet| centre(bet, is_lying));
    let view_box = match (ringed, CLOSE_UP) {
        (Some((x, y)), (width, height)) => {
            format!("{} {} {width} {height}", x - width / 2.0, y - height / 2.0)
        }
        (None, _) => format!("-2 -2 {} {}", width + 4, height + 4),
    };
    html! {
        <svg class="table-drawing" viewBox={view_box} aria-hidden="true">
            <path class="lit" d={outline(lit.iter().copied(), is_lying)} />
            <Boxes {table} {is_lying} />
            for &(bet, count) in chips {
                <g class="drawn-chip" transform={translation(chip_place(bet, is_lying))}>
                    <circle r="4.4" />
                    if count < 100 {
                        <text>{ count }</text>
                    }
                </g>
            }
            if let Some(place) = ringed.filter(|_| close_up.is_some_and(|bet| bet.group().is_none())) {
                <circle class="ring" r={if close_up.is_some_and(has_box) { "8" } else { "3.6" }} transform={translation(place)} />
            }
        </svg>
    }
}

#[derive(Properties, PartialEq)]
struct BoxesProps {
    table: Table,
    is_lying: bool,
}

#[component]
fn Boxes(&BoxesProps { table, is_lying }: &BoxesProps) -> Html {
    let text = use_text();
    let boxes = || table.bets().iter().copied().filter(|&bet| has_box(bet));
    let is_turned = |bet: Bet| !is_lying && bet.group().is_some_and(|group| !is_column(group));
    html! {
        <>
            <path class="lines" d={outline(boxes(), is_lying)} />
            for bet in boxes() {
                <g
                    class={classes!(bet.pocket().map(colour), bet.group().map(|group| classes!("group", group.code())))}
                    transform={translation(centre(bet, is_lying)) + if is_turned(bet) { " rotate(-90)" } else { "" }}
                >
                    if bet.pocket().is_some() {
                        <circle r="6.8" />
                    } else {
                        <rect x="-12" y="-3.8" width="24" height="7.6" rx="3.8" />
                    }
                    <text>{ box_label(&text, bet) }</text>
                </g>
            }
        </>
    }
}

fn centre(bet: Bet, is_lying: bool) -> (f32, f32) {
    let [left, top, width, height] = Area::of(bet).rectangle(is_lying);
    (left + width / 2.0, top + height / 2.0)
}

/// On its line, or in a corner of its box, clear of the label.
fn chip_place(bet: Bet, is_lying: bool) -> (f32, f32) {
    const INSET: f32 = 5.0;
    let [left, top, width, height] = Area::of(bet).rectangle(is_lying);
    if has_box(bet) { (left + width - INSET, top + height - INSET) } else { centre(bet, is_lying) }
}

fn translation((x, y): (f32, f32)) -> String {
    format!("translate({x} {y})")
}

fn outline(boxes: impl Iterator<Item = Bet>, is_lying: bool) -> String {
    let rectangles = boxes.map(|bet| Area::of(bet).rectangle(is_lying));
    rectangles.map(|[left, top, width, height]| format!("M{left} {top}h{width}v{height}h-{width}z")).collect()
}
