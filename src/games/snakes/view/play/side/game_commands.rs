//! The buttons that act on the whole game.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::document;
use crate::components::hooks::{Submission, use_navigator, use_text};
use crate::components::{Button, ShareButton, use_confirm};
use crate::games::snakes::link::{GameLink, RulesParams, SnakesRoute};
use crate::games::snakes::model::{Action, Match, RulesChoice, is_named};
use crate::games::snakes::view::play::stage::focus_main_button;
use crate::state::link::Route;
use crate::state::simulation::SimulationParams;

#[derive(Properties, PartialEq)]
pub struct GameCommandsProps {
    pub game: Rc<Match>,
    pub is_linked: bool,
    /// At the end of a game, the result offers it instead.
    pub offers_restart: bool,
    pub on_restart: Callback<()>,
}

#[component]
pub fn GameCommands(props: &GameCommandsProps) -> Html {
    let (text, navigator, confirm) = (use_text(), use_navigator(), use_confirm());
    let warning = (!props.is_linked && !props.game.moves().is_empty()).then_some(text.snakes.restart_warning);
    let restart = confirm.guard(text.common.play_again, warning, props.on_restart.clone());
    let rules = props.game.setup().rules;
    // From a saved game on one of the named boards, the editor opens on the user's own.
    let to_edit = Some(*rules.board()).filter(|board| props.is_linked || !is_named(board));
    let odds = SnakesRoute::Odds(rules, SimulationParams::default());
    let editor = SnakesRoute::Editor(RulesParams::from(RulesChoice::from(rules)).with_board(to_edit));
    html! {
        <div class="row">
            if props.offers_restart {
                <Button action="restart" label={text.common.play_again} on_press={restart} />
            }
            <ShareButton link={SnakesRoute::Game(Some(GameLink::Shared(props.game.clone()))).link()} />
            for (route, label) in [(odds, text.common.odds), (editor, text.snakes.editor)] {
                <a class="button" href={navigator.href(route.link())}>{ label }</a>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct TallyToolsProps {
    pub game: Rc<Match>,
    pub on_action: Callback<Action>,
}

/// The ties, which no player's chip counts, and a way to start the tally again.
#[component]
pub fn TallyTools(TallyToolsProps { game, on_action }: &TallyToolsProps) -> Html {
    let (text, confirm) = (&use_text().language.snakes, use_confirm());
    let ties = game.tally().last().copied().filter(|&ties| ties > 0);
    let clear = confirm.guard(
        text.clear_tally,
        Some(text.clear_tally_warning),
        on_action.reform(|()| Action::ClearTally),
    );
    html! {
        <div class="row">
            if game.has_earlier_results() {
                <Button action="clear-tally" label={text.clear_tally} on_press={clear} />
            }
            if let Some(ties) = ties {
                <span class="about">{ text.ties(ties) }</span>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct PlayOutButtonProps {
    pub is_enabled: bool,
    pub on_submit: Callback<Submission<Action>>,
    pub on_play_out: Callback<bool>,
}

/// "Play it out" belongs last on the page, well away from the button that a child keeps pressing.
#[component]
pub fn PlayOutButton(props: &PlayOutButtonProps) -> Html {
    let text = &use_text().language.snakes;
    let on_play_out = props.on_play_out.clone();
    // The press goes through the store, so that a link's game asks before it replaces the saved one.
    let submission = Submission::new(Action::Keep, move || {
        on_play_out.emit(true);
        document::scroll_to_top();
        focus_main_button();
    });
    let on_press = props.on_submit.reform(move |()| submission.clone());
    html! {
        <div class="row">
            <Button action="play-out" label={text.play_out} is_enabled={props.is_enabled} {on_press} />
            <span class="about">{ text.play_out_about }</span>
        </div>
    }
}
