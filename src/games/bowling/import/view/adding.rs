//! Adding the games to the history.

use std::rc::Rc;

use yew::prelude::*;

use super::reports::all_rows;
use crate::components::hooks::{Submission, use_navigator, use_store, use_text};
use crate::components::{Button, Choice, CsvButton, Notice, RadioGroup, RefusalAlert};
use crate::games::bowling::card::Refusal;
use crate::games::bowling::card::view::{use_action_context, use_lasting_storage};
use crate::games::bowling::import::reading::{DateOrder, WrittenDate};
use crate::games::bowling::import::{
    Import, ImportAction, LastImport, LeftOut, Listing, check_new_games, new_games,
};
use crate::games::bowling::link::BowlingRoute;
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct AddingProps {
    pub listing: Rc<Listing>,
    /// For each game, whether it is in the history.
    pub copies: Rc<Vec<bool>>,
    pub left_out: LeftOut,
    /// Whether nothing is left for the user to answer.
    pub is_ready: bool,
}

#[component]
pub fn Adding(AddingProps { listing, copies, left_out, is_ready }: &AddingProps) -> Html {
    let (text, navigator, history) = (use_text(), use_navigator(), use_store::<LastImport>(None));
    let submit = use_action_context(&history.submit);
    let added = use_state(|| None::<usize>);
    use_effect_with((listing.clone(), added.setter()), |(_, added)| added.set(None));
    use_lasting_storage(added.is_some());

    let there = copies.iter().filter(|&&is_copy| is_copy).count();
    let games = new_games(&listing.games, copies, left_out).count();
    let too_many = check_new_games(&listing.games, games).err();
    let sends = |action: ImportAction, games: Option<usize>| {
        let added = added.setter();
        let submission = Submission::new(action, move || added.set(games));
        submit.reform(move |()| submission.clone())
    };
    let add = sends(
        ImportAction::Add(Import { games: listing.games.clone(), left_out: left_out.clone() }),
        Some(games),
    );
    let whole = |count: usize| text.format.whole(count as u64);
    html! {
        <>
            <div class="row">
                <Button
                    action="add"
                    class="primary"
                    label={text.import.add(&whole(games), games)}
                    is_enabled={games > 0 && *is_ready && too_many.is_none()}
                    on_press={add}
                />
                <CsvButton data={all_rows(&text, listing)} />
            </div>
            <RefusalAlert<Refusal> refusal={too_many.clone().or(history.refusal())} />
            if let Some(games) = *added {
                <Notice message={text.import.added(&whole(games), games)}>
                    <a href={navigator.href(BowlingRoute::History.link())}>{ text.import.see_history }</a>
                    <Button action="undo" icon="undo" label={text.import.take_back} on_press={sends(ImportAction::TakeBack, None)} />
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
