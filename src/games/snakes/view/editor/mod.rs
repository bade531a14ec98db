//! The board editor.

mod board_form;
mod board_presets;
mod use_editor;

use board_form::BoardForm;
use board_presets::BoardPresets;
use recreo::snakes::{Board, Solo};
use use_editor::{Editor, use_editor};
use yew::prelude::*;

use super::board::{Garden, Heads, SquareButtons};
use super::jump_list::JumpList;
use super::rules_choices::{DiceChoice, EndingSelect, HouseRuleChoice};
use super::tabs::tabs;
use crate::components::hooks::{
    Submission, use_navigator, use_selector, use_send, use_stable_callback, use_text,
};
use crate::components::{Button, Choice, Figure, Notice, Page, RefusalAlert, Select, Value};
use crate::games::snakes::link::RulesParams;
use crate::games::snakes::model::{BoardAction, BoardEdit, Match, Refusal, Tap};

#[derive(Properties, PartialEq)]
pub struct EditorPageProps {
    pub params: RulesParams,
}

/// Making a board by tapping its squares, or by typing its list.
#[component]
pub fn EditorPage(&EditorPageProps { params }: &EditorPageProps) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    let Editor { store, choice, choose } = use_editor(params);
    let in_play = use_selector(|store| *store.get::<Match>().setup().rules.board());
    let (own_board, board) = (store.state.board, choice.board);
    let rules = use_memo(choice, |choice| choice.rules());
    let playable = (*rules).clone().ok();
    let mean_moves = use_memo(playable, |rules| rules.map(|rules| Solo::compute(&rules).mean_moves));
    let mean_moves = mean_moves
        .map_or(Value::Unknown, |mean| Value::Real(mean).shown_as(text.with_more_digits().format.real(mean)));

    let tapped = use_state(|| None);
    let start = tapped.filter(|&square| square <= board.goal());
    let on_submit = use_stable_callback({
        let (submit, tapped) = (store.submit.clone(), tapped.setter());
        move |Submission { action: edit, on_accepted }| {
            tapped.set(None);
            submit.emit(Submission { action: BoardAction { edit, ending: choice.ending }, on_accepted });
        }
    });
    let on_edit = use_send(&on_submit);
    let on_tap = use_stable_callback({
        let on_edit = on_edit.clone();
        move |square| match own_board.tap(start, square) {
            Tap::StartAt(square) => tapped.set(square),
            Tap::Edit(edit) => on_edit.emit(edit),
        }
    });
    let is_tap =
        |action: &BoardAction| matches!(action.edit, BoardEdit::AddJump(_) | BoardEdit::RemoveJump(_));

    let sides: Vec<_> = Board::SIDES.map(|side| Choice::new(side, format!("{side}×{side}"))).collect();
    html! {
        <Page title={text.snakes.editor} tabs={tabs(&text, None, params, playable)}>
            <div class="editor">
                <div class="board-area">
                    <Garden {board}><Heads {board} /><SquareButtons {board} {start} {on_tap} /></Garden>
                </div>
                <div class="side">
                    <div class="hint">
                        <p role="status">
                            { start.map_or(text.snakes.pick_start.into(), |from| text.snakes.pick_end(from)) }
                        </p>
                        for (action, spoken, is_enabled, edit) in [
                            ("undo", text.common.undo, store.state.steps.can_undo(), BoardEdit::Undo),
                            ("redo", text.common.redo, store.state.steps.can_redo(), BoardEdit::Redo),
                        ] {
                            <Button
                                {action}
                                icon={action}
                                {spoken}
                                {is_enabled}
                                on_press={on_edit.reform(move |()| edit.clone())}
                            />
                        }
                    </div>
                    if let Some(own_page) = store.hidden_game.clone() {
                        <Notice message={text.snakes.linked_board}>
                            <a href={navigator.href(own_page)}>{ text.snakes.back_to_own_board }</a>
                        </Notice>
                    }
                    <RefusalAlert<Refusal> refusal={store.refusal_of(is_tap)} />
                    <div class="row">
                        <Select<u32>
                            name="size"
                            label={text.snakes.size}
                            choices={sides}
                            chosen={board.side()}
                            on_choose={on_edit.reform(BoardEdit::Resize)}
                        />
                        <EndingSelect rules={choice} on_change={&choose} />
                    </div>
                    <BoardForm {choice} {on_submit} />
                    // Below the buttons, so that they stay under the finger when it comes or goes.
                    <RefusalAlert<Refusal>
                        refusal={store.refusal_of(|action| !is_tap(action)).or((*rules).clone().err())}
                    />
                    <dl class="figures small">
                        <Figure name="mean-moves" label={text.snakes.mean_moves} value={mean_moves} />
                    </dl>
                    if choice.chooses_die {
                        <p class="about">{ text.snakes.assumes_best_die }</p>
                    }
                    <BoardPresets {own_board} {in_play} {on_edit} />
                    <DiceChoice rules={choice} on_change={&choose} />
                    <HouseRuleChoice rules={choice} on_change={choose} />
                    <JumpList {board} />
                </div>
            </div>
        </Page>
    }
}
