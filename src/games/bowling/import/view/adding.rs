//! Adding the games to the history, and undoing that.

use std::rc::Rc;

use yew::prelude::*;

use super::reports::all_rows;
use crate::components::hooks::{Submission, use_model, use_navigator, use_store, use_text};
use crate::components::{Button, CsvButton, Notice, RefusalAlert, use_confirm};
use crate::games::bowling::card::Refusal;
use crate::games::bowling::card::view::{use_action_context, use_lasting_storage};
use crate::games::bowling::import::{Choices, ImportAction, Imports, Listing, Plan, check_new_games};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::records::History;
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct AddingProps {
    pub listing: Rc<Listing>,
    pub plan: Rc<Plan>,
    pub choices: Choices,
    /// Whether nothing is left for the user to answer or mend.
    pub is_ready: bool,
    pub on_choices: Callback<Choices>,
}

#[component]
pub fn Adding(AddingProps { listing, plan, choices, is_ready, on_choices }: &AddingProps) -> Html {
    let (text, navigator, imports) = (use_text(), use_navigator(), use_store::<Imports>());
    let submit = use_action_context(&imports.submit);
    // How many games were added, and how many matches corrected.
    let done = use_state(|| None::<(usize, usize)>);
    use_effect_with((listing.clone(), done.setter()), |(_, done)| done.set(None));
    use_lasting_storage(done.is_some());

    let (games, corrected) = (plan.new_games(), plan.corrected_matches());
    let (matches, copies) = (plan.new_matches(), plan.copies());
    let too_many = check_new_games(listing, games).err();
    let sends = |action: ImportAction, outcome| {
        let (done, choices, on_choices) = (done.setter(), choices.clone(), on_choices.clone());
        let submission = Submission::new(action, move || {
            done.set(outcome);
            on_choices.emit(choices.after_adding());
        });
        submit.reform(move |()| submission.clone())
    };
    let whole = |count: usize| text.format.whole(count as u64);
    let label = match (games, corrected) {
        (_, 0) => text.import.add(&whole(games), games),
        (0, _) => text.import.correct(&whole(corrected), corrected),
        _ => text.import.add_and_correct(&whole(games), games, &whole(corrected), corrected),
    };
    let report = done.map(|(games, corrected)| {
        let added = (games > 0).then(|| text.import.added(&whole(games), games));
        let corrected = (corrected > 0).then(|| text.import.corrected(&whole(corrected), corrected));
        Vec::from_iter(added.into_iter().chain(corrected)).join(" ")
    });
    html! {
        <>
            <div class="row">
                <Button
                    action="add"
                    class="primary"
                    {label}
                    is_enabled={!plan.is_empty() && *is_ready && too_many.is_none()}
                    on_press={sends(ImportAction::Add(listing.clone(), choices.clone()), Some((games, corrected)))}
                />
                if **listing != Listing::default() {
                    <CsvButton data={all_rows(&text, listing)} />
                }
            </div>
            if *is_ready && matches > 0 {
                <p class="about">{ text.import.matches(&whole(matches), matches) }</p>
            }
            if *is_ready && plan.too_large > 0 {
                <Notice message={text.import.matches_too_large(plan.too_large)} />
            }
            <RefusalAlert<Refusal> refusal={too_many.clone().or(imports.refusal())} />
            if let Some(message) = report {
                <Notice {message}>
                    <a href={navigator.href(BowlingRoute::History.link())}>{ text.import.see_history }</a>
                    if listing.has_teams() {
                        <a href={navigator.href(BowlingRoute::STANDINGS.link())}>{ text.standings.see_standings }</a>
                    }
                    <Button action="undo" icon="undo" label={text.common.undo} on_press={sends(ImportAction::Undo, None)} />
                </Notice>
            } else if copies > 0 {
                <Notice message={text.import.already_there(&whole(copies), copies)} />
            }
        </>
    }
}

/// For the history. It asks before it undoes, as the import may be weeks old.
#[component]
pub fn LastImportNotice() -> Html {
    let (text, confirm, imports) = (use_text(), use_confirm(), use_store::<Imports>());
    let undo = use_action_context(&imports.submit).reform(|()| ImportAction::Undo.into());
    let history = use_model::<History>();
    let games = imports.state.games_to_undo(&history);
    html! {
        if games > 0 {
            <div class="row last-import">
                <p class="about">{ text.import.last_import(&text.format.whole(games as u64), games) }</p>
                <Button
                    action="undo-import"
                    icon="undo"
                    label={text.import.undo_import}
                    on_press={confirm.guard(text.import.undo_import, Some(text.import.undo_warning), undo)}
                />
            </div>
        }
    }
}
