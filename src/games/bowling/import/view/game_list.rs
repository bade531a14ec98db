//! The games that were read, each of which may be taken or left out.

use std::rc::Rc;

use yew::prelude::*;

use super::reports::date_of;
use crate::components::hooks::{use_stable_callback, use_text};
use crate::components::{InlineFigure, Pager, Panel, Value, use_pages_of};
use crate::games::bowling::card::Kind;
use crate::games::bowling::card::view::wording;
use crate::games::bowling::import::{Choices, Decision, GameKey, ListedGame, Listing, Plan};

const GAMES_A_PAGE: usize = 30;

#[derive(Properties, PartialEq)]
pub struct ChoosingProps {
    pub listing: Rc<Listing>,
    pub plan: Rc<Plan>,
    pub choices: Choices,
    pub on_choices: Callback<Choices>,
}

#[component]
pub fn GameList(ChoosingProps { listing, plan, choices, on_choices }: &ChoosingProps) -> Html {
    let (text, pages) = (use_text(), use_pages_of(GAMES_A_PAGE, listing.games.len(), false, listing.clone()));
    let on_tick = use_stable_callback({
        let (choices, on_choices) = (choices.clone(), on_choices.clone());
        move |(game, is_taken)| on_choices.emit(choices.with_tick(game, is_taken))
    });
    html! {
        if !listing.games.is_empty() {
            <Panel title={text.import.games}>
                <ul class="import-list">
                    for index in pages.items.clone() {
                        <GameItem
                            key={index}
                            game={listing.games[index].clone()}
                            decision={plan.decisions[index]}
                            on_tick={&on_tick}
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
    decision: Decision,
    on_tick: Callback<(GameKey, bool)>,
}

#[component]
fn GameItem(GameItemProps { game, decision, on_tick }: &GameItemProps) -> Html {
    let (text, &Decision { original, differs, is_taken, .. }) = (use_text(), decision);
    let (import, found, key) = (&text.import, &game.found, game.key.clone());
    let name = Value::custom(text.bowling.name_or_none(&found.name), found.name.as_str());
    let date = game.day.map_or_else(|| Value::Unknown.shown_as(date_of(game).shown(&text)), Value::Date);
    let remarks = [
        Some(import.on_line(game.number)),
        (!found.terms.team.is_empty()).then(|| found.terms.team.as_str().into()),
        (found.terms.kind != Kind::Standard).then(|| wording::kind_name(&text, found.terms.kind).into()),
        (!found.play.is_finished()).then(|| text.bowling.unfinished.into()),
    ];
    let class = classes!(
        found.wrong_total().map(|_| "wrong"),
        (!is_taken && !differs && original.is_none()).then_some("left-out")
    );
    html! {
        <li {class}>
            <label>
                <input type="checkbox" checked={is_taken} onchange={on_tick.reform(move |_| (key.clone(), !is_taken))} />
                <span class="whose">
                    <b><bdi><InlineFigure name="game-name" value={name} /></bdi></b>{ " " }
                    if differs {
                        <span class="tag differs">{ import.differs }</span>{ " " }
                    } else if original.is_some() {
                        <span class="tag">{ import.in_history }</span>{ " " }
                    }
                    <span class="about">
                        <InlineFigure name="game-date" value={date} />
                        for remark in remarks.into_iter().flatten() {
                            { " · " }<bdi>{ remark }</bdi>
                        }
                    </span>
                </span>
                <span class="scored">
                    <b>{ found.play.score() }</b>{ " " }
                    if let Some(total) = found.total.as_ref().filter(|total| !total.is_sum || !total.is_right) {
                        <span class="about">{ if total.is_sum { import.sum_written_as(&total.text) } else { import.written_as(&total.text) } }</span>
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
