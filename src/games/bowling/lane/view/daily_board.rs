//! The monitor and the ending of the day's spares.

use yew::prelude::*;

use crate::components::hooks::{use_navigator, use_text, use_value};
use crate::components::{Button, Confetti, InlineFigure, LabelledFigure, ShareDialog, Value};
use crate::games::bowling::card::view::PinDots;
use crate::games::bowling::lane::{SPARES, SpareRound, leaves_of};
use crate::games::bowling::link::BowlingRoute;
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct DailyMonitorProps {
    pub round: SpareRound,
    pub is_practice: bool,
}

#[component]
pub fn DailyMonitor(DailyMonitorProps { round, is_practice }: &DailyMonitorProps) -> Html {
    let (text, results) = (use_text(), round.results().collect::<Vec<_>>());
    let state = if round.is_finished() {
        Value::custom(text.bowling.finished, "finished")
    } else {
        Value::custom(text.bowling.playing, "playing")
    };
    let spare = |(number, standing)| {
        let (class, mark, spoken) = match results.get(number) {
            Some(true) => ("made", "✓", text.lane.made),
            Some(false) => ("missed", "✕", text.lane.missed),
            None => (if number == results.len() { "due" } else { "" }, "", ""),
        };
        html! {
            <li {class}>
                <PinDots {standing} />
                <b aria-hidden="true">{ mark }</b>
                <span class="unseen">{ format!("{standing} {spoken}") }</span>
            </li>
        }
    };
    html! {
        <div class="daily-scores">
            <p class="score-name">
                <span class="name">{ text.lane.daily }</span>
                <LabelledFigure
                    class="certain"
                    name="made"
                    label={text.lane.made_so_far}
                    hides_label=true
                    value={Value::count(round.made())}
                />
            </p>
            <ol>{ for leaves_of(round.date).into_iter().enumerate().map(spare) }</ol>
            <p class="monitor-foot">
                <InlineFigure name="date" value={Value::Date(round.date)} />
                <span>{ if *is_practice { text.lane.practice } else { text.lane.first_try } }</span>
                <span class="unseen"><InlineFigure name="state" value={state} /></span>
            </p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct DailyEndingProps {
    /// The first try, which is the one to share.
    pub counted: SpareRound,
    pub practice: Option<SpareRound>,
    /// The days played in a row.
    pub run: usize,
    pub on_practise: Callback<()>,
}

#[component]
pub fn DailyEnding(
    &DailyEndingProps { ref counted, ref practice, run, ref on_practise }: &DailyEndingProps,
) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    let (is_sharing, set_sharing) = use_value(|| false);
    let (shown, made) = (practice.as_ref().unwrap_or(counted), text.lane.spares_made(counted.made(), SPARES));
    let marks: String = counted.results().map(|is_made| if is_made { '●' } else { '○' }).collect();
    let message = format!("Recreo · {} · {made} {marks}", text.format.date(counted.date));
    html! {
        <>
            <div class="result">
                <h2>{ text.lane.spares_made(shown.made(), SPARES) }</h2>
                if practice.is_some() {
                    <p>{ text.lane.counted_try(&made) }</p>
                }
                <p class="new-best"><InlineFigure name="run" value={Value::count(run).shown_as(text.lane.run(run))} /></p>
                <div class="row">
                    <Button
                        action="share"
                        class="primary"
                        icon="share"
                        label={text.common.share}
                        on_press={set_sharing.reform(|()| true)}
                    />
                    <Button action="restart" label={text.lane.practise} on_press={on_practise} />
                </div>
                <a href={navigator.href(BowlingRoute::Lane(None).link())}>{ text.lane.invitation }</a>
            </div>
            if shown.made() == SPARES {
                <Confetti />
            }
            if is_sharing {
                <ShareDialog
                    link={BowlingRoute::Daily(Some(counted.date)).link()}
                    {message}
                    on_close={set_sharing.reform(|()| false)}
                />
            }
        </>
    }
}
