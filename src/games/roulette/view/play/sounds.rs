//! The sounds of the wheel and the chips.

use yew::prelude::*;

use crate::browser::sound::{self, Noise, Sounding};
use crate::components::hooks::{use_noise, use_sound, use_stable_callback};
use crate::games::roulette::model::Step;

pub const CHIP: Noise = Noise { pitch: 3_200.0, resonance: 7.0, volume: 0.9, swell: 0.002, decay: 0.06 };
pub const BOUNCE: Noise = Noise { pitch: 1_900.0, resonance: 9.0, volume: 1.4, swell: 0.002, decay: 0.09 };
const ROLLING: Noise = Noise { pitch: 900.0, resonance: 3.0, volume: 0.5, swell: 0.4, decay: 4.0 };
const SWEEP: Noise = Noise { pitch: 2_400.0, resonance: 0.8, volume: 0.12, swell: 0.45, decay: 0.4 };

/// Sounds each step of a spin that ends on `net`, and its end. Only a gain gets a fanfare.
#[hook]
pub fn use_spin_sounds(net: i64) -> Callback<Option<Step>> {
    let (play, make_noise) = (use_sound(), use_noise());
    let (noise, last_step) = (use_mut_ref(|| None::<Sounding>), use_mut_ref(|| None));
    use_effect_with((), {
        let noise = noise.clone();
        move |()| move || noise.take().iter().for_each(Sounding::stop)
    });
    use_stable_callback(move |step: Option<Step>| {
        let step_before = last_step.replace(step);
        let is_skipping_to_result = step.is_none() && matches!(step_before, None | Some(Step::Turn));
        if step == Some(Step::Hold) || is_skipping_to_result {
            play.emit(if net > 0 { sound::FANFARE } else { sound::THUD });
        }
        let next = match step {
            Some(Step::Turn) => make_noise.emit(ROLLING),
            Some(Step::Sweep) => make_noise.emit(SWEEP),
            Some(Step::Pay) if net > 0 => make_noise.emit(CHIP),
            _ => None,
        };
        noise.replace(next).iter().for_each(Sounding::stop);
    })
}
