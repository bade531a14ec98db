//! The page where the game is played.

mod chances;
mod controls;
mod counting;
mod die;
mod game_commands;
mod moves_table;
mod narration;
mod new_game_dialog;
mod options;
mod overlay;
mod players;
mod quick_starts;
mod replay_bar;
mod stage;
pub mod story;
mod typed_rolls;
mod use_autoplay;
mod use_match;
mod use_reader;
mod use_replay;
mod use_scene;
mod use_table;

use controls::Controls;
use game_commands::{GameCommands, PlayOutButton, TallyTools};
use moves_table::MovesTable;
use new_game_dialog::NewGameDialog;
use options::{HowToPlay, Options, Terms};
use replay_bar::ReplayBar;
use stage::Stage;
use typed_rolls::TypedRolls;
use use_match::{MatchHandle, use_match};
use use_table::{Table, use_table};
use yew::prelude::*;

use crate::browser::document;
use crate::components::hooks::{Submission, use_setter, use_text};
use crate::components::{LinkedGameNotice, Page, RefusalAlert, use_confirm};
use crate::games::snakes::link::GameLink;
use crate::games::snakes::model::{Action, Refusal};

#[derive(Properties, PartialEq)]
pub struct GamePageProps {
    pub link: Option<GameLink>,
}

#[component]
pub fn GamePage(GamePageProps { link }: &GamePageProps) -> Html {
    let (text, confirm) = (use_text(), use_confirm());
    let MatchHandle { store, saved, start } = use_match(link);
    let shows_new_game = use_state(|| false);
    let show_new_game = use_setter(&shows_new_game);
    let Table { scene, replay, autoplay, counting, skip, purpose, press } =
        use_table(&store, *shows_new_game || confirm.is_asking);
    let (latest, shown) = (&store.state, &scene.shown);

    let on_begun = use_callback(autoplay.stop.clone(), |(), stop| {
        stop.emit(());
        document::scroll_to_top();
    });
    let play_again = use_callback((store.submit.clone(), on_begun.clone()), |(), (submit, on_begun)| {
        submit.emit(Submission { action: Action::PlayAgain, on_accepted: on_begun.clone() });
    });
    let on_start = use_callback((start, on_begun), |setup, (start, on_begun)| {
        start.emit(setup);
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
            is_busy={skip.is_some() || autoplay.pause.is_some()}
            on_skip={skip}
        >
            <div class="play">
                <Stage
                    scene={scene.clone()}
                    {counting}
                    pause={autoplay.pause}
                    {notices}
                    on_play_again={&play_again}
                >
                    <Controls scene={scene.clone()} {purpose} on_press={press} {on_new_game} />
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
                        is_enabled={!shown.is_over() && !replay.is_behind && !autoplay.is_playing_out}
                        on_submit={&store.submit}
                        on_play_out={&autoplay.play_out}
                    />
                </div>
            </div>
            if *shows_new_game {
                <NewGameDialog
                    setup={latest.setup().clone()}
                    {saved}
                    {on_start}
                    on_close={show_new_game.reform(|()| false)}
                />
            }
        </Page>
    }
}
