use std::rc::Rc;

use recreo::snakes::Outcome;
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Button, Confetti, Icon, Sentence};
use crate::games::snakes::model::{Match, MoveStep};
use crate::games::snakes::view::play::story;
use crate::games::snakes::view::token::TokenIcon;

#[derive(Properties, PartialEq)]
pub struct OverlayProps {
    pub game: Rc<Match>,
    pub step: Option<MoveStep>,
    pub on_play_again: Callback<()>,
}

/// What lies over the board: the coin at the start of a game, and the result at its end.
#[component]
pub fn Overlay(OverlayProps { game, step, on_play_again }: &OverlayProps) -> Html {
    let starter = game.setup().players[game.game().first()].token;
    match (step, game.game().outcome()) {
        (Some(MoveStep::Tossing), _) => html!(<div class="coin tossing"><Icon name="logo" /></div>),
        (Some(MoveStep::Tossed), _) => html!(<div class="coin"><TokenIcon token={starter} /></div>),
        (_, Some(outcome)) => html!(<><GameResult {game} {outcome} {on_play_again} /><Confetti /></>),
        (_, None) => Html::default(),
    }
}

#[derive(Properties, PartialEq)]
struct GameResultProps {
    game: Rc<Match>,
    outcome: Outcome,
    on_play_again: Callback<()>,
}

#[component]
fn GameResult(&GameResultProps { ref game, outcome, ref on_play_again }: &GameResultProps) -> Html {
    let text = use_text();
    let code = match outcome {
        Outcome::Winner(seat) => (seat + 1).to_string(),
        Outcome::Tie => "tie".into(),
    };
    html! {
        <div class="result">
            <div class="podium">
                for seat in game.game().winners() {
                    <TokenIcon token={game.setup().players[seat].token} is_crowned=true />
                }
            </div>
            <h2 data-field="result" data-value={code}>
                <Sentence text={story::outcome(&text, game).unwrap_or_default()} names={story::all_names(game)} />
            </h2>
            <p class="about">
                { text.snakes.well_played }<br />{ format!("{}: {}", text.snakes.rounds_played, game.game().round()) }
            </p>
            <Button action="restart" class="primary" label={text.common.play_again} on_press={on_play_again} />
        </div>
    }
}
