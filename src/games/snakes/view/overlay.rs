use std::rc::Rc;

use recreo::snakes::Outcome;
use yew::prelude::*;

use super::token::TokenIcon;
use crate::components::hooks::use_text;
use crate::components::{Button, Icon, InlineFigure, Value};
use crate::games::snakes::model::{Match, Moment};

#[derive(Properties, PartialEq)]
pub struct OverlayProps {
    pub game: Rc<Match>,
    pub moment: Option<Moment>,
    pub on_rematch: Callback<()>,
}

/// What lies over the board: the coin at the start of a game, and the result at its end.
#[component]
pub fn Overlay(OverlayProps { game, moment, on_rematch }: &OverlayProps) -> Html {
    let starter = game.setup().players[game.game().first()].token;
    match (moment, game.game().outcome()) {
        (Some(Moment::Tossing), _) => html!(<div class="coin tossing"><Icon name="logo" /></div>),
        (Some(Moment::Tossed), _) => html!(<div class="coin"><TokenIcon token={starter} /></div>),
        (_, Some(outcome)) => html!(<GameResult {game} {outcome} {on_rematch} />),
        (_, None) => Html::default(),
    }
}

#[derive(Properties, PartialEq)]
struct GameResultProps {
    game: Rc<Match>,
    outcome: Outcome,
    on_rematch: Callback<()>,
}

#[component]
fn GameResult(&GameResultProps { ref game, outcome, ref on_rematch }: &GameResultProps) -> Html {
    let text = &use_text().language.snakes;
    let (picture, code) = match outcome {
        Outcome::Winner(seat) => {
            (html!(<TokenIcon token={game.setup().players[seat].token} />), (seat + 1).to_string())
        }
        Outcome::Tie => (html!(<Icon name="flag" />), "tie".into()),
    };
    let value = Value::custom(text.outcome(game.setup(), outcome), code);
    html! {
        <div class="result">
            { picture }
            <h2><InlineFigure name="result" {value} /></h2>
            <p class="about">
                { format!("{} {}: {}", text.well_played, text.rounds_played, game.game().round()) }
            </p>
            <Button action="restart" class="primary" label={text.rematch} on_press={on_rematch} />
        </div>
    }
}
