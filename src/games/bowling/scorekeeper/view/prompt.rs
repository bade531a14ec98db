use std::rc::Rc;

use yew::prelude::*;

use crate::components::hooks::{Text, use_text};
use crate::components::{Button, Sentence};
use crate::games::bowling::card::Selection;
use crate::games::bowling::card::view::wording;
use crate::games::bowling::scorekeeper::{Action, Focus, Input, Scoring};

#[derive(Properties, PartialEq)]
pub struct PromptProps {
    pub scoring: Rc<Scoring>,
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
    let &PromptProps { ref scoring, ref focus, uses_deck, ref on_input, .. } = props;
    let (card, selection) = (&scoring.card, focus.selection.as_ref());
    let is_correcting = selection.is_some_and(Selection::is_correcting);
    let up = focus.up(scoring).map(|line| line.bowler).filter(|_| selection.is_none());
    let named = selection.map(|selection| selection.bowler).or(up).filter(|_| card.card().is_group());
    let shows_result = selection.is_none() && up.is_none();
    html! {
        <div class={classes!("prompt", selection.map(|_| "selecting"), shows_result.then_some("decided"))}>
            <p role="status">
                <span class="unseen">{ last_ball(&text, scoring).filter(|_| selection.is_none()) }</span>
                if let Some(bowler) = named {
                    <span class="name">{ wording::name(&text, card, bowler) }</span>
                }
                <span class="message">
                    <Sentence
                        text={message(&text, scoring, focus).unwrap_or_default()}
                        names={wording::all_names(card)}
                    />
                </span>
            </p>
            if let Some(selection) = selection.filter(|_| !is_correcting) {
                <CorrectButtons selection={selection.clone()} {on_input} />
            }
            if let Some((index, mark)) = selection.and_then(Selection::ball_to_keep) {
                <Button
                    action="keep-ball"
                    label={text.bowling.keep_ball(&mark.to_string())}
                    on_press={on_input.reform(move |()| Input::Correct(index + 1))}
                />
            }
            if let Some(bowler) = up.filter(|_| card.card().is_group()) {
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
                    label={if uses_deck { text.bowling.keys_button } else { text.bowling.deck_button }}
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

fn message(text: &Text, scoring: &Scoring, focus: &Focus) -> Option<String> {
    let bowling = &text.bowling;
    Some(match (&focus.selection, focus.rack(scoring).map(|rack| rack.lane())) {
        (Some(selection), Some(lane)) if selection.is_correcting() => {
            bowling.correcting(lane.frame() + 1, lane.ball() + 1)
        }
        (Some(Selection { game, frame, .. }), _) => bowling.explain_frame(game, *frame),
        (None, Some(lane)) => wording::next_ball(text, lane),
        (None, None) => wording::result(text, &scoring.card)?,
    })
}

/// For those who can't see the card fill in.
fn last_ball(text: &Text, scoring: &Scoring) -> Option<String> {
    let game = scoring.card.card().line(scoring.last_ball?)?.entry.game()?;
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
