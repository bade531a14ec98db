use std::rc::Rc;

use yew::prelude::*;

use super::wording;
use crate::components::hooks::use_text;
use crate::components::{Button, use_confirm};
use crate::games::bowling::model::{Card, CardId, Kind, Line};

#[derive(Properties, PartialEq)]
pub struct HistoryItemProps {
    pub card: Rc<Card>,
    pub is_open: bool,
    pub on_reopen: Callback<(CardId, Kind)>,
    pub on_delete: Callback<(CardId, Kind)>,
}

/// A card in the history's list.
#[component]
pub fn HistoryItem(HistoryItemProps { card, is_open, on_reopen, on_delete }: &HistoryItemProps) -> Html {
    let (text, confirm) = (use_text(), use_confirm());
    let (bowling, subject) = (&text.bowling, (card.id, card.kind()));
    let score = |(index, line): (usize, &Line)| {
        let score = match line.total() {
            total if line.is_finished() => total.to_string(),
            _ if !line.has_bowled() => format!("({})", bowling.not_begun),
            total => format!("{total} ({})", bowling.unfinished.to_lowercase()),
        };
        (bowling.name(line.name(), index), score)
    };
    let scores: Vec<_> = card.lines().iter().enumerate().map(score).collect();
    let caption = wording::caption(&text, card);
    let description =
        scores.iter().fold(caption.clone(), |all, (name, score)| format!("{all}, {name} {score}"));
    let delete =
        confirm.guard(bowling.delete, Some(bowling.delete_warning), on_delete.reform(move |()| subject));
    html! {
        <li>
            <div>
                <p class="about">
                    { caption }
                    if *is_open {
                        { " " }<span class="tag">{ bowling.open_now }</span>
                    }
                </p>
                <p class="scores">
                    for (name, score) in scores {
                        <span><bdi>{ name }</bdi>{ " " }{ score }</span>{ " " }
                    }
                </p>
                if let Some(result) = wording::result(&text, card).filter(|_| card.is_group()) {
                    <p class="about">{ result }</p>
                }
                if card.has_unread_lines() {
                    <p class="about">{ bowling.has_unread }</p>
                }
            </div>
            if card.can_be_opened() {
                <Button
                    action="reopen"
                    label={bowling.reopen}
                    spoken={bowling.reopen_card(&description)}
                    on_press={on_reopen.reform(move |()| subject)}
                />
            } else {
                <span class="about">{ text.import.imported }</span>
            }
            <Button action="delete" icon="bin" spoken={bowling.delete_card(&description)} on_press={delete} />
        </li>
    }
}
