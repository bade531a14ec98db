use yew::prelude::*;

use super::{use_selector, use_shared_store};
use crate::browser::animation::prefers_reduced_motion;
use crate::browser::sound::{self, Noise, Sounding, Tune};
use crate::state::settings::{Settings, Speed};

/// The speed of animations, which the device's wish for less motion overrides.
#[hook]
pub fn use_speed() -> Speed {
    let chosen = use_selector(|store| store.get::<Settings>().speed);
    if prefers_reduced_motion() { Speed::Immediate } else { chosen }
}

/// Plays a tune, if sounds are on.
#[hook]
pub fn use_sound() -> Callback<Tune> {
    let store = use_shared_store();
    use_callback(store, |tune, store| {
        if store.get::<Settings>().has_sound {
            sound::play(tune);
        }
    })
}

/// Makes a noise, if sounds are on.
#[hook]
pub fn use_noise() -> Callback<Noise, Option<Sounding>> {
    let store = use_shared_store();
    use_callback(store, |noise, store| store.get::<Settings>().has_sound.then(|| sound::make_noise(noise))?)
}
