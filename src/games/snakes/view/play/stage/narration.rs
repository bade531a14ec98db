use yew::prelude::*;

use crate::components::hooks::{use_speed, use_text};
use crate::components::{LabelledFigure, Sentence, Value};
use crate::games::snakes::model::{Match, MoveStep};
use crate::games::snakes::view::play::story;
use crate::play::Turn;
use crate::play::view::SpeakerButton;
use crate::state::settings::Speed;

/// More than this would not fit.
const MOST_MOVES_TOLD: usize = 4;

#[derive(Properties, PartialEq)]
pub struct NarrationProps {
    pub turn: Turn<Match>,
    /// What a player who is counting is told.
    pub prompt: Option<AttrValue>,
}

/// The round, and the sentence that tells what the die did.
#[component]
pub fn Narration(NarrationProps { turn, prompt }: &NarrationProps) -> Html {
    let (text, speed, game) = (use_text(), use_speed(), &turn.shown);
    // With no animation, the computer's moves pass too quickly to be read, so they are told together.
    let since_own_move =
        game.last_own_move().filter(|_| speed == Speed::Immediate).map(|own| game.moves().len() - own);
    let sentence = match (prompt, turn.step) {
        (Some(prompt), _) => prompt.to_string(),
        (None, None) => story::last_moves(&text, game, since_own_move.unwrap_or(1).min(MOST_MOVES_TOLD)),
        (None, Some(MoveStep::Tossed)) => story::who_starts(&text, game),
        (None, Some(_)) => String::new(),
    };
    let under_way = turn.rolled().filter(|_| sentence.is_empty());
    html! {
        <div class="narration">
            <LabelledFigure name="round" class="round" label={text.snakes.round} value={Value::whole(game.game().round())} />
            <p role="status">
                <Sentence text={sentence} names={story::all_names(game)} />
                if let Some(step) = under_way {
                    // A screen reader gets the whole sentence in a moment.
                    <span aria-hidden="true">
                        <Sentence
                            text={text.snakes.has_rolled(&text.snakes.name(game.setup(), step.seat), step.roll.face())}
                            names={story::all_names(game)}
                        />
                    </span>
                }
                if let Some(outcome) = story::outcome(&text, game) {
                    <span class="unseen">{ " " }{ outcome }</span>
                }
            </p>
            <SpeakerButton />
        </div>
    }
}
