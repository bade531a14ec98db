use chrono::NaiveDate;
use recreo::lane::Oil;
use yew::prelude::*;

use super::daily_board::{DailyEnding, DailyMonitor};
use super::drawing::Cast;
use super::hall::{Bowled, Call, Hall, Words, use_throws};
use super::{ball_style, wording};
use crate::browser::clock;
use crate::components::hooks::{Submission, Text, use_model, use_store, use_text, use_value};
use crate::components::{Fold, Page, Paragraphs, RefusalAlert, Tabs};
use crate::games::bowling::card::view::{MomentStamp, use_lasting_storage};
use crate::games::bowling::card::{Moment, Refusal};
use crate::games::bowling::lane::{DailySpares, LanePlay, LaneState, SPARES, SpareBowled, SpareRound, Throw};
use crate::games::bowling::view::tabs;

#[derive(Properties, PartialEq)]
pub struct DailyPageProps {
    /// Without one, it is the day on which the page opens, even past midnight.
    pub date: Option<NaiveDate>,
}

#[component]
pub fn DailyPage(&DailyPageProps { date }: &DailyPageProps) -> Html {
    let (text, today) = (use_text(), *use_memo((), |()| clock::today()));
    let (days, lane, date) = (use_store::<DailySpares>(), use_model::<LaneState>(), date.unwrap_or(today));
    let (practice, set_practice) = use_value(|| None::<SpareRound>);
    let counted = days.state.round(date);
    use_lasting_storage(counted.is_finished());
    let on_bowled = {
        let (practice, set_practice, submit) = (practice.clone(), set_practice.clone(), days.submit.clone());
        move |Submission { action: Bowled { ball, left, .. }, on_accepted }| match &practice {
            None => submit.emit(Submission { action: SpareBowled { date, ball, left }, on_accepted }),
            Some(round) => {
                set_practice.emit(round.after(ball, left));
                on_accepted.emit(());
            }
        }
    };
    let (turn, throws) = use_throws(practice.as_ref().unwrap_or(&counted), on_bowled.into());
    let (round, last) = (&turn.shown.play, turn.latest.last_throw.as_deref());
    let cast = Cast { ball: lane.ladder.ball(), rival: None };
    let made = throws.settled.as_ref().filter(|throw| throw.has_cleared());
    html! {
        <Page title={text.lane.daily} hides_title=true is_busy={throws.is_busy} on_skip={throws.skip.clone()}>
            <Hall
                throws={throws.clone()}
                first_shot={lane.shot}
                oil={Oil::House}
                {cast}
                style={ball_style(cast.ball, 0)}
                monitor={html!(<DailyMonitor round={round.clone()} is_practice={practice.is_some()} />)}
            >
                <Call
                    shown={words(&text, round, last)}
                    latest={words(&text, &turn.latest.play, last)}
                    names={Vec::new()}
                />
                <MomentStamp
                    ball={made.map(|throw| (throw.ball.bowler, throw.ball.number))}
                    moment={made.map(|_| Moment::Spare)}
                />
                if throws.up.is_none() {
                    <DailyEnding
                        {counted}
                        practice={practice.clone()}
                        run={days.state.run_to(date)}
                        on_practise={set_practice.reform(move |()| Some(SpareRound::new(date)))}
                    />
                }
                <RefusalAlert<Refusal> refusal={days.refusal()} />
            </Hall>
            <div class="lane-extras">
                <Tabs tabs={tabs(&text, None)} />
                <p>{ text.lane.daily_rules }</p>
                <Fold title={text.common.how_to_play}><Paragraphs text={text.lane.rules} /></Fold>
            </div>
        </Page>
    }
}

fn words(text: &Text, round: &SpareRound, last: Option<&Throw>) -> Words {
    let last = last.filter(|throw| round.is_latest(throw.ball));
    let tell = |throw: &Throw| {
        if throw.has_cleared() { text.bowling.moment(Moment::Spare) } else { wording::count(text, throw) }
    };
    Words {
        outcome: last.map(tell),
        reason: last.and_then(|throw| Words::reason(text, throw)),
        next: round
            .next_ball()
            .map(|ball| text.lane.next_spare(ball.number + 1, SPARES, &ball.standing.to_string())),
        unseen: Vec::from_iter(round.is_finished().then(|| text.lane.spares_made(round.made(), SPARES))),
    }
}
