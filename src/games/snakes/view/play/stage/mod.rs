//! The garden, and all that has to be on the screen during play.

mod board_area;
mod chances;
mod coin;
mod controls;
mod counting;
mod dice;
mod narration;
mod players;
mod replay_bar;
mod result;
mod scene;

use std::rc::Rc;

pub use board_area::BoardArea;
use chances::Chances;
pub use controls::{Controls, focus_main_button};
pub use counting::{Counting, use_counting};
pub use narration::Narration;
use players::Players;
use recreo::snakes::Board;
pub use replay_bar::{NextMissButton, ReplayBar};
pub use result::GameResult;
use scene::Scene;
use yew::prelude::*;

use crate::components::hooks::use_model;
use crate::games::snakes::model::{Match, Preferences};

#[derive(Properties, PartialEq)]
pub struct StageProps {
    pub game: Rc<Match>,
    /// The class of the pause before a move that nobody clicks for.
    pub pause: Option<&'static str>,
    pub notices: Html,
    /// The board, the narration, the replay and the controls.
    pub children: Html,
}

#[component]
pub fn Stage(StageProps { game, pause, notices, children }: &StageProps) -> Html {
    let shows_chances = use_model::<Preferences>().shows_chances;
    let is_bedtime = *game.setup().rules.board() == Board::LITTLE;
    html! {
        <div class={classes!("play-stage", *pause, is_bedtime.then_some("night"))}>
            <Scene />
            <div class="standings">
                { notices.clone() }
                <Players {game} />
                if shows_chances {
                    <Chances {game} />
                }
            </div>
            { children.clone() }
        </div>
    }
}
