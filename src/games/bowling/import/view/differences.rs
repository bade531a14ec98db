//! The question about matches that the text and the history tell differently.

use std::rc::Rc;

use recreo::bowling::Entry;
use recreo::input::Name;
use yew::prelude::*;

use super::game_list::ChoosingProps;
use crate::components::hooks::use_text;
use crate::components::{Pager, Value, use_pages_of};
use crate::games::bowling::import::{Choices, Counterpart, Listing, OnDifference};
use crate::games::bowling::reader::view::{AnswerButton, QuestionBox};

/// So few that the answers stay in sight on a phone.
const DIFFERENCES_A_PAGE: usize = 3;

#[component]
pub fn Differences(ChoosingProps { listing, plan, choices, on_choices }: &ChoosingProps) -> Html {
    let (text, differences) = (use_text(), &plan.differences);
    let pages = use_pages_of(DIFFERENCES_A_PAGE, differences.len(), false, listing.clone());
    if differences.is_empty() || !plan.has_open_question && choices.on_difference.is_none() {
        return html!();
    }
    let matches = differences.chunk_by(|a, b| a.card.id == b.card.id).count();
    let subject = html! {
        <>
            <table class="differences">
                <thead>
                    <tr>
                        <th scope="col">{ text.bowling.game }</th>
                        <th scope="col">{ text.import.in_history }</th>
                        <th scope="col">{ text.import.in_text }</th>
                    </tr>
                </thead>
                <tbody>
                    for index in pages.items.clone() {
                        <Difference key={index} {listing} counterpart={differences[index].clone()} />
                    }
                </tbody>
            </table>
            <Pager {pages} />
        </>
    };
    let answers = [
        (OnDifference::Keep, text.import.keep_history.into()),
        (OnDifference::Correct, text.import.take_text.into()),
        (OnDifference::AddAsAnother, text.import.another_match(matches)),
    ];
    let answer = |answer| {
        let choices = Choices { on_difference: Some(answer), ..choices.clone() };
        on_choices.reform(move |()| choices.clone())
    };
    let title = text.import.differences_question(&text.format.whole(matches as u64), matches);
    html! {
        <QuestionBox {title} is_open={plan.has_open_question} {subject}>
            for (value, label) in answers {
                <AnswerButton {label} is_chosen={choices.on_difference == Some(value)} on_press={answer(value)} />
            }
        </QuestionBox>
    }
}

#[derive(Properties, PartialEq)]
struct DifferenceProps {
    listing: Rc<Listing>,
    counterpart: Counterpart,
}

#[component]
fn Difference(DifferenceProps { listing, counterpart }: &DifferenceProps) -> Html {
    let (text, card, found) = (use_text(), &counterpart.card, &listing.entry(counterpart.entry).found);
    let version = |name: &Name, entry: &Entry| {
        let score = entry.total().map_or(text.bowling.absent_entry.into(), |total| total.to_string());
        html! {
            <td>
                <bdi>{ text.bowling.name_or_none(name) }</bdi>{ " " }<b>{ score }</b>
                if let Some(game) = entry.game() {
                    { " " }<samp>{ game.to_string() }</samp>
                }
            </td>
        }
    };
    html! {
        <tr>
            <th scope="row">
                { text.bowling.game_number(card.index + 1) }{ " " }
                <span class="about">{ card.card().date.map(|date| Value::Date(date).shown(&text)) }</span>
            </th>
            { match counterpart.line() {
                Some((bowler, line)) if line.is_absent() => version(&bowler.name, &Entry::Absent),
                Some((bowler, line)) => version(&bowler.name, &line.entry),
                None => html!(<td class="about">{ text.import.not_on_card }</td>),
            } }
            { version(&found.name, &found.play.entry()) }
        </tr>
    }
}
