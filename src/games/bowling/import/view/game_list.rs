//! The games that were read, each of which may be left out.

use std::collections::HashSet;
use std::rc::Rc;

use yew::prelude::*;

use super::reports::date_of;
use crate::components::hooks::{use_stable_callback, use_text};
use crate::components::{Pager, Panel, use_pages_of};
use crate::games::bowling::card::Kind;
use crate::games::bowling::card::view::wording;
use crate::games::bowling::import::{GameKey, LeftOut, ListedGame, Listing};

const GAMES_A_PAGE: usize = 30;

#[derive(Properties, PartialEq)]
pub struct GameListProps {
    pub listing: Rc<Listing>,
    /// For each game, whether it is in the history.
    pub copies: Rc<Vec<bool>>,
    pub left_out: LeftOut,
    pub on_leave_out: Callback<LeftOut>,
}

#[component]
pub fn GameList(GameListProps { listing, copies, left_out, on_leave_out }: &GameListProps) -> Html {
    let (text, pages) = (use_text(), use_pages_of(GAMES_A_PAGE, listing.games.len(), false));
    let on_toggle = use_stable_callback({
        let (left_out, on_leave_out) = (left_out.clone(), on_leave_out.clone());
        move |key| on_leave_out.emit(Rc::new(&*left_out ^ &HashSet::from([key])))
    });
    html! {
        if !listing.games.is_empty() {
            <Panel title={text.import.games}>
                <ul class="import-list">
                    for index in pages.items.clone() {
                        <GameItem
                            key={index}
                            game={listing.games[index].clone()}
                            is_copy={copies[index]}
                            is_left_out={left_out.contains(&listing.games[index].key)}
                            on_toggle={&on_toggle}
                        />
                    }
                </ul>
                <Pager {pages} />
            </Panel>
        }
    }
}

#[derive(Properties, PartialEq)]
struct GameItemProps {
    game: ListedGame,
    is_copy: bool,
    is_left_out: bool,
    on_toggle: Callback<GameKey>,
}

#[component]
fn GameItem(&GameItemProps { ref game, is_copy, is_left_out, ref on_toggle }: &GameItemProps) -> Html {
    let text = use_text();
    let (import, found, key) = (&text.import, &game.found, game.key.clone());
    let name = text.bowling.name_or_none(&found.name);
    let remarks = [
        game.date.as_ref().map(|_| date_of(game).shown(&text)),
        Some(import.on_line(game.number)),
        (game.kind() != Kind::Standard).then(|| wording::kind_name(&text, game.kind()).into()),
        found.play.game().is_none().then(|| import.final_score.into()),
        (!found.play.is_finished()).then(|| text.bowling.unfinished.into()),
    ];
    let class =
        classes!(found.wrong_total().map(|_| "wrong"), (is_left_out && !is_copy).then_some("left-out"));
    html! {
        <li {class}>
            <label>
                <input
                    type="checkbox"
                    checked={!is_left_out && !is_copy}
                    disabled={is_copy}
                    onchange={on_toggle.reform(move |_| key.clone())}
                />
                <span class="whose">
                    <b><bdi>{ name }</bdi></b>{ " " }
                    if is_copy {
                        <span class="tag">{ import.in_history }</span>{ " " }
                    }
                    <span class="about">{ remarks.into_iter().flatten().collect::<Vec<_>>().join(" · ") }</span>
                </span>
                <span class="scored">
                    <b>{ found.play.score() }</b>{ " " }
                    if let Some(total) = &found.total {
                        <span class="about">{ import.written_as(total) }</span>
                    }
                </span>
                if let Some(game) = found.play.game() {
                    <samp>{ game.to_string() }</samp>
                }
                if let Some(score) = found.other_score {
                    <span class="about other-score">{ import.other_score(score) }</span>
                }
            </label>
        </li>
    }
}
