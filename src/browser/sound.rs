//! Quiet tones and noises, made with Web Audio.

use std::cell::{LazyCell, OnceCell};

use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext, AudioScheduledSourceNode, BiquadFilterType, GainNode};

/// Pitches in hertz, played one after another.
pub type Tune = &'static [u16];

pub const TICK: Tune = &[660];
pub const THUD: Tune = &[110];
pub const RATTLE: Tune = &[220, 260, 200];
pub const RISE: Tune = &[523, 659, 784];
pub const FALL: Tune = &[392, 330, 262];
pub const FANFARE: Tune = &[523, 659, 784, 1047];

const NOTE_SECONDS: f64 = 0.09;
const VOLUME: f32 = 0.06;

thread_local! {
    static AUDIO: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
    static WHITE_NOISE: OnceCell<Option<AudioBuffer>> = const { OnceCell::new() };
}

pub fn play(tune: Tune) {
    AUDIO.with(|audio| {
        let Some(audio) = audio.as_ref() else { return };
        super::optional::attempt(audio.resume());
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

/// A burst of noise around one pitch, such as a rumble or a knock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Noise {
    /// In hertz.
    pub pitch: f32,
    /// About 1 for a hiss, and 10 for the ring of wood.
    pub resonance: f32,
    pub volume: f32,
    /// It takes this many seconds to swell, and then this many to die away.
    pub swell: f64,
    pub decay: f64,
}

/// The volume control of a noise that has begun.
pub struct Sounding(GainNode);

impl Sounding {
    pub fn stop(&self) {
        _ = self.0.disconnect();
    }
}

pub fn make_noise(noise: Noise) -> Option<Sounding> {
    AUDIO.with(|audio| burst(audio.as_ref()?, noise).ok())
}

fn burst(
    audio: &AudioContext,
    Noise { pitch, resonance, volume, swell, decay }: Noise,
) -> Result<Sounding, JsValue> {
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
    Ok(Sounding(envelope))
}

/// Half a second of it.
fn white_noise(audio: &AudioContext) -> Result<AudioBuffer, JsValue> {
    let length = audio.sample_rate() as u32 / 2;
    let samples: Vec<_> = (0..length).map(|_| js_sys::Math::random() as f32 * 2.0 - 1.0).collect();
    let buffer = audio.create_buffer(1, length, audio.sample_rate())?;
    buffer.copy_to_channel(&samples, 0).map(|()| buffer)
}
