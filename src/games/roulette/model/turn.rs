//! How a spin is shown and heard.

use std::rc::Rc;

use super::{Ledger, Spin, net_of};
use crate::play::sound::{self, Noise, Sound};
use crate::play::{Played, Turn};

pub const CHIP: Sound = noise(3_200.0, 7.0, 0.9, [0.002, 0.06]);
pub const BOUNCE: Sound = noise(1_900.0, 9.0, 1.4, [0.002, 0.09]);
const ROLLING: Sound = noise(900.0, 3.0, 0.5, [0.4, 4.0]);
const SWEEP: Sound = noise(2_400.0, 0.8, 0.12, [0.45, 0.4]);

const fn noise(pitch: f32, resonance: f32, volume: f32, [swell, decay]: [f64; 2]) -> Sound {
    Sound::Noise(Noise { pitch, resonance, volume, swell, decay })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpinStep {
    /// The wheel turns, until the ball is at rest.
    Turn,
    /// The number is shown.
    Hold,
    /// Losing chips are swept away, and winnings are stacked.
    Sweep,
    /// The winnings go to the balance.
    Pay,
}

impl Played for Ledger {
    type Step = SpinStep;

    fn steps(&self, before: &Self) -> Vec<SpinStep> {
        let has_spun = self.spins().len() == before.spins().len() + 1;
        if has_spun {
            vec![SpinStep::Turn, SpinStep::Hold, SpinStep::Sweep, SpinStep::Pay]
        } else {
            Vec::new()
        }
    }

    /// "Spin again" starts from an empty table, so the spin's own bets are laid on it.
    fn shown_at(self: &Rc<Self>, _: SpinStep, before: &Rc<Self>) -> Rc<Self> {
        let mut shown = before.clone();
        if let Some(spin) = self.spins().last().filter(|_| before.sitting().bets().is_empty()) {
            _ = Rc::make_mut(&mut shown).sitting.place_all(&spin.bets);
        }
        shown
    }

    /// Only a gain gets a fanfare.
    fn sound(&self, step: SpinStep) -> Option<Sound> {
        let is_gain = net_of(self.spins().last()?.settlement) > 0;
        match step {
            SpinStep::Turn => Some(ROLLING),
            SpinStep::Hold => Some(if is_gain { sound::FANFARE } else { sound::THUD }),
            SpinStep::Sweep => Some(SWEEP),
            SpinStep::Pay => is_gain.then_some(CHIP),
        }
    }

    /// A spin that is skipped while the wheel turns has yet to sound its result.
    fn closing_sound(&self, last: SpinStep) -> Option<Sound> {
        self.sound(SpinStep::Hold).filter(|_| last == SpinStep::Turn)
    }
}

impl Turn<Ledger> {
    /// The latest spin, even if it is not over yet.
    pub fn spin(&self) -> Option<&Rc<Spin>> {
        self.latest.spins().last()
    }

    /// The same, once its ball has come to rest.
    pub fn result(&self) -> Option<&Rc<Spin>> {
        self.spin().filter(|_| self.step != Some(SpinStep::Turn))
    }
}
