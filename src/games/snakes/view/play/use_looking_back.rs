//! What of the stage is open once there is something to look back on: the replay, and the result.

use yew::prelude::*;

use crate::components::hooks::use_value;

pub struct LookingBack {
    pub shows_replay: bool,
    pub show_replay: Callback<bool>,
    pub hides_result: bool,
    pub hide_result: Callback<bool>,
}

/// The replay opens by itself when the game `is_wound_back`, and puts the result away, which would cover the board.
#[hook]
pub fn use_looking_back(has_moves: bool, is_over: bool, is_wound_back: bool) -> LookingBack {
    let ((shows_replay, show_replay), (hides_result, hide_result)) =
        (use_value(|| false), use_value(|| false));
    use_effect_with(
        (has_moves, is_wound_back, show_replay.clone()),
        |(has_moves, is_wound_back, show_replay)| {
            if *is_wound_back || !has_moves {
                show_replay.emit(*has_moves);
            }
        },
    );
    use_effect_with((is_over, hide_result.clone()), |(_, hide_result)| hide_result.emit(false));
    use_effect_with((shows_replay, hide_result.clone()), |(shows_replay, hide_result)| {
        hide_result.emit(*shows_replay)
    });
    LookingBack { shows_replay, show_replay, hides_result, hide_result }
}
