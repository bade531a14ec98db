//! Reading aloud. Only voices on the device are used, as any other would send the text to a server.

use std::cell::Cell;

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

thread_local! {
    /// Whether the page has spoken inside a tap since it was last hidden.
    static IS_STARTED: Cell<bool> = const { Cell::new(false) };
}

#[derive(Clone, PartialEq)]
pub struct Voice {
    /// Such as `es-CL`.
    tag: String,
    /// `None` leaves it to the browser, which takes its default voice for `tag`.
    chosen: Option<SpeechSynthesisVoice>,
}

/// Some browsers have none.
fn synthesis() -> Option<SpeechSynthesis> {
    gloo::utils::window().speech_synthesis().ok().filter(|synthesis| synthesis.is_object())
}

/// Browsers list their voices some time after the page loads.
pub fn on_voices_changed(call: impl Fn() + 'static) -> Option<EventListener> {
    let synthesis = synthesis()?;
    Some(EventListener::new(synthesis.dyn_ref()?, "voiceschanged", move |_| call()))
}

/// To be called inside a tap's handler. iOS speaks only once it has done so there, so this says nothing aloud.
pub fn start() {
    let Some(synthesis) = synthesis().filter(|_| !IS_STARTED.replace(true)) else { return };
    // Safari may come back from another app with its queue stuck.
    synthesis.cancel();
    SpeechSynthesisUtterance::new_with_text("").iter().for_each(|silence| synthesis.speak(silence));
}

/// Has the next tap start the speech again.
pub fn await_tap() {
    IS_STARTED.set(false);
}

/// Stops what is being said, and what is waiting to be.
pub fn hush() {
    synthesis().iter().for_each(SpeechSynthesis::cancel);
}

impl Voice {
    /// The device's default voice for a language such as `es`, in the user's own region if there is one.
    pub fn find(language: &str) -> Option<Self> {
        let tag_of = |voice: &SpeechSynthesisVoice| voice.lang().replace('_', "-");
        let voices = synthesis()?.get_voices().into_iter().map(SpeechSynthesisVoice::unchecked_from_js);
        let (local, remote): (Vec<_>, Vec<_>) = voices
            .filter(|voice| tag_of(voice).split('-').next() == Some(language))
            .partition(SpeechSynthesisVoice::local_service);
        let regions = crate::browser::document::preferred_languages();
        let best = local.iter().min_by_key(|voice| (!voice.default(), !regions.contains(&tag_of(voice))))?;
        // Safari marks every voice as the default, and lists novelty voices first. Unless just one is marked, the
        // browser knows best, as long as it has no remote voice to pick.
        let is_marked = local.iter().filter(|voice| voice.default()).count() == 1;
        Some(Self { tag: tag_of(best), chosen: (is_marked || !remote.is_empty()).then(|| best.clone()) })
    }

    /// A new sentence waits for the current one to end. A longer queue is dropped, or it would fall behind the game.
    pub fn say(&self, sentence: &str) {
        let Some((synthesis, utterance)) =
            synthesis().zip(SpeechSynthesisUtterance::new_with_text(sentence).ok())
        else {
            return;
        };
        if synthesis.pending() {
            synthesis.cancel();
        }
        utterance.set_lang(&self.tag);
        if let Some(voice) = &self.chosen {
            // Through `Reflect`, so that a voice which the browser refuses can't throw.
            _ = js_sys::Reflect::set(&utterance, &"voice".into(), voice);
        }
        synthesis.speak(&utterance);
    }
}
