use std::rc::Rc;

use recreo::bowling::Card;
use yew::prelude::*;

use crate::components::Button;
use crate::components::hooks::{Text, use_text};
use crate::games::bowling::model::{Action, CardResult, Input, Scorer, Selection, Standing};

#[derive(Properties, PartialEq)]
pub struct PromptProps {
    pub scorer: Rc<Scorer>,
    pub standings: Vec<Standing>,
    pub selection: Option<Selection>,
    pub uses_deck: bool,
    pub on_input: Callback<Input>,
    pub on_use_deck: Callback<bool>,
    pub on_open_bowlers: Callback<()>,
}

/// The line above the keypad: whose ball it is, why a frame scores what it does, or who won.
#[component]
pub fn Prompt(props: &PromptProps) -> Html {
    let text = use_text();
    let (scorer, selection, on_input) = (&props.scorer, props.selection.as_ref(), &props.on_input);
    let is_correcting = selection.is_some_and(Selection::is_correcting);
    let up = scorer.turn().filter(|_| selection.is_none());
    let named = selection.map(|selection| selection.bowler).or(up).filter(|_| scorer.is_group());
    let uses_deck = props.uses_deck;
    html! {
        <div class={classes!("prompt", is_correcting.then_some("correcting"))}>
            <p role="status">
                <span class="unseen">{ last_ball(&text, scorer).filter(|_| selection.is_none()) }</span>
                if let Some((index, bowler)) = named.and_then(|id| scorer.bowler(id)) {
                    <span class="name">{ text.bowling.name(&bowler.name, index) }</span>
                }
                <span class="message">{ message(&text, props) }</span>
            </p>
            if is_correcting {
                <Button
                    action="cancel-correction"
                    label={text.common.cancel}
                    on_press={on_input.reform(|()| Input::Deselect)}
                />
            }
            if let Some(selection) = selection.filter(|_| !is_correcting) {
                <CorrectButtons selection={selection.clone()} {on_input} />
            }
            if let Some(bowler) = up.filter(|_| scorer.is_group()) {
                <Button
                    action="skip"
                    label={text.bowling.skip}
                    on_press={on_input.reform(move |()| Input::Act(Action::Skip(bowler)))}
                />
            }
            if selection.is_none() && up.is_none() {
                <Button
                    action="next-game"
                    class="primary"
                    label={text.bowling.next_game}
                    on_press={on_input.reform(|()| Input::Act(Action::NextGame))}
                />
            }
            if *scorer.card() == Card::default() {
                <Button
                    action="add-bowlers"
                    icon="people"
                    label={text.bowling.bowlers}
                    on_press={&props.on_open_bowlers}
                />
            }
            if is_correcting || up.is_some() {
                <Button
                    action="entry-mode"
                    icon={if uses_deck { "keys" } else { "pins" }}
                    spoken={if uses_deck { text.bowling.keypad } else { text.bowling.deck }}
                    on_press={props.on_use_deck.reform(move |()| !uses_deck)}
                />
            }
        </div>
    }
}

fn message(text: &Text, PromptProps { scorer, standings, selection, .. }: &PromptProps) -> String {
    let text = &text.bowling;
    let lane = scorer.next_rack(selection.as_ref()).map(|rack| rack.lane());
    match (selection, lane) {
        (Some(selection), Some(lane)) if selection.is_correcting() => {
            text.correcting(lane.frame() + 1, lane.ball() + 1)
        }
        (Some(Selection { game, frame, .. }), _) => text.frame_sum(game, &game.frames()[*frame]),
        (None, Some(lane)) => text.next_ball(lane.frame() + 1, lane.ball() + 1),
        (None, None) => match CardResult::of(scorer.card(), standings) {
            CardResult::Solo(total) => text.final_score(total),
            CardResult::Winner { index, score } => {
                text.winner(&text.name(&scorer.card().bowlers()[index].name, index), score)
            }
            CardResult::Tie(score) => text.tie(score),
        },
    }
}

/// For those who can't see the card fill in.
fn last_ball(text: &Text, scorer: &Scorer) -> Option<String> {
    let (_, game) = scorer.last_bowled()?;
    let mark = text.bowling.mark(game.throws().last()?.mark());
    Some(format!("{mark}, {}. ", text.bowling.running_total(game.total())))
}

#[derive(Properties, PartialEq)]
struct CorrectButtonsProps {
    selection: Selection,
    on_input: Callback<Input>,
}

/// A full-size button to correct each ball of the selected frame.
#[component]
fn CorrectButtons(CorrectButtonsProps { selection, on_input }: &CorrectButtonsProps) -> Html {
    let text = &use_text().language.bowling;
    let bowler = selection.bowler;
    let throws = selection.game.throws().iter().enumerate();
    html! {
        for (index, throw) in throws.filter(|(_, throw)| throw.lane.frame() == selection.frame) {
            <Button
                action="correct"
                class="editable"
                icon="pencil"
                label={throw.mark().to_string()}
                spoken={text.correct_ball(throw.lane.ball() + 1, &text.mark(throw.mark()))}
                on_press={on_input.reform(move |()| Input::Correct { bowler, index })}
            />
        }
    }
}
