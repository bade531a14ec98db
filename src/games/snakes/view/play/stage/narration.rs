use yew::prelude::*;

use super::result::OutcomeFigure;
use crate::components::hooks::use_text;
use crate::components::{LabelledFigure, Sentence, Value};
use crate::games::snakes::model::{Match, Miss, MoveStep};
use crate::games::snakes::view::play::story;
use crate::play::Turn;
use crate::play::view::SpeakerButton;

/// More than this would not fit.
const MOST_MOVES_TOLD: usize = 4;

#[derive(Properties, PartialEq)]
pub struct NarrationProps {
    pub turn: Turn<Match>,
    pub moves_to_tell: usize,
    /// What a player who is counting is told.
    pub prompt: Option<AttrValue>,
    /// The move on the screen, if its other die was the better.
    pub miss: Option<Miss>,
    /// Whether the result is shown here, as its card has been put away.
    pub holds_result: bool,
    /// A button that is wanted just now.
    pub children: Html,
}

/// The round, and the sentence that tells what the die did.
#[component]
pub fn Narration(props: &NarrationProps) -> Html {
    let (text, turn, game) = (use_text(), &props.turn, &props.turn.shown);
    let sentence = match (&props.prompt, turn.step) {
        (Some(prompt), _) => prompt.to_string(),
        (None, None) => story::last_moves(&text, game, props.moves_to_tell.min(MOST_MOVES_TOLD)),
        (None, Some(MoveStep::Tossed)) => story::who_starts(&text, game),
        (None, Some(_)) => String::new(),
    };
    let under_way = match turn.choice() {
        _ if !sentence.is_empty() => None,
        Some(dice) => story::choice(&text, game, dice),
        None => turn.rolled().map(|_| format!("{}…", text.snakes.throw(&turn.latest, game.moves().len()))),
    };
    html! {
        <div class="narration">
            <SpeakerButton />
            <div class="page">
                <LabelledFigure
                    name="round"
                    class={classes!("round", game.moves().is_empty().then_some("none"))}
                    label={text.snakes.round}
                    value={Value::whole(game.game().round())}
                />
                <p role="status">
                    <Sentence text={sentence} names={story::all_names(game)} />
                    if let Some(under_way) = under_way {
                        // A screen reader gets the whole sentence in a moment.
                        <span aria-hidden="true"><Sentence text={under_way} names={story::all_names(game)} /></span>
                    }
                    if let Some(miss) = props.miss {
                        { " " }<em>{ story::miss(&text, miss) }</em>
                    }
                    if props.holds_result {
                        { " " }<OutcomeFigure {game} />
                    } else if let Some(outcome) = story::outcome(&text, game) {
                        <span class="unseen">{ " " }{ outcome }</span>
                    }
                </p>
            </div>
            { props.children.clone() }
        </div>
    }
}
