//! The rumble of the ball and the knocks of the pins, in step with the picture.

use recreo::lane::{Impact, Outcome};
use yew::prelude::*;

use crate::play::sound::{Noise, Sound};
use crate::play::view::{use_sound, use_sound_during};

const RUMBLE: Noise = Noise { pitch: 150.0, resonance: 1.4, volume: 1.2, swell: 1.4, decay: 6.0 };

/// `rolling` is the throw on the screen, and its frame.
#[hook]
pub fn use_sounds(rolling: Option<(&Outcome, f32)>) {
    let play = use_sound();
    let tumble_frame = rolling.map(|(outcome, frame)| (outcome, frame - outcome.approach.len() as f32));
    let is_on_its_way = tumble_frame.is_some_and(|(_, frame)| frame < 0.0);
    use_sound_during(is_on_its_way, is_on_its_way.then_some(Sound::Noise(RUMBLE)));

    let heard = tumble_frame.map_or(&[][..], |(outcome, frame)| {
        &outcome.impacts[..outcome.impacts.partition_point(|impact| impact.frame as f32 <= frame)]
    });
    // A slow device skips frames, and then the blows in them sound together.
    let played = use_mut_ref(|| 0);
    let new = heard.get(played.replace(heard.len())..).unwrap_or_default().to_vec();
    use_effect(move || new.into_iter().flat_map(knock).for_each(|noise| play.emit(Sound::Noise(noise))));
}

/// The crack of the blow, and the hollow note of the pin. No two in a row have the same pitch.
fn knock(Impact { frame, strength }: Impact) -> [Noise; 2] {
    let volume = (f32::from(strength) / 800.0).min(1.0);
    let pitch = 620.0 + (frame * 7 % 11) as f32 * 55.0;
    [
        Noise { pitch: pitch * 2.6, resonance: 1.2, volume: volume * 0.5, swell: 0.002, decay: 0.07 },
        Noise { pitch, resonance: 9.0, volume: volume * 2.4, swell: 0.003, decay: 0.22 },
    ]
}
