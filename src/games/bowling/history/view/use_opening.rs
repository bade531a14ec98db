use yew::prelude::*;

use crate::components::hooks::{Submission, use_navigator, use_stable_callback, use_store, use_text};
use crate::components::use_confirm;
use crate::games::bowling::card::view::{use_action_context, wording};
use crate::games::bowling::card::{Refusal, SeriesCard};
use crate::games::bowling::lane::{self, LaneState};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::records::{History, Place};
use crate::games::bowling::scorekeeper::{self, Scorekeeper};
use crate::state::link::Route;

/// The cards that are open, a callback that opens another on the page where it was bowled, and why that was
/// last refused. It asks before it takes the place of a game in progress.
#[hook]
pub fn use_opening(history: &History) -> ([Option<Place>; 2], Callback<SeriesCard>, Option<Refusal>) {
    let (text, navigator, confirm) = (use_text(), use_navigator(), use_confirm());
    let (keeper, lane) = (use_store::<Scorekeeper>(), use_store::<LaneState>());
    let (to_keeper, to_lane) = (use_action_context(&keeper.submit), use_action_context(&lane.submit));
    let (scoring, game) = (keeper.state.saved(history), lane.state.game(history));
    let open = [Place::of(&scoring.card), Place::of(&game.card)];
    let on_open = use_stable_callback(move |card: SeriesCard| {
        let Some(place) = Place::of(&card) else { return };
        let (is_on_lane, navigator, to_keeper, to_lane) =
            (card.record.lane.is_some(), navigator.clone(), to_keeper.clone(), to_lane.clone());
        let go = Callback::from(move |()| {
            let navigator = navigator.clone();
            if is_on_lane {
                to_lane.emit(Submission::new(lane::Action::Open(place), move || {
                    navigator.visit(BowlingRoute::Lane(None).link())
                }));
            } else {
                let visit = move || navigator.visit(BowlingRoute::Scorekeeper(None).link());
                to_keeper.emit(Submission::new(scorekeeper::Action::Open(place), visit));
            }
        });
        let displaced = if is_on_lane { &game.card } else { &scoring.card };
        let is_in_play =
            !displaced.card().is_blank() && !displaced.card().is_decided() && !open.contains(&Some(place));
        let warning = is_in_play.then(|| wording::leaving_warning(&text, displaced.id.is_some()));
        confirm.guard(text.bowling.reopen, warning, go).emit(());
    });
    (open, on_open, keeper.refusal().or(lane.refusal()))
}
