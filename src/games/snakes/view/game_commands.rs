//! The buttons that act on the whole game.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::{document, focus};
use crate::components::hooks::{Submission, use_navigator, use_text};
use crate::components::{Button, ShareButton, use_confirm};
use crate::games::snakes::link::SnakesRoute;
use crate::games::snakes::model::{Action, Match};
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct GameCommandsProps {
    pub game: Rc<Match>,
    pub is_linked: bool,
    /// At the end of a game, the result offers it instead.
    pub offers_restart: bool,
    pub on_new_game: Callback<()>,
    pub on_restart: Callback<()>,
}

#[component]
pub fn GameCommands(props: &GameCommandsProps) -> Html {
    let (text, navigator, confirm) = (use_text(), use_navigator(), use_confirm());
    let warning = (!props.is_linked && !props.game.moves().is_empty()).then_some(text.snakes.restart_warning);
    let restart = confirm.guard(text.common.start_over, warning, props.on_restart.clone());
    html! {
        <div class="row">
            <Button
                action="new-game"
                icon="plus"
                label={text.common.new_game}
                on_press={&props.on_new_game}
            />
            if props.offers_restart {
                <Button action="restart" label={text.common.start_over} on_press={restart} />
            }
            <ShareButton link={SnakesRoute::Game(Some(props.game.clone())).link()} />
            <a class="button" href={navigator.href(SnakesRoute::Editor.link())}>{ text.snakes.editor }</a>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct PlayOutButtonProps {
    pub is_enabled: bool,
    pub on_submit: Callback<Submission<Action>>,
    pub on_play_out: Callback<()>,
}

/// It belongs last on the page, well away from the button that a child keeps pressing.
#[component]
pub fn PlayOutButton(props: &PlayOutButtonProps) -> Html {
    let text = &use_text().language.snakes;
    let on_play_out = props.on_play_out.clone();
    // It goes through the store so that a link's game asks before it replaces the saved one.
    let submission = Submission::new(Action::Keep, move || {
        on_play_out.emit(());
        document::scroll_to_top();
        focus::move_to(&[".dock .primary"]);
    });
    let on_press = props.on_submit.reform(move |()| submission.clone());
    html! {
        <div class="row">
            <Button action="play-out" label={text.play_out} is_enabled={props.is_enabled} {on_press} />
            <span class="about">{ text.play_out_about }</span>
        </div>
    }
}
