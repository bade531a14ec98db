//! The board, the players and the controls.

mod chances;
mod controls;
mod counting;
mod die;
mod narration;
mod overlay;
mod players;

use chances::Chances;
pub use controls::{Controls, focus_main_button};
use counting::CountingSquares;
pub use counting::{Counting, use_counting};
use narration::Narration;
use overlay::Overlay;
use players::Players;
use yew::prelude::*;

use crate::components::hooks::use_model;
use crate::games::snakes::model::{Match, Preferences};
use crate::games::snakes::view::board::{Garden, Numbers, Pieces};
use crate::play::Turn;

#[derive(Properties, PartialEq)]
pub struct StageProps {
    pub turn: Turn<Match>,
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
pub fn Stage(StageProps { turn, counting, pause, notices, on_play_again, children }: &StageProps) -> Html {
    let shows_chances = use_model::<Preferences>().shows_chances;
    let (game, rules) = (&turn.shown, turn.shown.setup().rules);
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
                    <Pieces turn={turn.clone()} />
                    if let Some(counting) = counting.clone() {
                        <CountingSquares {board} {counting} />
                    } else {
                        <Numbers {board} />
                    }
                </Garden>
                <Overlay {game} step={turn.step} {on_play_again} />
            </div>
            <Narration turn={turn.clone()} prompt={counting.as_ref().map(|counting| counting.sentence.clone())} />
            { children.clone() }
        </div>
    }
}
