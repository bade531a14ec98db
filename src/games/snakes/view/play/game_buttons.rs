use std::rc::Rc;

use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Button, ShareButton, use_confirm};
use crate::games::snakes::link::{GameLink, SnakesRoute};
use crate::games::snakes::model::Match;
use crate::state::Model;
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct GameButtonsProps {
    pub game: Rc<Match>,
    pub is_linked: bool,
    pub on_restart: Callback<()>,
    /// Without a callback, there is no such button.
    pub on_new_game: Option<Callback<()>>,
    pub on_send: Option<Callback<()>>,
}

/// The buttons that act on the whole game.
#[component]
pub fn GameButtons(
    GameButtonsProps { game, is_linked, on_restart, on_new_game, on_send }: &GameButtonsProps,
) -> Html {
    let (text, confirm) = (use_text(), use_confirm());
    let warning = (!is_linked && game.is_in_progress()).then_some(text.snakes.restart_warning);
    // The others don't know the result until it is sent.
    let owes_result = game.is_over() && on_send.is_some();
    html! {
        <div class="row game-buttons">
            if let Some(on_press) = on_send {
                <Button
                    action="send-turn"
                    class={classes!(owes_result.then_some("primary"))}
                    icon="send"
                    label={text.snakes.send_turn}
                    {on_press}
                />
            }
            <Button
                action="restart"
                class={classes!((game.is_over() && !owes_result).then_some("primary"))}
                label={text.common.play_again}
                on_press={confirm.guard(text.common.play_again, warning, on_restart.clone())}
            />
            if let Some(on_press) = on_new_game {
                <Button action="new-game" label={text.common.new_game} {on_press} />
            }
            <ShareButton link={SnakesRoute::Game(Some(GameLink::Shared(game.clone()))).link()} />
        </div>
    }
}
