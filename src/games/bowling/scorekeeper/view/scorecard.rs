use std::rc::Rc;

use recreo::bowling::{BowlerId, Format, Results, places};
use yew::prelude::*;

use super::bowler_card::BowlerCard;
use crate::browser::document;
use crate::components::hooks::use_text;
use crate::games::bowling::card::view::{TeamTotals, wording};
use crate::games::bowling::scorekeeper::{Focus, Input, Scoring};

/// With more bowlers than this, each has one slim row on a wide screen.
const MOST_IN_FULL: usize = 4;

#[derive(Properties, PartialEq)]
pub struct ScorecardProps {
    pub scoring: Rc<Scoring>,
    #[prop_or_default]
    pub focus: Focus,
    /// Without it, the card is only to be looked at.
    #[prop_or_default]
    pub on_input: Option<Callback<Input>>,
}

/// The teams' totals, and every bowler's line and frames.
#[component]
pub fn Scorecard(ScorecardProps { scoring, focus, on_input }: &ScorecardProps) -> Html {
    let text = use_text();
    let (open, series, card) = (&scoring.card, scoring.card.series(), scoring.card.card());
    let game = Rc::new(open.results());
    let winners = game.winners_of(0);
    let (up, in_view) = (focus.up(scoring).map(|line| line.bowler), focus.in_view(scoring));
    let so_far = (series.cards.len() > 1).then(|| Results::of_series(series));
    let series_total = |id: BowlerId| {
        Some(so_far.as_ref()?.bowlers.iter().find(|it| it.bowler == Some(id))?.total().scratch)
    };
    let has_places = card.is_group() && !card.is_blank();
    let hint = match &focus.selection {
        Some(selection) if selection.keys_correct() => text.bowling.mend_hint,
        _ if card.is_blank() => text.bowling.start_hint,
        _ => text.bowling.frame_hint,
    };
    let size = match card.lines.len() {
        1 => Some("solo"),
        ..=MOST_IN_FULL => None,
        _ => Some("slim"),
    };
    html! {
        <div
            class={classes!("cards", size, scoring.is_stale.then_some("stale"))}
            style={format!("--bowlers:{}", card.lines.len())}
        >
            <p class="dateline">
                <b>{ wording::caption(&text, open) }</b>
                <span>{ wording::result(&text, open) }</span>
            </p>
            if !game.teams.is_empty() {
                <TeamTotals game={&game} />
            }
            for (((bowler, line), row), place) in open.lines().zip(&game.bowlers).zip(places(series, card)) {
                <BowlerCard
                    key={bowler.id.0}
                    line={line.clone()}
                    name={wording::row_name(&text, row)}
                    team={bowler.team.zip(series.team_of(bowler).map(|team| AttrValue::from(team.as_str().to_owned())))}
                    score={series.score(bowler, line)}
                    handicap={series.handicap(bowler)}
                    has_handicaps={game.has_handicaps}
                    place={place.filter(|_| has_places)}
                    {has_places}
                    series_total={series_total(bowler.id)}
                    is_winner={winners.contains(&row)}
                    is_in_group={card.is_group()}
                    is_up={up == Some(bowler.id)}
                    is_in_view={in_view == bowler.id}
                    selection={focus.selection.clone().filter(|selection| selection.bowler == bowler.id)}
                    on_input={on_input.clone()}
                />
            }
            if on_input.is_some() {
                <p class="card-hint">
                    if card.is_group() {
                        <span class="name">{ wording::name(&text, open, in_view) }</span>
                    }
                    if series.format == Format::NoTap {
                        <span class="tag">{ text.bowling.no_tap }</span>
                    }
                    <span>{ hint }</span>
                </p>
            }
            if scoring.is_stale {
                <p class="stale-mark">{ text.bowling.stale }</p>
            }
        </div>
    }
}

/// Scrolls to the frames and the total of the bowler in view.
pub fn scroll_to_card() {
    document::scroll_to(".in-view .frames");
    document::scroll_to(".in-view .summary");
}
