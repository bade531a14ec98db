//! The crowd, which is heard when the pins have settled.

use std::rc::Rc;

use yew::prelude::*;

use crate::games::bowling::lane::Throw;
use crate::play::sound::{Noise, Sound};
use crate::play::view::use_sound;

/// The pitches of a vowel, in hertz.
const AH: [f32; 3] = [780.0, 1250.0, 2700.0];
const OH: [f32; 3] = [320.0, 480.0, 760.0];

#[hook]
pub fn use_crowd(settled: Option<Rc<Throw>>) {
    let play = use_sound();
    use_effect_with(settled, move |settled| {
        settled
            .as_deref()
            .and_then(voices)
            .into_iter()
            .flatten()
            .for_each(|noise| play.emit(Sound::Noise(noise)));
    });
}

/// A roar for a strike or a made split, a cheer for a spare, and a sigh for a split or a gutter ball.
fn voices(throw: &Throw) -> Option<[Noise; 3]> {
    let (vowel, volume, decay) = if throw.is_highlight() {
        (AH, 0.34, 2.6)
    } else if throw.has_cleared() {
        (AH, 0.18, 1.6)
    } else if throw.outcome.tumble.is_empty() || throw.outcome.left.is_split() {
        (OH, 0.3, 1.4)
    } else {
        return None;
    };
    let volume = if throw.ball.computer.is_some() { volume / 2.0 } else { volume };
    Some(vowel.map(|pitch| Noise { pitch, resonance: 4.0, volume, swell: 0.3, decay }))
}
