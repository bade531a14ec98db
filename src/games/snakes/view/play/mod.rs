//! The page where the game is played.

mod game_buttons;
mod link_notice;
mod more;
mod new_game_dialog;
mod quick_starts;
mod send_dialog;
mod stage;
pub mod story;
mod use_autoplay;
mod use_commands;
mod use_linked_match;
mod use_looking_back;
mod use_match;
mod use_replay;

use game_buttons::GameButtons;
use link_notice::LinkNotice;
pub use more::ChancesToggle;
use more::More;
use new_game_dialog::NewGameDialog;
use send_dialog::SendDialog;
use stage::{BoardArea, Controls, GameResult, Narration, NextMissButton, ReplayBar, Stage};
use use_commands::{OpenDialog, use_commands};
use use_looking_back::{LookingBack, use_looking_back};
use use_match::{MatchHandle, use_match};
use use_replay::Seek;
use yew::prelude::*;

use crate::components::hooks::{use_model, use_stable_callback, use_text};
use crate::components::{Button, Page, RefusalAlert};
use crate::games::snakes::link::GameLink;
use crate::games::snakes::model::{Action, Activity, MainButton, Match, Refusal};

#[derive(Properties, PartialEq)]
pub struct GamePageProps {
    pub link: Option<GameLink>,
}

#[component]
pub fn GamePage(GamePageProps { link }: &GamePageProps) -> Html {
    let (text, saved) = (use_text(), use_model::<Match>());
    let MatchHandle {
        store,
        turn,
        replay,
        counting,
        review,
        activity,
        moves_to_tell,
        is_pausing,
        skip,
        resume,
        roll,
        pick,
        play_out,
    } = use_match(link);
    let (latest, shown) = (&store.state, &turn.shown);
    let (moves, moves_shown) = (latest.moves().len(), replay.game.moves().len());
    let LookingBack { shows_replay, show_replay, hides_result, hide_result } =
        use_looking_back(moves > 0, latest.is_over(), replay.is_behind && !activity.is_catching_up);

    let commands = use_commands(&store, play_out.clone());
    let end_replay = replay.seek.reform(move |()| Seek::Jump(moves));
    let on_toggle_replay = use_stable_callback({
        let (end_replay, is_behind) = (end_replay.clone(), replay.is_behind);
        move |is_open: bool| {
            if is_behind && !is_open {
                end_replay.emit(());
            }
            show_replay.emit(is_open);
        }
    });

    let button = MainButton::of(&turn, Activity { hides_result, ..activity });
    let main_action = match button {
        MainButton::Roll => Some(roll.clone()),
        MainButton::Skip => skip.clone(),
        MainButton::Wait | MainButton::AskToPick => None,
        MainButton::HelpCount => counting.as_ref().map(|counting| counting.help.clone()),
        MainButton::MoveToken => resume,
        MainButton::SendTurn => Some(commands.send_turn.clone()),
        MainButton::EndReplay => Some(end_replay),
        MainButton::Stop => Some(play_out.reform(|()| false)),
        MainButton::ShowBoard | MainButton::ShowResult => Some(hide_result.reform(move |()| !hides_result)),
    };
    let on_press = use_stable_callback(move |()| main_action.iter().for_each(|action| action.emit(())));
    let on_pick = (button.awaits_person() && latest.pending().is_some()).then_some(pick);

    let misses = (*review).as_ref().map(|review| review.misses.clone()).unwrap_or_default();
    let is_reviewing = shows_replay && turn.step.is_none() && shown.pending().is_none();
    let miss = misses.iter().copied().find(|miss| is_reviewing && miss.number == moves_shown);
    let next_miss = html!(<NextMissButton misses={misses.clone()} {moves_shown} on_seek={&replay.seek} />);
    let own_players = link.as_ref().and_then(|link| link.for_own_players(&saved));
    let notices = html! {
        <>
            <LinkNotice
                game={latest}
                own_page={store.hidden_game.clone()}
                own_players={own_players.clone()}
                on_start={&commands.start}
            />
            // Nobody asked for a roll that another tab got in ahead of, so its refusal is not shown.
            <RefusalAlert<Refusal> refusal={store.refusal_of(|action| matches!(action, Action::Roll { .. }))} />
        </>
    };
    // Each of these is on the page once: on the stage when it is wanted, and otherwise behind "More".
    let (shows_result, is_fresh) = (button == MainButton::ShowBoard, !latest.has_begun());
    let game_buttons = html! {
        <GameButtons
            game={latest}
            is_linked={store.is_linked}
            on_restart={commands.restart}
            on_new_game={(!is_fresh).then(|| commands.new_game.clone())}
            on_send={(button != MainButton::SendTurn && latest.can_send_turn()).then_some(commands.send_turn)}
        />
    };
    let typed_refusal =
        store.refusal_of(|action| matches!(action, Action::TypeRolls { .. } | Action::TakeBack));
    html! {
        <Page title={text.snakes.title} hides_title=true is_busy={skip.is_some() || is_pausing} on_skip={skip}>
            <Stage
                game={shown}
                pause={is_pausing.then_some(if activity.is_playing_out { "short-pause" } else { "pause" })}
                {notices}
            >
                <BoardArea turn={turn.clone()} counting={counting.clone()} on_pick={on_pick.clone()} {miss}>
                    if shows_result {
                        <GameResult
                            game={shown}
                            {review}
                            on_close={hide_result.reform(|()| true)}
                            next_miss={next_miss.clone()}
                        >
                            { game_buttons.clone() }
                        </GameResult>
                    }
                </BoardArea>
                <Narration
                    turn={turn.clone()}
                    {moves_to_tell}
                    prompt={counting.map(|counting| counting.sentence)}
                    {miss}
                    holds_result={button == MainButton::ShowResult}
                >
                    if is_fresh {
                        <Button
                            action="new-game"
                            class="tool"
                            icon="people"
                            label={text.common.new_game}
                            on_press={commands.new_game}
                        />
                    } else if shows_replay && !shows_result {
                        { next_miss }
                    }
                </Narration>
                <ReplayBar
                    {moves_shown}
                    {moves}
                    {misses}
                    is_open={shows_replay}
                    on_toggle={on_toggle_replay}
                    on_seek={&replay.seek}
                />
                <Controls turn={turn.clone()} {button} {on_press} on_roll={roll} {on_pick} {miss} />
            </Stage>
            <More
                game={latest}
                {shown}
                {moves_shown}
                is_linked={store.is_linked}
                can_play_out={!shown.is_over() && !replay.is_behind && !activity.is_playing_out}
                {typed_refusal}
                on_submit={&store.submit}
                on_play_out={play_out}
            >
                if !shows_result {
                    { game_buttons }
                }
            </More>
            if commands.dialog == Some(OpenDialog::NewGame) {
                <NewGameDialog
                    setup={own_players.unwrap_or_else(|| latest.setup().clone())}
                    on_start={commands.start}
                    on_close={commands.close_dialog}
                />
            } else if commands.dialog == Some(OpenDialog::SendTurn) {
                <SendDialog game={latest} on_close={commands.close_dialog} />
            }
        </Page>
    }
}
