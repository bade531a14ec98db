use recreo::lane::Shot;
use recreo::lane::sizes::full_rack;
use yew::prelude::*;

use super::ball_style;
use super::call::Call;
use super::controls::Controls;
use super::drawing::{Guide, Hint, LaneDrawing};
use super::ending::Ending;
use super::flick_area::FlickArea;
use super::load_notice::LoadNotice;
use super::pin_map::PinMap;
use super::scores::Scores;
use super::use_throws::Throws;
use crate::browser::focus;
use crate::components::hooks::{use_stable_callback, use_value};
use crate::games::bowling::card::view::Stamp;

#[derive(Properties, PartialEq)]
pub struct StageProps {
    pub throws: Throws,
    /// The best of the lane's other games.
    pub best: Option<u16>,
    pub on_play_again: Callback<()>,
    /// What else lies over the drawing.
    pub children: Html,
}

/// The card, the lane and the controls, and the shot that is being prepared.
#[component]
pub fn Stage(StageProps { throws, best, on_play_again, children }: &StageProps) -> Html {
    let turn = &throws.turn;
    let (shot, set_shot) = use_value(|| turn.latest.last_shot.unwrap_or_default());
    let on_stand = use_stable_callback({
        let set_shot = set_shot.clone();
        move |stand| set_shot.emit(Shot { stand, ..shot })
    });
    // The sliders take a flick's values, so the guide shows what it did and the button does it again.
    let on_flick = throws.on_throw.as_ref().map(|on_throw| {
        let set_shot = set_shot.clone();
        on_throw.reform(move |shot| {
            set_shot.emit(shot);
            shot
        })
    });

    let (game, playing, up, thrower) = (&turn.shown, turn.playing(), turn.up(), turn.settled_ball());
    let next = game.next_ball();
    let place = up.and_then(|ball| game.card.card().place_of(ball.bowler)).unwrap_or(0);
    let has_bumpers = up.is_some_and(|ball| ball.has_bumpers);
    let is_aiming = playing.is_none() && next.is_some_and(|ball| ball.computer.is_none());
    let follows_person = thrower.is_some_and(|ball| ball.computer.is_none());
    let pause = throws.is_pausing.then_some(if follows_person { "pause after-person" } else { "pause" });
    html! {
        <div class="lane-stage" style={ball_style(place)}>
            <Scores {game} up={up.map(|ball| ball.bowler)} />
            <div class={classes!("hall", pause)}>
                <LaneDrawing
                    standing={next.map_or_else(full_rack, |ball| ball.standing)}
                    stand={next.map(|_| throws.computer_shot.unwrap_or(shot).stand)}
                    {has_bumpers}
                    {playing}
                    guide={html!(if is_aiming { <Guide {shot} {has_bumpers} /> })}
                >
                    if throws.on_throw.is_some() && game.last_shot.is_none() {
                        <Hint stand={shot.stand} />
                    }
                </LaneDrawing>
                <FlickArea stand={shot.stand} {on_stand} on_throw={on_flick} />
                if let Some(ball) = next {
                    <PinMap standing={ball.standing} />
                }
                <Call turn={turn.clone()} speaks_at_once={focus::is_by_keyboard()} />
                <Stamp card={game.card.clone()} bowler={thrower.map(|ball| ball.bowler)} />
                { children.clone() }
                if up.is_none() {
                    <Ending {game} best={*best} {on_play_again} />
                } else {
                    <LoadNotice status={throws.physics.status} on_try_again={&throws.physics.try_again} />
                }
            </div>
            <Controls {shot} on_change={set_shot} on_throw={throws.on_throw.clone()} />
        </div>
    }
}
