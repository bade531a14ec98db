//! The five rivals: the offer of the next, and the list of all.

use recreo::lane::Rival;
use yew::prelude::*;

use super::drawing::BallIcon;
use crate::components::hooks::use_text;
use crate::components::{Button, Icon};
use crate::games::bowling::lane::Ladder;

#[derive(Properties, PartialEq)]
pub struct RivalOfferProps {
    pub rival: Rival,
    pub class: Classes,
    pub on_meet: Callback<Rival>,
}

#[component]
pub fn RivalOffer(&RivalOfferProps { rival, ref class, ref on_meet }: &RivalOfferProps) -> Html {
    let text = &use_text().language.lane;
    html! {
        <Button
            action="rival"
            class={classes!("rival-offer", class.clone())}
            icon={rival.code()}
            on_press={on_meet.reform(move |()| rival)}
        >
            <span><b>{ text.play_rival(rival) }</b>{ " " }<small>{ text.about_rival(rival) }</small></span>
        </Button>
    }
}

#[derive(Properties, PartialEq)]
pub struct RivalListProps {
    pub ladder: Ladder,
    pub on_meet: Callback<Rival>,
    pub on_use_ball: Callback<Option<Rival>>,
}

#[component]
pub fn RivalList(RivalListProps { ladder, on_meet, on_use_ball }: &RivalListProps) -> Html {
    let text = &use_text().language.lane;
    html! {
        <section class="stack">
            <h2>{ text.rivals }</h2>
            <p class="about">{ if ladder.next().is_some() { text.rivals_about } else { text.champion } }</p>
            <ol class="rivals">
                for rival in Rival::ALL {
                    <RivalCard {rival} ladder={ladder.clone()} {on_meet} {on_use_ball} />
                }
            </ol>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct RivalCardProps {
    rival: Rival,
    ladder: Ladder,
    on_meet: Callback<Rival>,
    on_use_ball: Callback<Option<Rival>>,
}

#[component]
fn RivalCard(&RivalCardProps { rival, ref ladder, ref on_meet, ref on_use_ball }: &RivalCardProps) -> Html {
    let (text, is_in_use) = (use_text(), ladder.ball() == Some(rival));
    let class = classes!(
        (!ladder.has_met(rival)).then_some("locked"),
        (ladder.next() == Some(rival)).then_some("next")
    );
    html! {
        <li {class}>
            <div class="portrait"><Icon name={rival.code()} /><BallIcon {rival} /></div>
            <h3>{ text.lane.rival_name(rival) }</h3>
            <p>{ text.lane.rival_style(rival) }<small>{ text.lane.about_rival(rival) }</small></p>
            <div class="row">
                if ladder.has_met(rival) {
                    <Button
                        action="meet"
                        label={text.common.play}
                        spoken={text.lane.play_rival(rival)}
                        is_single=true
                        on_press={on_meet.reform(move |()| rival)}
                    />
                } else {
                    <small>{ text.lane.not_met }</small>
                }
                if ladder.has_beaten(rival) {
                    <Button
                        action="use-ball"
                        label={text.lane.use_ball}
                        spoken={format!("{}: {}", text.lane.use_ball, text.lane.rival_name(rival))}
                        is_pressed={is_in_use}
                        on_press={on_use_ball.reform(move |()| (!is_in_use).then_some(rival))}
                    />
                }
            </div>
        </li>
    }
}
