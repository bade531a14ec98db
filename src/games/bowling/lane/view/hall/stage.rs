use recreo::lane::sizes::full_rack;
use recreo::lane::{Oil, Shot};
use yew::prelude::*;

use super::controls::Controls;
use super::flick_area::FlickArea;
use super::physics_notice::PhysicsNotice;
use super::pin_map::PinMap;
use super::replay::ReplayButton;
use super::use_crowd::use_crowd;
use super::use_throws::Throws;
use crate::components::hooks::{use_stable_callback, use_value};
use crate::games::bowling::lane::view::drawing::{Cast, Guide, Hint, LaneDrawing, Track};
use crate::play::view::SpeakerButton;

#[derive(Properties, PartialEq)]
pub struct HallProps {
    pub throws: Throws,
    /// The shot that the sliders start with. There is none for someone who has never thrown.
    pub first_shot: Option<Shot>,
    pub oil: Oil,
    pub cast: Cast,
    /// The colours of the ball in play.
    pub style: AttrValue,
    pub monitor: Html,
    /// They go under the speaker.
    #[prop_or_default]
    pub buttons: Html,
    /// What lies over the picture.
    pub children: Html,
}

/// The monitor, the lane and the controls, and the shot that is being prepared.
#[component]
pub fn Hall(props: &HallProps) -> Html {
    let &HallProps { ref throws, first_shot, oil, cast, .. } = props;
    let (chosen, choose) = use_value(|| first_shot);
    let shot = chosen.unwrap_or_default();
    let on_stand = use_stable_callback({
        let choose = choose.clone();
        move |stand| choose.emit(Some(Shot { stand, ..shot }))
    });
    // The sliders take a flick's values, so the guide shows what it did and the button does it again.
    let on_throw = throws.on_throw.as_ref().map(|on_throw| {
        let choose = choose.clone();
        on_throw.reform(move |shot| {
            choose.emit(Some(shot));
            shot
        })
    });
    use_crowd(throws.settled.clone());

    let (next, playing) = (throws.next, throws.playing.clone());
    let has_bumpers = throws.up.is_some_and(|ball| ball.has_bumpers);
    let is_aiming = playing.is_none() && next.is_some_and(|ball| ball.computer.is_none());
    let follows_person = throws.settled.as_ref().is_some_and(|throw| throw.ball.computer.is_none());
    let pause = throws.is_pausing.then_some(if follows_person { "pause after-person" } else { "pause" });
    let is_quick = playing.as_ref().is_some_and(|(throw, _)| throw.ball.computer.is_some());
    let on_boards = html! {
        if is_aiming {
            if let Some(throw) = &throws.last_of_person {
                <Track {throw} />
            }
            <Guide {shot} {oil} {has_bumpers} />
        }
    };
    html! {
        <div class={classes!("hall", pause, is_quick.then_some("quick"))} style={&props.style}>
            <div class="monitor">{ props.monitor.clone() }</div>
            <div class="lane-view">
                <div class="lane-picture">
                    <LaneDrawing
                        standing={next.map_or_else(full_rack, |ball| ball.standing)}
                        stand={next.map(|_| throws.computer_shot.unwrap_or(shot).stand)}
                        {oil}
                        {has_bumpers}
                        {cast}
                        {playing}
                        {on_boards}
                    >
                        if on_throw.is_some() && first_shot.is_none() && throws.last_of_person.is_none() {
                            <Hint stand={shot.stand} />
                        }
                    </LaneDrawing>
                    <FlickArea stand={shot.stand} {on_stand} on_throw={on_throw.clone()} />
                </div>
                if let Some(ball) = next {
                    <PinMap standing={ball.standing} />
                }
                <div class="hall-buttons"><SpeakerButton />{ props.buttons.clone() }</div>
                <ReplayButton throw={throws.last_of_person.clone().filter(|throw| throw.is_highlight())} {cast} />
                { props.children.clone() }
                if throws.up.is_some() {
                    <PhysicsNotice status={throws.physics.status} on_try_again={&throws.physics.try_again} />
                }
            </div>
            <Controls {shot} on_change={choose.reform(Some)} {on_throw} />
        </div>
    }
}
