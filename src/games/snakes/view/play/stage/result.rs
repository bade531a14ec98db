use std::rc::Rc;

use recreo::snakes::Outcome;
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Button, Confetti, Sentence};
use crate::games::snakes::model::{Match, Review};
use crate::games::snakes::view::play::story;
use crate::games::snakes::view::token::TokenIcon;

#[derive(Properties, PartialEq)]
pub struct GameResultProps {
    pub game: Rc<Match>,
    pub review: Rc<Option<Review>>,
    /// The button that leads to the first pick of a worse die.
    pub next_miss: Html,
    pub on_close: Callback<()>,
    /// The buttons.
    pub children: Html,
}

/// The card that lies over the board at the end.
#[component]
pub fn GameResult(GameResultProps { game, review, next_miss, on_close, children }: &GameResultProps) -> Html {
    let (text, setup) = (use_text(), game.setup());
    html! {
        <>
            <div class="result">
                <Button action="hide-result" icon="close" spoken={text.common.close} on_press={on_close} />
                <div class="podium">
                    for seat in game.game().winners() {
                        <TokenIcon token={setup.players[seat].token} is_crowned=true />
                    }
                </div>
                <h2><OutcomeFigure {game} /></h2>
                <p class="about">
                    { format!("{} {}: {}", text.snakes.well_played, text.snakes.rounds_played, game.game().round()) }
                </p>
                if let Some(Review { scores, .. }) = &**review {
                    <div class="picks">
                        <h3>{ text.snakes.best_picks }</h3>
                        <ul>
                            for (seat, &(best, picks)) in scores.iter().enumerate() {
                                <li>
                                    <TokenIcon token={setup.players[seat].token} />
                                    <span class="unseen">{ text.snakes.name(setup, seat) }{ " " }</span>
                                    <span data-field="best-picks" data-value={format!("{best}/{picks}")}>
                                        { text.snakes.so_many_of(best, picks) }
                                    </span>
                                </li>
                            }
                        </ul>
                        { next_miss.clone() }
                    </div>
                }
                { children.clone() }
            </div>
            <Confetti />
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct OutcomeFigureProps {
    pub game: Rc<Match>,
}

/// Who has won or tied.
#[component]
pub fn OutcomeFigure(OutcomeFigureProps { game }: &OutcomeFigureProps) -> Html {
    let text = use_text();
    let code = game.game().outcome().map(|outcome| match outcome {
        Outcome::Winner(seat) => (seat + 1).to_string(),
        Outcome::Tie => "tie".into(),
    });
    html! {
        <b data-field="result" data-value={code}>
            <Sentence text={story::outcome(&text, game).unwrap_or_default()} names={story::all_names(game)} />
        </b>
    }
}
