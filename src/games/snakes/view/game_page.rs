use std::rc::Rc;

use yew::prelude::*;

use super::board::GameBoard;
use super::chances::Chances;
use super::game_commands::{GameCommands, PlayOutButton};
use super::jump_list::JumpList;
use super::moves_table::MovesTable;
use super::narration::Narration;
use super::new_game_dialog::NewGameDialog;
use super::overlay::Overlay;
use super::players::{Players, RoundLine};
use super::roll_button::RollButton;
use super::typed_rolls::TypedRolls;
use super::use_autoplay::{draw, use_autoplay};
use super::use_scene::use_scene;
use crate::browser::tab;
use crate::components::hooks::{
    LinkedGame, Submission, use_model, use_setter, use_stable_callback, use_store, use_text,
};
use crate::components::{Fold, LinkedGameNotice, Page, Paragraphs, RefusalAlert, Toggle, use_confirm};
use crate::games::snakes::link::SnakesRoute;
use crate::games::snakes::model::{Action, Match, OwnBoard, Refusal};
use crate::state::link::Route;
use crate::state::settings::{self, Settings};
use crate::state::simulation::SimulationParams;

#[derive(Properties, PartialEq)]
pub struct GamePageProps {
    /// A link's game.
    pub linked: Option<Rc<Match>>,
}

#[component]
pub fn GamePage(GamePageProps { linked }: &GamePageProps) -> Html {
    let (text, confirm) = (use_text(), use_confirm());
    let (settings, own_board) = (use_store::<Settings>(None), use_model::<OwnBoard>());
    let store = use_store(linked.clone().map(|state| LinkedGame {
        state,
        own_page: SnakesRoute::Game(None).link(),
        warning: text.common.loses_game,
    }));
    let (scene, skip) = use_scene(&store.state);
    let shows_new_game = use_state(|| false);
    let show_new_game = use_setter(&shows_new_game);
    let autoplay = use_autoplay(&store, skip.is_some() || *shows_new_game || confirm.is_asking);
    let (shown, rules) = (&scene.shown, store.state.setup().rules);

    // While a move is being shown, a click only skips to its end.
    let roll = use_stable_callback({
        let (latest, skip, send) = (store.state.clone(), skip.clone(), store.send.clone());
        move |()| match &skip {
            Some(skip) => skip.emit(()),
            None => {
                tab::become_active();
                let (starter, roll) = draw(&latest);
                send.emit(Action::Roll { starter, roll });
            }
        }
    });
    let begin = use_callback((store.submit.clone(), autoplay.stop.clone()), |action, (submit, stop)| {
        submit.emit(Submission { action, on_accepted: stop.clone() });
    });
    let rematch = use_callback(begin.clone(), |(), begin| begin.emit(Action::Rematch));
    // Nobody asked for a roll that another tab got in ahead of, so its refusal is not shown.
    let refusal = store.refusal_of(|action| matches!(action, Action::Roll { .. }));

    let links = vec![(SnakesRoute::Odds(rules, SimulationParams::default()).link(), text.common.odds)];
    html! {
        <Page
            title={text.snakes.title}
            {links}
            is_busy={skip.is_some() || autoplay.is_due}
            on_skip={skip.clone()}
        >
            if let Some(own_page) = store.hidden_game.clone() {
                <LinkedGameNotice {own_page} />
            }
            <div class="game">
                <div class="stage">
                    <div class="table-top">
                        <GameBoard
                            setup={shown.setup().clone()}
                            positions={scene.positions.clone()}
                            moment={scene.moment}
                        />
                        <Overlay game={shown} moment={scene.moment} on_rematch={&rematch} />
                    </div>
                    <div class="standings">
                        <RoundLine round={shown.game().round()} ending={rules.ending()} />
                        <Players game={shown} />
                        if settings.state.shows_chances {
                            <Chances game={shown} />
                        }
                    </div>
                    <div class={classes!("dock", autoplay.pause)}>
                        <RefusalAlert<Refusal> {refusal} />
                        <Narration game={shown} moment={scene.moment} die={scene.die} />
                        <RollButton
                            game={shown}
                            is_waiting={autoplay.is_due && skip.is_none()}
                            on_roll={roll}
                            on_stop={autoplay.is_playing_out.then(|| autoplay.stop.clone())}
                        />
                    </div>
                </div>
                <div class="side">
                    <GameCommands
                        game={&store.state}
                        is_linked={store.is_linked}
                        offers_restart={!shown.is_over()}
                        on_new_game={show_new_game.reform(|()| true)}
                        on_restart={rematch}
                    />
                    <MovesTable game={shown} />
                    <TypedRolls
                        setup={store.state.setup().clone()}
                        asks_starter={store.state.first().is_none()}
                        is_enabled={!shown.is_over()}
                        refusal={store.refusal_of(|action| matches!(action, Action::TypeRolls { .. }))}
                        on_submit={&store.submit}
                    />
                    <Fold title={text.common.how_to_play}>
                        <Paragraphs text={text.snakes.rules} />
                        <p>{ text.snakes.ending_rule(rules.ending()) }</p>
                        <JumpList board={*rules.board()} />
                    </Fold>
                    <Toggle
                        name="chances"
                        label={text.snakes.show_chances}
                        is_on={settings.state.shows_chances}
                        on_change={settings.send.reform(settings::Action::ShowChances)}
                    />
                    <PlayOutButton
                        is_enabled={!shown.is_over() && !autoplay.is_playing_out}
                        on_submit={&store.submit}
                        on_play_out={&autoplay.play_out}
                    />
                </div>
            </div>
            if *shows_new_game {
                <NewGameDialog
                    setup={store.state.setup().clone()}
                    own_board={*own_board}
                    would_lose_progress={store.would_lose_progress()}
                    on_start={begin.reform(Action::Start)}
                    on_close={show_new_game.reform(|()| false)}
                />
            }
        </Page>
    }
}
