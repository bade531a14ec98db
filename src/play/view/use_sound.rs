//! Playing sounds, if the user has them on.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use yew::prelude::*;

use crate::browser::audio::{self, PlayingNoise};
use crate::browser::speech;
use crate::components::hooks::use_shared_store;
use crate::play::sound::Sound;
use crate::state::Store;
use crate::state::settings::Settings;

/// A flick ends with `touchend` and no click. A screen reader clicks with no touch.
const GESTURES: [&str; 4] = ["touchend", "mouseup", "click", "keydown"];

/// iOS starts sound and speech only inside a tap's own handler, and may stop them when the page is left. A move
/// is heard later than that, so every tap or key gets them ready.
#[hook]
pub fn use_sound_start() {
    let store = use_shared_store();
    let _listeners = use_memo((), |()| {
        let on_gestures = GESTURES.map(|event| {
            let (store, options) = (store.clone(), EventListenerOptions::run_in_capture_phase());
            EventListener::new_with_options(&window(), event, options, move |_| {
                let settings = store.get::<Settings>();
                if settings.has_sound {
                    audio::start();
                }
                if settings.reads_aloud {
                    speech::start();
                }
            })
        });
        let on_leave_or_return = EventListener::new(&document(), "visibilitychange", |_| {
            audio::follow_visibility();
            speech::await_tap();
        });
        (on_gestures, on_leave_or_return)
    });
}

fn play(store: &Store, sound: Sound) -> Option<PlayingNoise> {
    store.get::<Settings>().has_sound.then(|| audio::play(sound))?
}

#[hook]
pub fn use_sound() -> Callback<Sound> {
    let store = use_shared_store();
    use_callback(store, |sound, store| _ = play(store, sound))
}

/// Plays `sound` each time that `occasion` changes. A noise stops when it changes again, or the page is left.
#[hook]
pub fn use_sound_during<T>(occasion: T, sound: Option<Sound>)
where
    T: PartialEq + 'static,
{
    let store = use_shared_store();
    use_effect_with(occasion, move |_| {
        let noise = sound.and_then(|sound| play(&store, sound));
        move || noise.iter().for_each(PlayingNoise::stop)
    });
}
