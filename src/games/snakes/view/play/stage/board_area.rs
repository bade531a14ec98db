use recreo::snakes::Roll;
use yew::prelude::*;

use super::coin::Coin;
use super::counting::{Counting, CountingSquares};
use crate::components::hooks::use_text;
use crate::games::snakes::model::{Match, Miss};
use crate::games::snakes::view::board::{Destinations, Garden, Numbers, Pieces};
use crate::play::Turn;

#[derive(Properties, PartialEq)]
pub struct BoardAreaProps {
    pub turn: Turn<Match>,
    pub counting: Option<Counting>,
    /// Set while a person is to pick a die.
    pub on_pick: Option<Callback<Roll>>,
    /// The move on the screen, if its other die was the better.
    pub miss: Option<Miss>,
    /// What lies over the board.
    pub children: Html,
}

#[component]
pub fn BoardArea(BoardAreaProps { turn, counting, on_pick, miss, children }: &BoardAreaProps) -> Html {
    let (text, game, rules) = (use_text(), &turn.shown, turn.shown.setup().rules);
    let board = *rules.board();
    // Lit squares would do the counting for a player who wants to do it.
    let will_count = on_pick.is_some() && game.turn().is_some_and(|seat| game.setup().players[seat].counts);
    html! {
        <div class="board-area">
            <Garden {board} has_sky={rules.ending().allows_overshoot()}>
                // On a smaller board, the tokens take the room.
                if board.side() >= 6 {
                    <span class="start-sign" style={format!("--seats:{}", rules.players())} aria-hidden="true">
                        { text.snakes.start }
                    </span>
                }
                <Pieces turn={turn.clone()} />
                if let Some(dice) = turn.choice().filter(|_| !will_count) {
                    <Destinations
                        {rules}
                        from={game.game().position_up()}
                        dice={Vec::from(dice)}
                        on_pick={on_pick.clone()}
                    />
                } else if let &Some(Miss { from, best, .. }) = miss {
                    <Destinations class="best" {rules} {from} dice={vec![best]} />
                }
                if let Some(counting) = counting.clone() {
                    <CountingSquares {board} {counting} />
                } else {
                    <Numbers {board} />
                }
            </Garden>
            <Coin starter={game.setup().players[game.game().first()].token} step={turn.step} />
            { children.clone() }
        </div>
    }
}
