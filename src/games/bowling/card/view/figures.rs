//! The figures beside a bowler's frames.

use recreo::bowling::{CardLine, Entry, Game};
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Icon, InlineFigure, LabelledFigure, Value};
use crate::games::bowling::card::text::ABSENT;

#[derive(Properties, PartialEq)]
pub struct TotalProps {
    pub pins: u16,
}

/// A bowler's score so far.
#[component]
pub fn Total(&TotalProps { pins }: &TotalProps) -> Html {
    let label = use_text().bowling.total;
    html!(<LabelledFigure class="total" name="total" {label} hides_label=true value={Value::whole(pins)} />)
}

#[derive(Properties, PartialEq)]
pub struct ReadingProps {
    pub entry: Entry,
}

/// The entry in plain notation.
#[component]
pub fn Reading(ReadingProps { entry }: &ReadingProps) -> Html {
    let value = match entry {
        Entry::Balls(game) => Value::Text(game.to_string()),
        Entry::Total(total) => Value::Text(format!("= {total}")),
        // The tag beside the name says so.
        Entry::Absent => Value::custom("", ABSENT),
    };
    html!(<span class="reading" aria-hidden="true"><InlineFigure name="reading" {value} /></span>)
}

#[derive(Properties, PartialEq)]
pub struct BowlerFactsProps {
    pub line: CardLine,
    /// What the line counts for.
    pub score: u16,
    /// There is one from the second game of a series on.
    #[prop_or_default]
    pub series_total: Option<u32>,
}

#[component]
pub fn BowlerFacts(BowlerFactsProps { line, score, series_total }: &BowlerFactsProps) -> Html {
    let text = &use_text().language.bowling;
    let state = match (line.is_absent(), line.entry.is_open()) {
        (true, _) => Value::custom(text.absent, ABSENT),
        (false, true) => Value::custom(text.playing, "playing"),
        (false, false) => Value::custom(text.finished, "finished"),
    };
    let best = line.entry.game().map_or(*score, Game::best_possible);
    html! {
        <div class="facts">
            <InlineFigure name="state" value={state} />
            <LabelledFigure name="best" label={text.best} value={Value::whole(best)} />
            if let Some(total) = *series_total {
                <LabelledFigure name="series" label={text.series} value={Value::whole(total)} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct WinnerBadgeProps {
    pub name: AttrValue,
}

/// A trophy beside whoever won or tied the game.
#[component]
pub fn WinnerBadge(WinnerBadgeProps { name }: &WinnerBadgeProps) -> Html {
    let text = use_text();
    html! {
        <span class="trophy">
            <Icon name="trophy" />
            <span class="unseen">
                <InlineFigure name="winner" value={Value::custom(text.bowling.wins, name.as_str())} />
            </span>
        </span>
    }
}
