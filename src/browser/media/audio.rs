//! Quiet tones and noises, made with Web Audio.

use std::cell::{Cell, OnceCell};

use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioContext, AudioContextState, AudioScheduledSourceNode, BiquadFilterType, GainNode,
};

use crate::browser::optional::attempt;
use crate::play::sound::{Noise, Sound};

const NOTE_SECONDS: f64 = 0.09;
const VOLUME: f32 = 0.06;

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    /// Whether there has been a tap since the page was last hidden, so that the audio is running or about to.
    static IS_STARTED: Cell<bool> = const { Cell::new(false) };
    static WHITE_NOISE: OnceCell<Option<AudioBuffer>> = const { OnceCell::new() };
}

fn context() -> Option<AudioContext> {
    AUDIO.with(|audio| audio.get()?.clone())
}

/// To be called inside a tap's handler. Nothing is heard before that.
pub fn start() {
    AUDIO.with(|audio| _ = audio.get_or_init(|| AudioContext::new().ok()));
    IS_STARTED.set(true);
    resume();
}

/// To be called when the page is hidden, and when it is shown again.
pub fn follow_visibility() {
    IS_STARTED.set(false);
    if !gloo::utils::document().hidden() {
        resume();
    }
}

fn is_running(audio: &AudioContext) -> bool {
    audio.state() == AudioContextState::Running
}

fn resume() {
    if let Some(audio) = context().filter(|audio| !is_running(audio)) {
        attempt(audio.resume());
    }
}

/// A noise can be stopped early, and a tune can't.
pub fn play(sound: Sound) -> Option<PlayingNoise> {
    // Sounds given to a stopped context would all burst out at the next tap.
    let audio = context().filter(|audio| IS_STARTED.get() || is_running(audio))?;
    match sound {
        Sound::Noise(noise) => burst(&audio, noise).ok(),
        Sound::Tune(pitches) => {
            for (&pitch, place) in pitches.iter().zip(0..) {
                _ = note(&audio, pitch, audio.current_time() + f64::from(place) * NOTE_SECONDS);
            }
            None
        }
    }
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

/// The volume control of a noise that has begun.
pub struct PlayingNoise(GainNode);

impl PlayingNoise {
    pub fn stop(&self) {
        _ = self.0.disconnect();
    }
}

fn burst(
    audio: &AudioContext,
    Noise { pitch, resonance, volume, swell, decay }: Noise,
) -> Result<PlayingNoise, JsValue> {
    let (source, filter, envelope) =
        (audio.create_buffer_source()?, audio.create_biquad_filter()?, audio.create_gain()?);
    let (start, end) = (audio.current_time(), audio.current_time() + swell + decay);
    WHITE_NOISE.with(|noise| source.set_buffer(noise.get_or_init(|| white_noise(audio).ok()).as_ref()));
    source.set_loop(true);
    filter.set_type(BiquadFilterType::Bandpass);
    filter.frequency().set_value(pitch);
    filter.q().set_value(resonance);
    envelope
        .gain()
        .set_value_at_time(volume / 3.0, start)?
        .linear_ramp_to_value_at_time(volume, start + swell)?
        .exponential_ramp_to_value_at_time(volume / 100.0, end)?;
    source.connect_with_audio_node(&filter)?.connect_with_audio_node(&envelope)?;
    envelope.connect_with_audio_node(&audio.destination())?;
    source.start()?;
    AudioScheduledSourceNode::stop_with_when(&source, end)?;
    Ok(PlayingNoise(envelope))
}

/// Half a second of it.
fn white_noise(audio: &AudioContext) -> Result<AudioBuffer, JsValue> {
    let length = audio.sample_rate() as u32 / 2;
    let samples: Vec<_> = (0..length).map(|_| js_sys::Math::random() as f32 * 2.0 - 1.0).collect();
    let buffer = audio.create_buffer(1, length, audio.sample_rate())?;
    buffer.copy_to_channel(&samples, 0).map(|()| buffer)
}
