//! Quiet tones, made with Web Audio.

use std::cell::LazyCell;

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

/// Pitches in hertz, played one after another.
pub type Tune = &'static [u16];

pub const TICK: Tune = &[660];
pub const RATTLE: Tune = &[220, 260, 200];
pub const RISE: Tune = &[523, 659, 784];
pub const FALL: Tune = &[392, 330, 262];
pub const FANFARE: Tune = &[523, 659, 784, 1047];

const NOTE_SECONDS: f64 = 0.09;
const VOLUME: f32 = 0.06;

thread_local! {
    static AUDIO: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
}

pub fn play(tune: Tune) {
    AUDIO.with(|audio| {
        let Some(audio) = audio.as_ref() else { return };
        super::attempt(audio.resume());
        let mut start = audio.current_time();
        for &pitch in tune {
            _ = note(audio, pitch, start);
            start += NOTE_SECONDS;
        }
    });
}

fn note(audio: &AudioContext, pitch: u16, start: f64) -> Result<(), JsValue> {
    let (tone, envelope) = (audio.create_oscillator()?, audio.create_gain()?);
    let end = start + NOTE_SECONDS * 2.0;
    tone.frequency().set_value(pitch.into());
    envelope
        .gain()
        .set_value_at_time(VOLUME, start)?
        .exponential_ramp_to_value_at_time(VOLUME / 100.0, end)?;
    tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}
