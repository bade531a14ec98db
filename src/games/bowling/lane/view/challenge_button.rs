use recreo::lane::Oil;
use yew::prelude::*;

use crate::components::hooks::{use_text, use_value};
use crate::components::{Button, RefusalAlert, ShareDialog, TextField};
use crate::games::bowling::card::text::read_bowler_name;
use crate::games::bowling::card::{Challenge, Refusal};
use crate::games::bowling::lane::LaneStart;
use crate::games::bowling::link::BowlingRoute;
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct ChallengeButtonProps {
    pub challenge: Challenge,
    pub oil: Oil,
}

/// Shares a finished game as a link, under any name that is typed for it.
#[component]
pub fn ChallengeButton(&ChallengeButtonProps { ref challenge, oil }: &ChallengeButtonProps) -> Html {
    let text = &use_text().language.lane;
    let (is_open, set_open) = use_value(|| false);
    let (typed, on_input) = use_value(|| challenge.name().as_str().to_owned());
    let name = read_bowler_name(&typed);
    let signed = name.clone().map_or_else(|_| challenge.clone(), |name| challenge.signed(name));
    let link = BowlingRoute::Lane(Some(LaneStart::Challenge(signed, oil))).link();
    html! {
        <>
            <Button action="share" icon="share" label={text.challenge} on_press={set_open.reform(|()| true)} />
            if is_open {
                <ShareDialog
                    {link}
                    message={text.challenge_message(challenge.game().total())}
                    on_close={set_open.reform(|()| false)}
                >
                    <p>{ text.challenge_about }</p>
                    <TextField name="name" label={text.your_name} value={typed} {on_input} />
                    <RefusalAlert<Refusal> refusal={name.err()} />
                </ShareDialog>
            }
        </>
    }
}
