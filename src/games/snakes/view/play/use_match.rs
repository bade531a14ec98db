//! How the game on the page is played.

use std::rc::Rc;

use recreo::snakes::{BestDie, Roll};
use yew::prelude::*;

use super::stage::{Counting, focus_main_button, use_counting};
use super::story;
use super::use_autoplay::{draw, use_autoplay};
use super::use_linked_match::use_linked_match;
use super::use_replay::{Replay, Seek, use_replay};
use crate::components::hooks::{use_shared_store, use_speed, use_stable_callback, use_text, use_value};
use crate::games::snakes::link::GameLink;
use crate::games::snakes::model::{Action, Activity, Match, Review};
use crate::play::view::{Autoplay, GameHandle, TurnHandle, use_reading, use_turn};
use crate::play::{Showing, Turn};
use crate::state::settings::Speed;

pub struct MatchHandle {
    pub store: GameHandle<Match>,
    pub turn: Turn<Match>,
    pub replay: Replay,
    pub counting: Option<Counting>,
    /// The picks of the whole game, if it has a choice of die.
    pub review: Rc<Option<Review>>,
    pub activity: Activity,
    /// How many of the last moves have yet to be read about.
    pub moves_to_tell: usize,
    /// The pause before a move that nobody clicks for has begun.
    pub is_pausing: bool,
    /// Set while a move is being shown.
    pub skip: Option<Callback<()>>,
    /// Set while a move waits for its count.
    pub resume: Option<Callback<()>>,
    pub roll: Callback<()>,
    pub pick: Callback<Roll>,
    /// Starts "Play it out", or stops it.
    pub play_out: Callback<bool>,
}

#[hook]
pub fn use_match(link: &Option<GameLink>) -> MatchHandle {
    let (text, speed, saved, store) = (use_text(), use_speed(), use_shared_store(), use_linked_match(link));
    let latest = store.state.clone();
    // The game that the link has brought, and how many of its moves had been seen.
    let news = use_memo((), |()| Some((latest.clone(), link.as_ref()?.moves_seen(&saved.get())?)));
    let replay = use_replay(&latest, (*news).as_ref().map(|&(_, seen)| seen));
    let (wants_play_out, play_out) = use_value(|| false);
    let best_die =
        use_memo(latest.setup().rules, |rules| rules.has_choice_of_die().then(|| BestDie::compute(rules)));
    let review =
        use_memo(latest.clone(), |latest| (*best_die).as_ref().map(|best_die| latest.review(best_die)));

    // Nobody is asked to count a move that is replayed, or one of a game that plays itself.
    let showing = match replay.last_seek {
        Some(Seek::Jump(_)) => Showing::Nothing,
        None if !wants_play_out => Showing::EveryStep,
        _ => Showing::WithoutWaiting,
    };
    let TurnHandle { turn, skip, resume, has_shown_move } = use_turn(&replay.game, showing);
    use_reading(has_shown_move.then(|| replay.game.clone()), move |game| story::aloud(&text, game));
    let counting = use_counting(&turn, resume.clone());

    let is_catching_up = replay.is_behind && matches!(replay.last_seek, Some(Seek::Run(_)));
    let next_in_run = (is_catching_up && turn.step.is_none()).then(|| replay.game.moves().len() + 1);
    use_effect_with((next_in_run, replay.seek.clone()), |(next, seek)| {
        next.iter().for_each(|&next| seek.emit(Seek::Run(next)));
    });
    let moves = latest.moves().len();
    let skip = if is_catching_up { Some(replay.seek.reform(move |()| Seek::Jump(moves))) } else { skip };

    // A link's game doesn't move by itself if that would replace something of the user's.
    let autoplay = match wants_play_out {
        _ if replay.is_behind || !latest.can_roll() || store.hidden_game.is_some() => Autoplay::Off,
        true => Autoplay::EveryTurn,
        false => Autoplay::ComputersTurns,
    };
    let computer = use_autoplay(&turn, autoplay, best_die, store.send.clone());
    // The game has ended, or another tab has taken it over.
    let is_played_out = wants_play_out && !computer.is_due && turn.step.is_none() && !replay.is_behind;
    use_effect_with((is_played_out, play_out.clone()), |(is_over, play_out)| {
        if *is_over {
            play_out.emit(false);
        }
    });

    let roll = use_stable_callback({
        let (latest, send) = (latest.clone(), store.send.clone());
        move |()| {
            let (starter, throw) = draw(&latest);
            send.emit(Action::Roll { starter, throw });
        }
    });
    let pick = use_stable_callback({
        let (expected, send) = (*latest.game(), store.send.clone());
        move |roll| {
            focus_main_button();
            send.emit(Action::Pick { expected: expected.into(), roll });
        }
    });
    let shown = &turn.shown;
    let moves_to_tell = match (&*news, shown.last_own_move()) {
        (Some((brought, seen)), _) if brought == shown && *seen < moves => moves - seen,
        _ if shown.pending().is_some() => 0,
        // With no animation, the computer's moves pass too quickly to be read, so they are told together.
        (_, Some(own)) if speed == Speed::Immediate && !replay.is_behind => shown.moves().len() - own,
        _ => 1,
    };
    let activity = Activity {
        is_replaying: replay.is_behind,
        is_catching_up,
        is_playing_out: wants_play_out && computer.is_due,
        is_move_due: computer.is_due,
        has_helped: counting.as_ref().is_some_and(|counting| counting.count.helps > 0),
        hides_result: false,
    };
    let is_pausing = computer.is_pausing;
    MatchHandle {
        store,
        turn,
        replay,
        counting,
        review,
        activity,
        moves_to_tell,
        is_pausing,
        skip,
        resume,
        roll,
        pick,
        play_out,
    }
}
