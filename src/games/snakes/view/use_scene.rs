use std::rc::Rc;

use yew::prelude::*;

use crate::browser::sound::{self, Tune};
use crate::components::hooks::{use_playback, use_sound};
use crate::games::snakes::model::{Match, Moment, Scene};

/// Shows each new move of `latest` a moment at a time. Meanwhile there is a callback that skips the rest.
#[hook]
pub fn use_scene(latest: &Rc<Match>) -> (Scene, Option<Callback<()>>) {
    let play = use_sound();
    let last_tune = if latest.is_over() { sound::FANFARE } else { sound::TICK };
    let playback = use_playback(latest.moves().len(), &latest.moments(), move |moment| {
        if let Some(tune) = moment.map_or(Some(last_tune), tune_of) {
            play.emit(tune);
        }
    });
    (Scene::new(latest, playback.step), playback.skip)
}

fn tune_of(moment: Moment) -> Option<Tune> {
    match moment {
        Moment::Tossing | Moment::Tumbling => Some(sound::RATTLE),
        Moment::Tossed => None,
        Moment::Hop(_) | Moment::Rest(_) => Some(sound::TICK),
        Moment::Climb(_) => Some(sound::RISE),
        Moment::Slide(_) => Some(sound::FALL),
    }
}
