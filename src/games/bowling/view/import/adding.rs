//! Adding the games to the history.

use std::rc::Rc;

use yew::prelude::*;

use super::reports::all_rows;
use crate::components::hooks::{Submission, use_navigator, use_store, use_text};
use crate::components::{Button, Choice, CsvButton, Notice, RadioGroup, RefusalAlert};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::model::import::{Import, LeftOut, Listing, new_games};
use crate::games::bowling::model::reading::{DateOrder, WrittenDate};
use crate::games::bowling::model::{ClosedCards, HistoryAction, Refusal};
use crate::games::bowling::view::use_lasting_storage::use_lasting_storage;
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct AddingProps {
    pub listing: Rc<Listing>,
    /// For each game, whether it is in the history.
    pub copies: Rc<Vec<bool>>,
    pub left_out: LeftOut,
    /// Whether nothing is left for the user to answer.
    pub is_ready: bool,
    pub import: Callback<(), Import>,
}

/// An import that was made.
#[derive(Clone, Copy)]
struct Added {
    games: usize,
    time: u64,
}

#[component]
pub fn Adding(AddingProps { listing, copies, left_out, is_ready, import }: &AddingProps) -> Html {
    let (text, navigator, history) = (use_text(), use_navigator(), use_store::<ClosedCards>(None));
    let added = use_state(|| None::<Added>);
    use_effect_with((listing.clone(), added.setter()), |(_, added)| added.set(None));
    use_lasting_storage(added.is_some());

    let there = copies.iter().filter(|&&is_copy| is_copy).count();
    let games = new_games(&listing.games, copies, left_out).count();
    let add = history.submit.reform({
        let (import, added) = (import.clone(), added.setter());
        move |()| {
            let (import, added) = (import.emit(()), added.clone());
            let made = Added { games, time: import.now };
            Submission::new(HistoryAction::Import(import), move || added.set(Some(made)))
        }
    });
    let take_back = |time| {
        let added = added.setter();
        let submission = Submission::new(HistoryAction::TakeBackImport(time), move || added.set(None));
        history.submit.reform(move |()| submission.clone())
    };
    let whole = |count: usize| text.format.whole(count as u64);
    html! {
        <>
            <div class="row">
                <Button
                    action="add"
                    class="primary"
                    label={text.import.add(&whole(games), games)}
                    is_enabled={games > 0 && *is_ready}
                    on_press={add}
                />
                <CsvButton data={all_rows(&text, listing)} />
            </div>
            <RefusalAlert<Refusal> refusal={history.refusal()} />
            if let Some(Added { games, time }) = *added {
                <Notice message={text.import.added(&whole(games), games)}>
                    <a href={navigator.href(BowlingRoute::History.link())}>{ text.import.see_history }</a>
                    <Button action="undo" icon="undo" label={text.import.take_back} on_press={take_back(time)} />
                </Notice>
            } else if there > 0 {
                <Notice message={text.import.already_there(&whole(there), there)} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct DateQuestionProps {
    /// One that the answer decides.
    pub date: WrittenDate,
    pub chosen: Option<DateOrder>,
    pub on_choose: Callback<Option<DateOrder>>,
}

#[component]
pub fn DateQuestion(DateQuestionProps { date, chosen, on_choose }: &DateQuestionProps) -> Html {
    let text = &use_text().language.import;
    let choices = vec![
        Choice::new(Some(DateOrder::DayFirst), text.day_first),
        Choice::new(Some(DateOrder::MonthFirst), text.month_first),
    ];
    html! {
        <div class="stack">
            <RadioGroup<Option<DateOrder>>
                name="date-order"
                label={text.date_question(&date.text)}
                {choices}
                chosen={*chosen}
                {on_choose}
            />
            if chosen.is_none() {
                <Notice message={text.needs_date_order} />
            }
        </div>
    }
}
