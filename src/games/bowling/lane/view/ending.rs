use yew::prelude::*;

use super::challenge_button::ChallengeButton;
use super::drawing::BallIcon;
use super::rivals::RivalOffer;
use super::wording;
use crate::components::hooks::use_text;
use crate::components::{Button, Confetti, Sentence};
use crate::games::bowling::card::view::wording::all_names;
use crate::games::bowling::lane::{Action, LaneGame};

#[derive(Properties, PartialEq)]
pub struct EndingProps {
    pub game: LaneGame,
    /// The best of the lane's other games.
    pub best: Option<u16>,
    pub on_action: Callback<Action>,
}

/// Who won, what that has won them, and the ways to another game.
#[component]
pub fn Ending(&EndingProps { ref game, best, ref on_action }: &EndingProps) -> Html {
    let (text, won, is_new_best) = (use_text(), game.ladder.won_on(game.card.card().id), game.beats(best));
    // Against the next rival, "Play again" is that offer already.
    let next = game.rival_to_offer().filter(|&next| game.line_up().strongest_rival() != Some(next));
    let result = wording::result(&text, game).unwrap_or_default();
    html! {
        <>
            <div class="result">
                <h2><Sentence text={result} names={all_names(&game.scoreboard())} /></h2>
                if is_new_best {
                    <p class="new-best">{ text.lane.new_best }</p>
                }
                if let Some(rival) = won {
                    <p class="prize"><BallIcon {rival} />{ wording::prize(&text, game) }</p>
                }
                if let Some(rival) = next {
                    <RivalOffer class="primary" {rival} on_meet={on_action.reform(Action::Meet)} />
                }
                <div class="row">
                    <Button
                        action="restart"
                        class={classes!(next.is_none().then_some("primary"))}
                        label={text.common.play_again}
                        on_press={on_action.reform(|()| Action::Restart)}
                    />
                    if let Some(challenge) = game.as_challenge() {
                        <ChallengeButton {challenge} oil={game.oil()} />
                    }
                </div>
            </div>
            if is_new_best || won.is_some() {
                <Confetti />
            }
        </>
    }
}
