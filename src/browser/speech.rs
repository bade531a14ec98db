//! Reading aloud. Only voices on the device are used, as any other would send the text to a server.

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

#[derive(Clone, PartialEq)]
pub struct Voice(SpeechSynthesisVoice);

/// Some browsers have none.
fn synthesis() -> Option<SpeechSynthesis> {
    gloo::utils::window().speech_synthesis().ok().filter(|synthesis| synthesis.is_object())
}

/// Browsers list their voices some time after the page loads.
pub fn on_voices_changed(call: impl Fn() + 'static) -> Option<EventListener> {
    let synthesis = synthesis()?;
    Some(EventListener::new(synthesis.dyn_ref()?, "voiceschanged", move |_| call()))
}

/// Stops what is being said, and what is waiting to be.
pub fn hush() {
    synthesis().iter().for_each(SpeechSynthesis::cancel);
}

impl Voice {
    /// A voice for a language such as `es`: the device's default one, if that speaks it.
    pub fn find(language: &str) -> Option<Self> {
        let voices = synthesis()?.get_voices().into_iter().map(SpeechSynthesisVoice::unchecked_from_js);
        let speaks = |voice: &SpeechSynthesisVoice| voice.lang().split(['-', '_']).next() == Some(language);
        voices
            .filter(|voice| voice.local_service() && speaks(voice))
            .min_by_key(|voice| !voice.default())
            .map(Self)
    }

    /// It waits for one sentence to end, but not for a queue, which would fall behind the game.
    pub fn say(&self, sentence: &str) {
        let Some((synthesis, utterance)) =
            synthesis().zip(SpeechSynthesisUtterance::new_with_text(sentence).ok())
        else {
            return;
        };
        if synthesis.pending() {
            synthesis.cancel();
        }
        utterance.set_lang(&self.0.lang());
        // Through `Reflect`, so that a voice which the browser refuses can't throw.
        _ = js_sys::Reflect::set(&utterance, &"voice".into(), &self.0);
        synthesis.speak(&utterance);
    }
}
