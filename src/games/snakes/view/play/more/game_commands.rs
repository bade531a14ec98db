//! The ways to the other pages, the tally, and "Play it out".

use std::rc::Rc;

use recreo::snakes::Rules;
use yew::prelude::*;

use crate::browser::document;
use crate::components::hooks::{Submission, use_model, use_selector, use_text};
use crate::components::{Button, Tabs, use_confirm};
use crate::games::snakes::link::RulesParams;
use crate::games::snakes::model::{Action, Drawing, Match, RulesChoice, is_named};
use crate::games::snakes::view::play::stage::focus_main_button;
use crate::games::snakes::view::tabs::tabs;

#[derive(Properties, PartialEq)]
pub struct PageLinksProps {
    pub rules: Rules,
    pub is_linked: bool,
}

#[component]
pub fn PageLinks(&PageLinksProps { rules, is_linked }: &PageLinksProps) -> Html {
    let (text, own_board) = (use_text(), use_model::<Drawing>().board);
    let in_play = use_selector(|store| *store.get::<Match>().setup().rules.board());
    // From a saved game on one of the named boards, the editor opens on the user's own.
    let to_edit = own_board.to_edit(*rules.board(), in_play).filter(|board| is_linked || !is_named(board));
    let editor = RulesParams::from(RulesChoice::from(rules)).with_board(to_edit);
    html!(<Tabs tabs={tabs(&text, None, editor, Some(rules))} />)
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
