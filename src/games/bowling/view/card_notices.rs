use std::rc::Rc;

use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Button, Notice};
use crate::games::bowling::model::{Action, Scorer};

#[derive(Properties, PartialEq)]
pub struct CardNoticesProps {
    pub scorer: Rc<Scorer>,
    pub on_action: Callback<Action>,
}

/// What the history will make of the card, where that may be a surprise.
#[component]
pub fn CardNotices(CardNoticesProps { scorer, on_action }: &CardNoticesProps) -> Html {
    let text = &use_text().language.bowling;
    let card = scorer.card();
    html! {
        <>
            if let Some(name) = card.shared_name() {
                <Notice message={text.shared_name(name.as_str())} />
            }
            if !scorer.is_in_history() && !card.is_blank() {
                <Notice message={text.not_kept}>
                    <Button action="keep" label={text.keep} on_press={on_action.reform(|()| Action::Keep)} />
                </Notice>
            }
        </>
    }
}
