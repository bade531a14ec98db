use std::rc::Rc;

use yew::prelude::*;

use super::story;
use crate::components::ShareDialog;
use crate::components::hooks::use_text;
use crate::games::snakes::link::{GameLink, SnakesRoute};
use crate::games::snakes::model::Match;
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct SendDialogProps {
    pub game: Rc<Match>,
    pub on_close: Callback<()>,
}

/// The link that hands a game to whoever is up.
#[component]
pub fn SendDialog(SendDialogProps { game, on_close }: &SendDialogProps) -> Html {
    let text = use_text();
    let next = game.turn().map(|seat| text.snakes.name(game.setup(), seat));
    let message =
        next.as_ref().map(|name| text.snakes.your_turn(name)).or_else(|| story::outcome(&text, game));
    html! {
        <ShareDialog link={SnakesRoute::Game(Some(GameLink::Sent(game.clone()))).link()} {message} {on_close}>
            <p>{ next.map_or(text.snakes.send_result.into(), |name| text.snakes.send_to(&name)) }</p>
        </ShareDialog>
    }
}
