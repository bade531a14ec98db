use recreo::bowling::Card;
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Button, ShareButton, use_confirm};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::model::Action;
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct CardCommandsProps {
    pub card: Card,
    pub would_lose_progress: bool,
    pub on_action: Callback<Action>,
    pub on_open_bowlers: Callback<()>,
}

/// The buttons that act on the whole card.
#[component]
pub fn CardCommands(props: &CardCommandsProps) -> Html {
    let (text, confirm) = (&use_text().language.bowling, use_confirm());
    let CardCommandsProps { card, on_action, .. } = props;
    let next_game =
        confirm.guard(text.next_game, Some(text.next_game_warning), on_action.reform(|()| Action::NextGame));
    let warning = props.would_lose_progress.then_some(text.new_card_warning);
    let restart = confirm.guard(text.new_card, warning, on_action.reform(|()| Action::Restart));
    html! {
        <div class="row">
            <Button action="bowlers" icon="people" label={text.bowlers} on_press={&props.on_open_bowlers} />
            <ShareButton
                link={BowlingRoute::Scorekeeper(Some(card.to_string())).link()}
                as_text={card.to_string()}
            />
            // On a finished card, the prompt offers it.
            if !card.is_finished() {
                <Button
                    action="next-game"
                    label={text.next_game}
                    is_enabled={!card.is_blank()}
                    on_press={next_game}
                />
            }
            <Button action="restart" label={text.new_card} on_press={restart} />
        </div>
    }
}
