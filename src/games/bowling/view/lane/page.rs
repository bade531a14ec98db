use recreo::lane::Shot;
use recreo::lane::sizes::full_rack;
use yew::prelude::*;

use super::ball_style;
use super::call::Call;
use super::controls::Controls;
use super::ending::Ending;
use super::flick_area::FlickArea;
use super::guide::Guide;
use super::hint::Hint;
use super::lineup_dialog::LineupDialog;
use super::load_notice::LoadNotice;
use super::pin_map::PinMap;
use super::scene::Scene;
use super::scores::Scores;
use super::timeline::Step;
use super::use_throws::use_throws;
use crate::browser::focus;
use crate::components::hooks::{
    Submission, use_model, use_navigator, use_setter, use_stable_callback, use_store, use_text,
};
use crate::components::{Button, Fold, Page, Paragraphs, RefusalAlert, SpeakerButton, use_confirm};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::model::lane::Action;
use crate::games::bowling::model::{ClosedCards, LaneGame, Refusal, TimedAction};
use crate::games::bowling::view::stamp::Stamp;
use crate::games::bowling::view::use_lasting_storage::use_lasting_storage;
use crate::games::bowling::view::use_timed::use_timed;
use crate::state::link::Route;

#[component]
pub fn LanePage() -> Html {
    let (text, confirm, navigator) = (use_text(), use_confirm(), use_navigator());
    let store = use_store::<LaneGame>(None);
    let submit = use_timed(&store.submit);
    let restart =
        use_callback(submit.clone(), |(), submit| submit.emit(Submission::new(Action::Restart, || ())));
    let closed = use_model::<ClosedCards>();
    let best = *use_memo(closed, |closed| closed.lane_best());
    let shows_bowlers = use_state(|| false);
    let show_bowlers = use_setter(&shows_bowlers);
    use_lasting_storage(store.state.card().is_decided());

    let throws = use_throws(&store.state, &submit, *shows_bowlers || confirm.is_asking);
    let shot = use_state_eq(|| store.state.last_shot().unwrap_or_default());
    let set_shot = use_setter(&shot);
    let on_stand = use_stable_callback({
        let shot = shot.clone();
        move |stand| shot.set(Shot { stand, ..*shot })
    });
    // The sliders take a flick's values, so the guide shows what it did and the button does it again.
    let on_flick = throws.on_throw.clone().map(|on_throw| {
        let set_shot = set_shot.clone();
        Callback::from(move |shot| {
            set_shot.emit(shot);
            on_throw.emit(shot);
        })
    });

    // While a ball is shown, its bowler is still up. Until its pins settle, the card is as it was before it.
    let playing = throws.last.clone().zip(throws.step);
    let rolling = playing.as_ref().filter(|(_, step)| *step == Step::Rolling);
    let game = rolling.map_or(&store.state, |(throw, _)| &throw.before);
    let next = game.next_ball();
    let up = playing.as_ref().map(|(throw, _)| throw.ball).or(next);
    let colour = up.and_then(|ball| game.card().line(ball.bowler)).map_or(0, |(index, _)| index);
    let has_bumpers = up.is_some_and(|ball| ball.has_bumpers);
    let thrown = throws.last.as_ref().and_then(|throw| game.line_after(throw.ball));
    let is_aiming = playing.is_none() && next.is_some_and(|ball| ball.computer.is_none());
    let shows_hint = throws.on_throw.is_some() && game.last_shot().is_none();
    let pause = throws.is_pausing.then(|| match thrown {
        Some((_, line)) if line.computer.is_none() => "pause after-person",
        _ => "pause",
    });

    let warning = store.would_lose_progress().then_some(text.bowling.unfinished_warning);
    let href = |route: BowlingRoute| navigator.href(route.link());
    html! {
        <Page title={text.lane.title} hides_title=true is_busy={throws.is_busy} on_skip={throws.skip}>
            <div class="lane" style={ball_style(colour)}>
                <div class="lane-stage">
                    <Scores {game} up={up.map(|ball| ball.bowler)} />
                    <div class={classes!("hall", pause)}>
                        <Scene
                            standing={next.map_or_else(full_rack, |ball| ball.standing)}
                            stand={next.map(|_| throws.computer_shot.unwrap_or(*shot).stand)}
                            {has_bumpers}
                            playing={playing.clone()}
                            guide={html!(if is_aiming { <Guide shot={*shot} {has_bumpers} /> })}
                        >
                            if shows_hint {
                                <Hint stand={shot.stand} />
                            }
                        </Scene>
                        <FlickArea stand={shot.stand} {on_stand} on_throw={on_flick} />
                        if let Some(ball) = next {
                            <PinMap standing={ball.standing} />
                        }
                        <Call
                            shown={game}
                            saved={&store.state}
                            last={throws.last.clone()}
                            speaks_at_once={focus::is_by_keyboard()}
                        />
                        <Stamp line={thrown.map(|(_, line)| line.clone())} shows_name={game.card().is_group()} />
                        <div class="hall-buttons">
                            <SpeakerButton />
                            <Button action="bowlers" icon="people" spoken={text.bowling.bowlers} on_press={show_bowlers.reform(|()| true)} />
                        </div>
                        if up.is_none() {
                            <Ending {game} {best} on_play_again={&restart} />
                        } else {
                            <LoadNotice status={throws.physics.status} on_try_again={throws.physics.try_again} />
                        }
                        <RefusalAlert<Refusal> refusal={store.refusal_of(|timed| !is_setup(timed))} />
                    </div>
                    <Controls shot={*shot} on_change={set_shot} on_throw={throws.on_throw} />
                </div>
                <div class="lane-extras">
                    <div class="row">
                        <Button
                            action="restart"
                            label={text.common.start_over}
                            on_press={confirm.guard(text.common.start_over, warning, restart)}
                        />
                        <span class="links">
                            <a href={href(BowlingRoute::Scorekeeper(None))}>{ text.bowling.keep_score }</a>
                            <a href={href(BowlingRoute::History)}>{ text.bowling.history }</a>
                        </span>
                        if let Some(best) = best.max(game.card().best_of_people()) {
                            <span class="about">{ text.lane.best(best) }</span>
                        }
                    </div>
                    <Fold title={text.common.how_to_play}><Paragraphs text={text.lane.rules} /></Fold>
                </div>
            </div>
            if *shows_bowlers {
                <LineupDialog
                    game={&store.state}
                    refusal={store.refusal_of(is_setup)}
                    on_submit={submit}
                    on_close={show_bowlers.reform(|()| false)}
                />
            }
        </Page>
    }
}

fn is_setup(timed: &TimedAction<Action>) -> bool {
    matches!(timed.action, Action::SetUp(_))
}
