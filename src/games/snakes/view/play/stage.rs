use yew::prelude::*;

use super::chances::Chances;
use super::counting::{Counting, CountingSquares};
use super::narration::Narration;
use super::overlay::Overlay;
use super::players::Players;
use crate::components::hooks::use_selector;
use crate::games::snakes::model::Scene;
use crate::games::snakes::view::board::{Garden, Numbers, Pieces};
use crate::state::settings::Settings;

#[derive(Properties, PartialEq)]
pub struct StageProps {
    pub scene: Scene,
    pub counting: Option<Counting>,
    /// The class of the pause before a roll that nobody clicks for.
    pub pause: Option<&'static str>,
    pub notices: Html,
    pub on_play_again: Callback<()>,
    /// The controls.
    pub children: Html,
}

/// All that has to be on the screen during play.
#[component]
pub fn Stage(StageProps { scene, counting, pause, notices, on_play_again, children }: &StageProps) -> Html {
    let shows_chances = use_selector(|store| store.get::<Settings>().shows_chances);
    let (game, rules) = (&scene.shown, scene.shown.setup().rules);
    let board = *rules.board();
    html! {
        <div class={classes!("play-stage", *pause)}>
            <div class="standings">
                { notices.clone() }
                <Players {game} />
                if shows_chances {
                    <Chances {game} />
                }
            </div>
            <div class="board-area">
                <Garden {board} has_lawn=true has_sky={rules.ending().allows_overshoot()}>
                    <Pieces scene={scene.clone()} />
                    if let Some(counting) = counting.clone() {
                        <CountingSquares {board} {counting} />
                    } else {
                        <Numbers {board} />
                    }
                </Garden>
                <Overlay {game} moment={scene.moment} {on_play_again} />
            </div>
            <Narration scene={scene.clone()} prompt={counting.as_ref().map(|counting| counting.sentence.clone())} />
            { children.clone() }
        </div>
    }
}
