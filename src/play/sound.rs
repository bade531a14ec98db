//! Sounds as plain data, and those that the games share.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    /// Pitches in hertz, played one after another.
    Tune(&'static [u16]),
    Noise(Noise),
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

pub const TICK: Sound = Sound::Tune(&[660]);
pub const THUD: Sound = Sound::Tune(&[110]);
pub const RISE: Sound = Sound::Tune(&[523, 659, 784]);
pub const FALL: Sound = Sound::Tune(&[392, 330, 262]);
pub const FANFARE: Sound = Sound::Tune(&[523, 659, 784, 1047]);
