//! Showing each move a moment at a time, with its sounds and its sentence.

use recreo::snakes::Move;
use yew::prelude::*;

use super::story;
use super::use_reader::use_reader;
use super::use_replay::{Replay, Seek};
use crate::browser::sound::{self, Tune};
use crate::components::hooks::{Playback, use_guided_playback, use_sound, use_text};
use crate::games::snakes::model::{Moment, Scene};

/// A note higher for each square counted.
const HOPS: [Tune; 6] = [&[523], &[587], &[659], &[698], &[784], &[880]];
const CLIMB: Tune = &[523, 587, 659, 784, 880, 1047];
const SLIDE: Tune = &[784, 698, 622, 523, 466, 392, 311, 262];
const BUMP: Tune = &[147, 440, 330, 220];
const YOUR_GO: Tune = &[659, 880];

/// Nobody is asked to count a move that is replayed, or one of a game that `plays_itself`.
#[hook]
pub fn use_scene(replay: &Replay, plays_itself: bool) -> (Scene, Playback<Moment>) {
    let (text, play, read, game) = (use_text(), use_sound(), use_reader(), replay.game.clone());
    let is_still = matches!(replay.last_seek, Some(Seek::Jump(_)));
    let moments =
        if is_still { Vec::new() } else { game.moments(replay.last_seek.is_none() && !plays_itself) };
    let stop = moments.iter().position(|&moment| moment == Moment::Counting);
    let playback = use_guided_playback(game.moves().len(), &moments, stop, {
        let game = game.clone();
        move |moment| match moment.zip(game.moves().last()) {
            Some((moment, step)) => tune_of(moment, step).into_iter().for_each(|tune| play.emit(tune)),
            None if is_still => {}
            None => {
                play.emit(if game.is_over() { sound::FANFARE } else { sound::TICK });
                let sentences: Vec<_> = [story::last_moves(&text, &game, 1)]
                    .into_iter()
                    .chain(story::outcome(&text, &game))
                    .collect();
                read.emit(sentences.join(" "));
            }
        }
    });
    let scene = use_memo((game, playback.step), |(game, moment)| Scene::new(game, *moment));
    ((*scene).clone(), playback)
}

fn tune_of(moment: Moment, step: &Move) -> Option<Tune> {
    match moment {
        Moment::Tossing | Moment::Tumbling => Some(sound::RATTLE),
        Moment::Tossed | Moment::Rest(_) => None,
        Moment::Counting => Some(YOUR_GO),
        Moment::Hop { from, .. } => HOPS.get(from.abs_diff(step.from) as usize).copied(),
        Moment::Climb(_) => Some(CLIMB),
        Moment::Slide(_) => Some(SLIDE),
        Moment::Bump(_) => Some(BUMP),
    }
}
