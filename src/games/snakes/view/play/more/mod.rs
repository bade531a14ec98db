//! What lies below the stage, behind "More".

mod game_commands;
mod moves_table;
mod options;
mod typed_rolls;

use std::rc::Rc;

use game_commands::{PageLinks, PlayOutButton, TallyTools};
use moves_table::MovesTable;
pub use options::ChancesToggle;
use options::{HowToPlay, Options, Terms};
use typed_rolls::TypedRolls;
use yew::prelude::*;

use crate::browser::document;
use crate::components::Disclosure;
use crate::components::hooks::{Submission, use_printing, use_send, use_text, use_value};
use crate::games::snakes::model::{Action, Match, Refusal};

#[derive(Properties, PartialEq)]
pub struct MoreProps {
    pub game: Rc<Match>,
    /// The same game, as far as it has been shown.
    pub shown: Rc<Match>,
    /// How many of its moves the replay shows.
    pub moves_shown: usize,
    pub is_linked: bool,
    pub can_play_out: bool,
    pub typed_refusal: Option<Refusal>,
    pub on_submit: Callback<Submission<Action>>,
    pub on_play_out: Callback<bool>,
    /// The buttons that act on the whole game.
    pub children: Html,
}

#[component]
pub fn More(props: &MoreProps) -> Html {
    let &MoreProps { ref game, ref shown, moves_shown, is_linked, ref on_submit, .. } = props;
    let (label, is_printing, on_action) = (use_text().common.more, use_printing(), use_send(on_submit));
    let (is_open, on_toggle) = use_value(|| false);
    use_effect_with(is_open, |&is_open| {
        if is_open {
            document::scroll_to(".more .options");
        }
    });
    let (rules, is_wound_back) = (game.setup().rules, moves_shown < game.moves().len());
    let refusal =
        props.typed_refusal.clone().filter(|refusal| *refusal != Refusal::WoundBack || is_wound_back);
    html! {
        <Disclosure class="more" icon="down" {label} is_open={is_open || is_printing} {on_toggle}>
            <div class="columns">
                <div class="side">
                    <PageLinks {rules} {is_linked} />
                    { props.children.clone() }
                    <Terms {rules} />
                    <Options setup={game.setup().clone()} on_action={&on_action} />
                    <TypedRolls {game} {shown} {moves_shown} {refusal} {on_submit} />
                    <HowToPlay {rules} />
                </div>
                <div class="side">
                    <MovesTable game={shown} />
                    <TallyTools game={shown} {on_action} />
                    <PlayOutButton is_enabled={props.can_play_out} {on_submit} on_play_out={&props.on_play_out} />
                </div>
            </div>
        </Disclosure>
    }
}
