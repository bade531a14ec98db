//! The die, and the sentence that tells what it did.

use std::rc::Rc;

use recreo::snakes::Roll;
use yew::prelude::*;

use crate::components::Icon;
use crate::components::hooks::{Text, use_speed, use_text};
use crate::games::snakes::model::{Match, Moment};
use crate::state::settings::Speed;

#[derive(Properties, PartialEq)]
pub struct NarrationProps {
    pub game: Rc<Match>,
    pub moment: Option<Moment>,
    pub die: Option<Roll>,
}

#[component]
pub fn Narration(&NarrationProps { ref game, moment, die }: &NarrationProps) -> Html {
    let (text, speed) = (use_text(), use_speed());
    // With no animation, the computer's moves pass too quickly to be read, so they are told together.
    let moves_to_tell = if speed == Speed::Immediate { 1 + game.last_computer_moves() } else { 1 };
    let story = match moment {
        None => tell_last_moves(&text, game, moves_to_tell),
        Some(Moment::Tossed) => tell_who_starts(&text, game),
        Some(_) => String::new(),
    };
    html! {
        <div class="narration">
            <Die roll={die} is_tumbling={moment == Some(Moment::Tumbling)} />
            <p role="status">
                { story }
                if let Some(outcome) = game.game().outcome() {
                    <span class="unseen">{ " " }{ text.snakes.outcome(game.setup(), outcome) }</span>
                }
            </p>
        </div>
    }
}

fn tell_who_starts(text: &Text, game: &Match) -> String {
    match game.first() {
        Some(seat) => text.snakes.starts(&text.snakes.name(game.setup(), seat)),
        None if game.setup().players.len() == 2 => text.snakes.toss_pending.into(),
        None => text.snakes.draw_pending.into(),
    }
}

fn tell_last_moves(text: &Text, game: &Match, count: usize) -> String {
    let (setup, first_told) = (game.setup(), game.moves().len().saturating_sub(count));
    let mut sentences = Vec::from_iter((first_told == 0).then(|| tell_who_starts(text, game)));
    sentences.extend(game.moves()[first_told..].iter().map(|step| text.snakes.tell(setup, step)));
    if game.game().is_last_round() && !game.is_over() {
        let seats = game.game().yet_to_roll();
        let names = text.format.list(seats.iter().map(|&seat| text.snakes.name(setup, seat)));
        sentences.push(text.snakes.still_to_roll(seats.len(), &names));
    }
    sentences.join(" ")
}

#[derive(Properties, PartialEq)]
struct DieProps {
    roll: Option<Roll>,
    is_tumbling: bool,
}

#[component]
fn Die(&DieProps { roll, is_tumbling }: &DieProps) -> Html {
    let text = use_text();
    let face = roll.map(Roll::face);
    html! {
        <span
            class={classes!("die", is_tumbling.then_some("tumbling"))}
            data-field="die"
            data-value={face.map(|face| face.to_string())}
        >
            <Icon name={format!("die-{}", face.unwrap_or(0))} />
            <span class="unseen">{ face.map(|face| format!("{} {face}", text.snakes.die)) }</span>
        </span>
    }
}
