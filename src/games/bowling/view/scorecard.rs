use std::rc::Rc;

use recreo::bowling::Format;
use yew::prelude::*;

use super::bowler_card::BowlerCard;
use super::team_totals::TeamTotals;
use super::wording;
use crate::components::hooks::use_text;
use crate::games::bowling::model::{Focus, Input, Match, Row, Scorer, standings};

/// With more bowlers than this, each has one slim row on a wide screen.
const MOST_IN_FULL: usize = 4;

#[derive(Properties, PartialEq)]
pub struct ScorecardProps {
    pub scorer: Rc<Scorer>,
    pub series: Rc<Match>,
    #[prop_or_default]
    pub focus: Focus,
    /// Without it, the card is only to be looked at.
    #[prop_or_default]
    pub on_input: Option<Callback<Input>>,
}

/// The teams' totals, and every bowler's line and frames.
#[component]
pub fn Scorecard(ScorecardProps { scorer, series, focus, on_input }: &ScorecardProps) -> Html {
    let text = use_text();
    let card = scorer.card();
    let game = Rc::new(Match::of_game(card));
    let winners = game.winners_of(0);
    let (up, in_view) = (focus.up(scorer).map(|line| line.id), focus.in_view(scorer));
    let series_total = |row: &Row| {
        let in_series = series.bowlers.iter().find(|it| it.bowler == row.bowler);
        in_series.filter(|_| series.games() > usize::from(!card.is_blank())).map(|it| it.series().scratch)
    };
    let hint = match &focus.selection {
        Some(selection) if selection.keys_correct() => text.bowling.mend_hint,
        _ if card.is_blank() => text.bowling.start_hint,
        _ => text.bowling.frame_hint,
    };
    let size = match card.lines().len() {
        1 => Some("solo"),
        ..=MOST_IN_FULL => None,
        _ => Some("slim"),
    };
    html! {
        <div
            class={classes!("cards", size, scorer.is_stale().then_some("stale"))}
            style={format!("--bowlers:{}", card.lines().len())}
        >
            <p class="dateline">
                <b>{ wording::caption(&text, card) }</b>
                <span>{ wording::result(&text, card) }</span>
            </p>
            if !game.teams.is_empty() {
                <TeamTotals game={&game} />
            }
            for ((line, row), standing) in card.lines().iter().zip(&game.bowlers).zip(standings(card)) {
                <BowlerCard
                    key={line.id.0}
                    line={line.clone()}
                    name={text.bowling.name(line.name(), row.index)}
                    team={row.team}
                    {standing}
                    has_handicaps={card.rule.is_some()}
                    series_total={series_total(row)}
                    is_winner={winners.contains(&row)}
                    is_in_group={card.is_group()}
                    is_up={up == Some(line.id)}
                    is_in_view={in_view == line.id}
                    selection={focus.selection.clone().filter(|selection| selection.bowler == line.id)}
                    on_input={on_input.clone()}
                />
            }
            if on_input.is_some() {
                <p class="card-hint">
                    if let Some((index, line)) = card.line(in_view).filter(|_| card.is_group()) {
                        <span class="name">{ text.bowling.name(line.name(), index) }</span>
                    }
                    if card.format() == Format::NoTap {
                        <span class="tag">{ text.bowling.no_tap }</span>
                    }
                    <span>{ hint }</span>
                </p>
            }
            if scorer.is_stale() {
                <p class="stale-mark">{ text.bowling.stale }</p>
            }
        </div>
    }
}
