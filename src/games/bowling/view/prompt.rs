use std::rc::Rc;

use yew::prelude::*;

use super::wording;
use crate::components::hooks::{Text, use_text};
use crate::components::{Button, Sentence};
use crate::games::bowling::model::{Action, Focus, Input, Scorer, Selection};

#[derive(Properties, PartialEq)]
pub struct PromptProps {
    pub scorer: Rc<Scorer>,
    pub focus: Focus,
    pub uses_deck: bool,
    pub on_input: Callback<Input>,
    pub on_use_deck: Callback<bool>,
    pub on_open_bowlers: Callback<()>,
}

/// The line above the keypad: whose ball it is, why a frame scores what it does, or who won.
#[component]
pub fn Prompt(props: &PromptProps) -> Html {
    let text = use_text();
    let &PromptProps { ref scorer, ref focus, uses_deck, ref on_input, .. } = props;
    let (card, selection) = (scorer.card(), focus.selection.as_ref());
    let is_correcting = selection.is_some_and(Selection::is_correcting);
    let up = focus.up(scorer).map(|line| line.id).filter(|_| selection.is_none());
    let named = selection.map(|selection| selection.bowler).or(up).filter(|_| card.is_group());
    let shows_result = selection.is_none() && up.is_none();
    html! {
        <div class={classes!("prompt", selection.map(|_| "selecting"), shows_result.then_some("decided"))}>
            <p role="status">
                <span class="unseen">{ last_ball(&text, scorer).filter(|_| selection.is_none()) }</span>
                if let Some((index, line)) = named.and_then(|id| card.line(id)) {
                    <span class="name">{ text.bowling.name(line.name(), index) }</span>
                }
                <span class="message">
                    <Sentence
                        text={message(&text, scorer, focus).unwrap_or_default()}
                        names={wording::all_names(card)}
                    />
                </span>
            </p>
            if let Some(selection) = selection.filter(|_| !is_correcting) {
                <CorrectButtons selection={selection.clone()} {on_input} />
            }
            if let Some(bowler) = up.filter(|_| card.is_group()) {
                <Button
                    action="skip"
                    label={text.bowling.skip}
                    is_single=true
                    on_press={on_input.reform(move |()| Input::Act(Action::Skip(bowler)))}
                />
            }
            if shows_result {
                <Button
                    action="next-game"
                    class="primary"
                    label={text.common.play_again}
                    on_press={on_input.reform(|()| Input::Act(Action::NextGame))}
                />
            }
            if card.is_fresh() {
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
            if selection.is_some() {
                <Button
                    action="cancel-correction"
                    icon="close"
                    spoken={if is_correcting { text.common.cancel } else { text.common.close }}
                    on_press={on_input.reform(|()| Input::Deselect)}
                />
            }
        </div>
    }
}

fn message(text: &Text, scorer: &Scorer, focus: &Focus) -> Option<String> {
    let bowling = &text.bowling;
    Some(match (&focus.selection, focus.rack(scorer).map(|rack| rack.lane())) {
        (Some(selection), Some(lane)) if selection.is_correcting() => {
            bowling.correcting(lane.frame() + 1, lane.ball() + 1)
        }
        (Some(Selection { game, frame, .. }), _) => bowling.explain_frame(game, *frame),
        (None, Some(lane)) => wording::next_ball(text, lane),
        (None, None) => wording::result(text, scorer.card())?,
    })
}

/// For those who can't see the card fill in.
fn last_ball(text: &Text, scorer: &Scorer) -> Option<String> {
    let game = scorer.last_bowled()?.game();
    let mark = text.bowling.mark(game.throws().last()?.mark());
    Some(format!("{mark}, {}. ", text.bowling.running_total(game.total())))
}

#[derive(Properties, PartialEq)]
struct CorrectButtonsProps {
    selection: Selection,
    on_input: Callback<Input>,
}

/// A button to correct each ball of the selected frame.
#[component]
fn CorrectButtons(CorrectButtonsProps { selection, on_input }: &CorrectButtonsProps) -> Html {
    let text = &use_text().language.bowling;
    let throws = selection.game.throws().iter().enumerate();
    html! {
        for (index, throw) in throws.filter(|(_, throw)| throw.lane.frame() == selection.frame) {
            <Button
                action="correct"
                class="editable"
                icon="pencil"
                label={throw.mark().to_string()}
                spoken={text.correct_ball(throw.lane.ball() + 1, &text.mark(throw.mark()))}
                on_press={on_input.reform(move |()| Input::Correct(index))}
            />
        }
    }
}
