//! Where the game stands.

use std::rc::Rc;

use recreo::snakes::Ending;
use yew::prelude::*;

use super::token::TokenIcon;
use crate::components::hooks::use_text;
use crate::components::{LabelledFigure, Value};
use crate::games::snakes::model::{Match, Token};

#[derive(Properties, PartialEq)]
pub struct RoundLineProps {
    pub round: u32,
    pub ending: Ending,
}

#[component]
pub fn RoundLine(&RoundLineProps { round, ending }: &RoundLineProps) -> Html {
    let text = &use_text().language.snakes;
    html! {
        <div class="terms">
            <LabelledFigure name="round" label={text.round} value={Value::whole(round)} />
            <span>{ format!("{}: {}", text.ending, text.ending_name(ending)) }</span>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct PlayersProps {
    pub game: Rc<Match>,
}

/// Each player's square and, once a game has been finished, their wins.
#[component]
pub fn Players(PlayersProps { game }: &PlayersProps) -> Html {
    let text = &use_text().language.snakes;
    let (setup, tally) = (game.setup(), game.tally());
    let (has_tally, ties) = (tally.iter().any(|&wins| wins > 0), tally[setup.players.len()]);
    html! {
        <>
            <ul class="players" aria-label={text.players}>
                for (seat, player) in setup.players.iter().enumerate() {
                    <PlayerItem
                        name={text.name(setup, seat)}
                        token={player.token}
                        position={game.game().positions()[seat]}
                        wins={has_tally.then_some(tally[seat])}
                        has_turn={game.turn() == Some(seat)}
                    />
                }
            </ul>
            if ties > 0 {
                <span class="about">{ text.ties(ties) }</span>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct PlayerItemProps {
    name: AttrValue,
    token: Token,
    position: u32,
    wins: Option<u64>,
    has_turn: bool,
}

#[component]
fn PlayerItem(&PlayerItemProps { ref name, token, position, wins, has_turn }: &PlayerItemProps) -> Html {
    let text = &use_text().language.snakes;
    html! {
        <li aria-current={has_turn.then_some("true")}>
            <TokenIcon {token} />
            <span class="name">{ name }</span>
            <LabelledFigure
                name="position"
                class="position"
                label={text.square}
                hides_label=true
                value={Value::whole(position)}
            />
            if let Some(wins) = wins {
                <LabelledFigure name="wins" class="about" label={text.wins} value={Value::Whole(wins)} />
            }
        </li>
    }
}
