use yew::prelude::*;

use super::night::{Scores, describe};
use crate::components::hooks::use_text;
use crate::components::{Button, Pager, Panel, use_confirm, use_pages_of};
use crate::games::bowling::card::view::wording;
use crate::games::bowling::card::{SeriesCard, text};
use crate::games::bowling::history::Action;
use crate::games::bowling::records::{Pair, Place};

const PAIRS_A_PAGE: usize = 3;

#[derive(Properties, PartialEq)]
pub struct PairsProps {
    pub pairs: Vec<Pair>,
    pub on_action: Callback<Action>,
}

/// The games of which a restore found two versions, each with a way to keep only that one.
#[component]
pub fn Pairs(PairsProps { pairs, on_action }: &PairsProps) -> Html {
    let (text, pages) = (&use_text().language.bowling, use_pages_of(PAIRS_A_PAGE, pairs.len(), false, ()));
    let sends = |action: fn(Place) -> Action, card: &SeriesCard| {
        let (place, on_action) = (Place::of(card), on_action.clone());
        Callback::from(move |()| {
            if let Some(place) = place {
                on_action.emit(action(place));
            }
        })
    };
    html! {
        <Panel title={text.two_versions}>
            <p>{ text.two_versions_about }</p>
            for pair @ Pair { own, restored } in &pairs[pages.items.clone()] {
                <div class="pair">
                    <Version title={text.own_version} card={own.clone()} on_keep={sends(Action::Delete, restored)} />
                    <Version title={text.restored_version} card={restored.clone()} on_keep={sends(Action::Delete, own)} />
                    <div class="row">
                        <Button action="keep-both" label={text.different_games} is_single=true on_press={sends(Action::KeepBoth, restored)} />
                        <p class="about">{ if pair.is_near_copy() { text.only_own_counts } else { text.both_count } }</p>
                    </div>
                </div>
            }
            <Pager {pages} />
        </Panel>
    }
}

#[derive(Properties, PartialEq)]
struct VersionProps {
    title: &'static str,
    card: SeriesCard,
    on_keep: Callback<()>,
}

#[component]
fn Version(VersionProps { title, card, on_keep }: &VersionProps) -> Html {
    let (language, confirm) = (use_text(), use_confirm());
    let bowling = &language.bowling;
    html! {
        <div class="version">
            <h3>{ *title }</h3>
            <p class="about">{ wording::caption(&language, card) }</p>
            <Scores card={card.clone()} />
            <samp>{ text::write(card, bowling.absent_entry) }</samp>
            <Button
                action="keep-only"
                label={bowling.keep_only}
                spoken={format!("{}: {}", bowling.keep_only, describe(&language, card))}
                on_press={confirm.guard(bowling.keep_only, Some(bowling.keep_only_warning), on_keep.clone())}
            />
        </div>
    }
}
