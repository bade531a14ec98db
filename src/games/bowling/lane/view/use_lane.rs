//! The game on the lane's page, which is the saved one or a link's.

use yew::prelude::*;

use crate::components::hooks::{use_model, use_text};
use crate::games::bowling::card::view::{action_context, use_action_context};
use crate::games::bowling::lane::{Action, LaneStart, LaneState};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::records::History;
use crate::play::view::{GameHandle, LinkedGame, use_game};
use crate::state::link::Route;

#[hook]
pub fn use_lane(start: &Option<LaneStart>) -> GameHandle<LaneState> {
    let (text, saved, history) = (use_text(), use_model::<LaneState>(), use_model::<History>());
    // Its ids are drawn once, so that a ball is still meant for this card when it comes back from the worker.
    let card = use_memo(start.clone(), |start| {
        saved.card_for_link(start.as_ref()?, &history, &mut action_context().ids)
    });
    let linked = match (start, (*card).clone()) {
        (None, _) => LinkedGame::None,
        (_, None) => LinkedGame::Saved,
        (_, Some(open)) => LinkedGame::Other {
            state: LaneState { open, ..LaneState::clone(&saved) }.into(),
            question: text.common.replace_own,
            warning: text.bowling.unfinished_warning,
        },
    };
    let lane = use_game(BowlingRoute::Lane(None).link(), linked);

    let (submit, is_over) = (use_action_context(&lane.submit), saved.game(&history).card.card().is_decided());
    use_effect_with(*start == Some(LaneStart::Again), move |&plays_again| {
        if plays_again && is_over {
            submit.emit(Action::Restart.into());
        }
    });
    lane
}
