use std::rc::Rc;

use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Button, use_confirm};
use crate::games::bowling::model::FiledCard;

#[derive(Properties, PartialEq)]
pub struct FiledCardItemProps {
    pub filed: Rc<FiledCard>,
    /// Whether reopening it would replace a game in progress.
    pub would_lose_progress: bool,
    /// Both take the time at which the card was begun.
    pub on_reopen: Callback<u64>,
    pub on_delete: Callback<u64>,
}

/// A card in the history's list.
#[component]
pub fn FiledCardItem(props: &FiledCardItemProps) -> Html {
    let (text, confirm) = (use_text(), use_confirm());
    let (bowling, started) = (&text.bowling, props.filed.started);
    let bowlers = props.filed.card.bowlers().iter().enumerate();
    let scores = bowlers
        .map(|(index, bowler)| format!("{} {}", bowling.name(&bowler.name, index), bowler.game.total()));
    let (date, scores) = (text.format.date(started), scores.collect::<Vec<_>>().join(" · "));
    let description = format!("{date}, {scores}");

    let warning = props.would_lose_progress.then_some(text.common.loses_game);
    let reopen = confirm.guard(bowling.reopen, warning, props.on_reopen.reform(move |()| started));
    let delete = confirm.guard(
        bowling.delete,
        Some(bowling.delete_warning),
        props.on_delete.reform(move |()| started),
    );
    html! {
        <li>
            <div>
                <p class="about">{ date }</p>
                <p class="scores">{ scores }</p>
            </div>
            <Button
                action="reopen"
                label={bowling.reopen}
                spoken={bowling.reopen_card(&description)}
                on_press={reopen}
            />
            <Button
                action="delete"
                icon="close"
                spoken={bowling.delete_card(&description)}
                on_press={delete}
            />
        </li>
    }
}
