//! The page where the game is played.

mod new_game_dialog;
mod quick_starts;
mod side;
mod stage;
pub mod story;
mod use_match;
mod use_replay;

use new_game_dialog::NewGameDialog;
pub use side::ChancesToggle;
use side::{
    GameCommands, HowToPlay, MovesTable, Options, PlayOutButton, ReplayBar, TallyTools, Terms, TypedRolls,
};
use stage::{Controls, Stage};
use use_match::{MatchHandle, use_match};
use yew::prelude::*;

use crate::browser::document;
use crate::components::hooks::{Submission, use_text, use_value};
use crate::components::{Page, RefusalAlert};
use crate::games::snakes::link::GameLink;
use crate::games::snakes::model::{Action, Refusal};
use crate::play::view::LinkedGameNotice;

#[derive(Properties, PartialEq)]
pub struct GamePageProps {
    pub link: Option<GameLink>,
}

#[component]
pub fn GamePage(GamePageProps { link }: &GamePageProps) -> Html {
    let text = use_text();
    let (shows_new_game, show_new_game) = use_value(|| false);
    let MatchHandle {
        store,
        turn,
        replay,
        counting,
        skip,
        is_pausing,
        is_playing_out,
        play_out,
        button,
        press,
    } = use_match(link);
    let (latest, shown) = (&store.state, &turn.shown);

    let on_begun = use_callback(play_out.clone(), |(), play_out| {
        play_out.emit(false);
        document::scroll_to_top();
    });
    let play_again = use_callback((store.submit.clone(), on_begun.clone()), |(), (submit, on_begun)| {
        submit.emit(Submission { action: Action::PlayAgain, on_accepted: on_begun.clone() });
    });
    let on_start =
        use_callback((store.replace_saved.clone(), on_begun), |setup, (replace_saved, on_begun)| {
            replace_saved.emit(Action::Start(setup));
            on_begun.emit(());
        });
    let on_new_game = use_callback(show_new_game.clone(), |(), show| show.emit(true));
    let notices = html! {
        <>
            if let Some(own_page) = store.hidden_game.clone() {
                <LinkedGameNotice {own_page} />
            }
            // Nobody asked for a roll that another tab got in ahead of, so its refusal is not shown.
            <RefusalAlert<Refusal> refusal={store.refusal_of(|action| matches!(action, Action::Roll { .. }))} />
        </>
    };
    html! {
        <Page
            title={text.snakes.title}
            hides_title=true
            is_busy={skip.is_some() || is_pausing}
            on_skip={skip}
        >
            <div class="play">
                <Stage
                    turn={turn.clone()}
                    {counting}
                    pause={is_pausing.then_some(if is_playing_out { "short-pause" } else { "pause" })}
                    {notices}
                    on_play_again={&play_again}
                >
                    <Controls turn={turn.clone()} {button} on_press={press} {on_new_game} />
                </Stage>
                <div class="side">
                    <ReplayBar shown={replay.game.moves().len()} rolls={latest.moves().len()} on_seek={replay.seek} />
                    <Terms rules={latest.setup().rules} />
                    <GameCommands
                        game={latest}
                        is_linked={store.is_linked}
                        offers_restart={!shown.is_over()}
                        on_restart={play_again}
                    />
                    <Options setup={latest.setup().clone()} on_action={&store.send} />
                    <TypedRolls
                        game={latest}
                        {shown}
                        refusal={store.refusal_of(|action| matches!(action, Action::TypeRolls { .. } | Action::TakeBack))}
                        on_submit={&store.submit}
                    />
                    <HowToPlay rules={latest.setup().rules} />
                    <MovesTable game={shown} />
                    <TallyTools game={shown} on_action={&store.send} />
                    <PlayOutButton
                        is_enabled={!shown.is_over() && !replay.is_behind && !is_playing_out}
                        on_submit={&store.submit}
                        on_play_out={play_out}
                    />
                </div>
            </div>
            if shows_new_game {
                <NewGameDialog
                    setup={latest.setup().clone()}
                    {on_start}
                    on_close={show_new_game.reform(|()| false)}
                />
            }
        </Page>
    }
}
