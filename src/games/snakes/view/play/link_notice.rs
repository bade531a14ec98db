use std::rc::Rc;

use yew::prelude::*;

use crate::components::hooks::{use_model, use_navigator, use_text};
use crate::components::{Button, Notice, use_confirm};
use crate::games::snakes::model::{Loss, Match, Setup};
use crate::state::link::Link;

#[derive(Properties, PartialEq)]
pub struct LinkNoticeProps {
    pub game: Rc<Match>,
    /// The page of the saved game, if a move on this one would lose any of it.
    pub own_page: Option<Link>,
    /// The link's rules for the saved players, if it names no players of its own.
    pub own_players: Option<Setup>,
    pub on_start: Callback<Setup>,
}

/// Says how a link's game stands to the saved one.
#[component]
pub fn LinkNotice(LinkNoticeProps { game, own_page, own_players, on_start }: &LinkNoticeProps) -> Html {
    let (text, navigator, confirm, saved) =
        (use_text(), use_navigator(), use_confirm(), use_model::<Match>());
    if own_page.is_none() && own_players.is_none() {
        return Html::default();
    }
    let message = match saved.loss_to(game) {
        Some(Loss::LaterMoves) => text.snakes.earlier_link,
        _ if own_players.is_some() => text.snakes.board_from_link,
        _ => text.common.linked_game,
    };
    let play = own_players.clone().map(|setup| {
        let warning = saved.loss_to(&saved.followed_by(setup.clone())).map(|loss| text.snakes.loss(loss));
        confirm.guard(text.snakes.own_players, warning, on_start.reform(move |()| setup.clone()))
    });
    html! {
        <Notice {message}>
            if let Some(on_press) = play {
                <Button action="own-players" label={text.snakes.own_players} {on_press} />
            }
            if let Some(own_page) = own_page.clone() {
                <a href={navigator.href(own_page)}>{ text.common.back_to_own }</a>
            }
        </Notice>
    }
}
