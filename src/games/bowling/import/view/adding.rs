//! Adding the games to the history, and undoing that.

use std::rc::Rc;

use yew::prelude::*;

use super::reports::all_rows;
use crate::components::hooks::{Submission, use_model, use_navigator, use_store, use_text};
use crate::components::{Button, CsvButton, Notice, RefusalAlert, use_confirm};
use crate::games::bowling::card::Refusal;
use crate::games::bowling::card::view::{use_action_context, use_lasting_storage};
use crate::games::bowling::import::{
    Decision, ImportAction, Imports, Listing, SeriesPlan, Ticks, check_new_games,
};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::records::History;
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct AddingProps {
    pub listing: Rc<Listing>,
    /// For each game.
    pub decisions: Rc<Vec<Decision>>,
    pub ticks: Ticks,
    /// Whether nothing is left for the user to answer or mend.
    pub is_ready: bool,
    pub on_ticks: Callback<Ticks>,
}

#[component]
pub fn Adding(AddingProps { listing, decisions, ticks, is_ready, on_ticks }: &AddingProps) -> Html {
    let (text, navigator, imports) = (use_text(), use_navigator(), use_store::<Imports>());
    let submit = use_action_context(&imports.submit);
    let added = use_state(|| None::<usize>);
    use_effect_with((listing.clone(), added.setter()), |(_, added)| added.set(None));
    use_lasting_storage(added.is_some());
    let (matches, too_large) = *use_memo((listing.clone(), decisions.clone()), |(listing, decisions)| {
        let plan = SeriesPlan::of(listing, decisions);
        (plan.matches(), plan.too_large)
    });

    let there = decisions.iter().filter(|decision| decision.original.is_some()).count();
    let games = decisions.iter().filter(|decision| decision.is_taken).count();
    let too_many = check_new_games(listing, games).err();
    let sends = |action: ImportAction, games: Option<usize>| {
        let (added, ticks, on_ticks) = (added.setter(), ticks.clone(), on_ticks.clone());
        let submission = Submission::new(action, move || {
            added.set(games);
            // A copy that was ticked has been added now, and must not be added again.
            on_ticks.emit(Rc::new(
                ticks
                    .iter()
                    .filter(|(_, is_taken)| !**is_taken)
                    .map(|(key, _)| (key.clone(), false))
                    .collect(),
            ));
        });
        submit.reform(move |()| submission.clone())
    };
    let whole = |count: usize| text.format.whole(count as u64);
    html! {
        <>
            <div class="row">
                <Button
                    action="add"
                    class="primary"
                    label={text.import.add(&whole(games), games)}
                    is_enabled={games > 0 && *is_ready && too_many.is_none()}
                    on_press={sends(ImportAction::Add(listing.clone(), ticks.clone()), Some(games))}
                />
                if **listing != Listing::default() {
                    <CsvButton data={all_rows(&text, listing)} />
                }
            </div>
            if *is_ready && matches > 0 {
                <p class="about">{ text.import.matches(&whole(matches), matches) }</p>
            }
            if *is_ready && too_large > 0 {
                <Notice message={text.import.matches_too_large(too_large)} />
            }
            <RefusalAlert<Refusal> refusal={too_many.clone().or(imports.refusal())} />
            if let Some(games) = *added {
                <Notice message={text.import.added(&whole(games), games)}>
                    <a href={navigator.href(BowlingRoute::History.link())}>{ text.import.see_history }</a>
                    if listing.has_teams() {
                        <a href={navigator.href(BowlingRoute::STANDINGS.link())}>{ text.standings.see_standings }</a>
                    }
                    <Button action="undo" icon="undo" label={text.common.undo} on_press={sends(ImportAction::Undo, None)} />
                </Notice>
            } else if there > 0 {
                <Notice message={text.import.already_there(&whole(there), there)} />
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
