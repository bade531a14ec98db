//! Where the game stands.

use std::rc::Rc;

use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Icon, LabelledFigure, Value};
use crate::games::snakes::model::{Match, Player};
use crate::games::snakes::view::token::TokenIcon;

#[derive(Properties, PartialEq)]
pub struct PlayersProps {
    pub game: Rc<Match>,
}

/// Each player's square and, once a game has been finished, their wins.
#[component]
pub fn Players(PlayersProps { game }: &PlayersProps) -> Html {
    let text = &use_text().language.snakes;
    let (setup, tally) = (game.setup(), game.tally());
    html! {
        <ul class="players" aria-label={text.players}>
            for (seat, player) in setup.players.iter().enumerate() {
                <PlayerItem
                    name={text.name(setup, seat)}
                    player={player.clone()}
                    position={game.game().positions()[seat]}
                    wins={game.has_tally().then_some(tally[seat])}
                    has_turn={game.turn() == Some(seat)}
                />
            }
        </ul>
    }
}

#[derive(Properties, PartialEq)]
struct PlayerItemProps {
    name: AttrValue,
    player: Player,
    position: u32,
    wins: Option<u64>,
    has_turn: bool,
}

#[component]
fn PlayerItem(&PlayerItemProps { ref name, ref player, position, wins, has_turn }: &PlayerItemProps) -> Html {
    let text = &use_text().language.snakes;
    html! {
        <li class={player.token.code()} aria-current={has_turn.then_some("true")}>
            <TokenIcon token={player.token} />
            <span class="name">{ name }</span>
            if player.is_computer {
                <span class="robot"><Icon name="start-computer" /><span class="unseen">{ text.computer }</span></span>
            }
            <LabelledFigure
                name="position"
                class="position"
                label={text.square}
                hides_label=true
                value={Value::whole(position)}
            />
            if let Some(wins) = wins {
                <span class="wins">
                    <Icon name="trophy" />
                    <LabelledFigure name="wins" label={text.wins} hides_label=true value={Value::Whole(wins)} />
                </span>
            }
        </li>
    }
}
