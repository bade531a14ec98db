use recreo::snakes::{Board, Rules, RulesError, Solo};
use yew::prelude::*;

use super::board::EmptyBoard;
use super::board_presets::BoardPresets;
use super::jump_list::JumpList;
use super::rules_choices::EndingSelect;
use super::square_buttons::SquareButtons;
use crate::components::hooks::{
    Submission, use_navigator, use_setter, use_stable_callback, use_store, use_text,
};
use crate::components::{
    Button, Choice, CommitField, Figure, Page, RefusalAlert, Select, ShareButton, Value, use_confirm,
};
use crate::games::snakes::link::SnakesRoute;
use crate::games::snakes::model::{
    Action, BoardAction, BoardEdit, Match, OwnBoard, Refusal, RulesChoice, Setup, Tap,
};
use crate::state::link::Route;
use crate::state::simulation::SimulationParams;

/// Making a board by tapping its squares, or by typing its list.
#[component]
pub fn EditorPage() -> Html {
    let text = use_text();
    let (store, game) = (use_store::<OwnBoard>(None), use_store::<Match>(None));
    let (own_board, in_play) = (*store.state, RulesChoice::from(game.state.setup().rules));
    let board = own_board.0;
    let ending = use_state(|| OwnBoard::first_ending(in_play.ending));
    let set_ending = use_setter(&ending);
    let choice = RulesChoice { board, ending: *ending, ..in_play };
    let rules = *use_memo(choice, |choice| choice.rules());
    let mean_moves = use_memo(rules.ok(), |rules| rules.map(|rules| Solo::compute(&rules).mean_moves));

    let tapped = use_state(|| None);
    let start = tapped.filter(|&square| square <= board.goal());
    let on_edit =
        use_callback((store.send.clone(), tapped.setter(), *ending), |edit, (send, tapped, ending)| {
            tapped.set(None);
            send.emit(BoardAction { edit, ending: *ending });
        });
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
    let odds = rules.map(|rules| SnakesRoute::Odds(rules, SimulationParams::default()).link());
    let mut links = vec![(SnakesRoute::Game(None).link(), text.common.play)];
    links.extend(odds.map(|link| (link, text.common.odds)));
    html! {
        <Page title={text.snakes.editor} {links}>
            <div class="game editor">
                <div class="stage">
                    <div class="table-top">
                        <EmptyBoard {board} />
                        <SquareButtons {board} {start} {on_tap} />
                    </div>
                    <div class="standings">
                        <p role="status" class="hint">
                            { start.map_or(text.snakes.pick_start.into(), |from| text.snakes.pick_end(from)) }
                        </p>
                        <RefusalAlert<Refusal> refusal={store.refusal_of(is_tap)} />
                        <dl class="figures small">
                            <Figure
                                name="mean-moves"
                                label={text.snakes.mean_moves}
                                value={mean_moves.map_or(Value::Unknown, Value::Real)}
                            />
                        </dl>
                    </div>
                </div>
                <div class="side">
                    <div class="row">
                        <Select<u32>
                            name="size"
                            label={text.snakes.size}
                            choices={sides}
                            chosen={board.side()}
                            on_choose={on_edit.reform(BoardEdit::Resize)}
                        />
                        <EndingSelect
                            rules={choice}
                            on_change={set_ending.reform(|choice: RulesChoice| choice.ending)}
                        />
                    </div>
                    <CommitField
                        name="board"
                        label={text.snakes.listing}
                        value={board.listing()}
                        on_commit={on_edit.reform(BoardEdit::Type)}
                    />
                    <RefusalAlert<Refusal> refusal={store.refusal_of(|action| !is_tap(action))} />
                    <RefusalAlert<RulesError> refusal={rules.err()} />
                    <BoardPresets {own_board} in_play={in_play.board} on_edit={&on_edit} />
                    if let Ok(rules) = rules {
                        <BoardCommands
                            {rules}
                            would_lose_progress={game.would_lose_progress()}
                            on_submit={&game.submit}
                        />
                    }
                    <JumpList {board} />
                </div>
            </div>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct BoardCommandsProps {
    rules: Rules,
    would_lose_progress: bool,
    on_submit: Callback<Submission<Action>>,
}

/// Playing the board, and sharing it.
#[component]
fn BoardCommands(props: &BoardCommandsProps) -> Html {
    let (text, navigator, confirm) = (use_text(), use_navigator(), use_confirm());
    let open_game = move || navigator.visit(SnakesRoute::Game(None).link());
    let submission = Submission::new(Action::ChangeRules(props.rules), open_game);
    let warning = props.would_lose_progress.then_some(text.common.loses_game);
    let play =
        confirm.guard(text.snakes.play_board, warning, props.on_submit.reform(move |()| submission.clone()));
    let shared = Match::new(Setup::default().with_rules(props.rules));
    html! {
        <div class="row">
            <Button action="play-board" class="primary" label={text.snakes.play_board} on_press={play} />
            <ShareButton link={SnakesRoute::Game(Some(shared.into())).link()} />
        </div>
    }
}
