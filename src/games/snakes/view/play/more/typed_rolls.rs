use std::rc::Rc;

use yew::prelude::*;

use crate::components::hooks::{Submission, use_text, use_value};
use crate::components::{Button, Choice, Fold, RefusalAlert, Select, TextField};
use crate::games::snakes::model::{Action, Match, Refusal};

#[derive(Properties, PartialEq)]
pub struct TypedRollsProps {
    pub game: Rc<Match>,
    /// The same game, as far as it has been shown.
    pub shown: Rc<Match>,
    /// How many of its moves the replay shows.
    pub moves_shown: usize,
    pub refusal: Option<Refusal>,
    pub on_submit: Callback<Submission<Action>>,
}

/// Rolls that are typed instead of drawn: from a real die, or from a student's program.
#[component]
pub fn TypedRolls(props: &TypedRollsProps) -> Html {
    let text = &use_text().language.snakes;
    let (typed, set_typed) = use_value(String::new);
    let (chosen, choose) = use_value(|| 0);
    let (setup, typed_move) = (props.game.setup(), props.game.last_typed_move());
    let seats = 0..setup.players.len();
    let starter = if seats.contains(&chosen) { chosen } else { 0 };
    let submission = Submission {
        action: Action::TypeRolls { starter, text: typed.clone(), seen: props.moves_shown },
        on_accepted: set_typed.reform(|()| String::new()),
    };
    let play = props.on_submit.reform(move |()| submission.clone());
    let choices: Vec<_> = seats.map(|seat| Choice::new(seat, text.name(setup, seat))).collect();
    html! {
        <Fold title={text.type_rolls}>
            if props.game.first().is_none() {
                <Select<usize> name="starter" label={text.who_starts} {choices} chosen={starter} on_choose={choose} />
            }
            <TextField
                name="rolls"
                label={if setup.rules.has_choice_of_die() { text.rolls_in_twos } else { text.rolls }}
                value={typed}
                is_numeric=true
                on_input={set_typed}
                on_enter={&play}
            />
            <RefusalAlert<Refusal> refusal={props.refusal.clone()} />
            <div class="row">
                <Button
                    action="play-rolls"
                    label={text.play_rolls}
                    is_enabled={!props.shown.is_over()}
                    on_press={&play}
                />
                <Button
                    action="take-back"
                    icon="undo"
                    label={text.take_back}
                    is_enabled={typed_move.is_some() && props.moves_shown == props.game.moves().len()}
                    on_press={props.on_submit.reform(|()| Action::TakeBack.into())}
                />
            </div>
            // The stage and its sentence may be out of sight from here.
            if let Some(index) = typed_move.filter(|&index| index < props.shown.moves().len()) {
                <p class="about">{ text.tell(&props.shown, index) }</p>
            }
        </Fold>
    }
}
