//! Ball and pins, tumbled by Rapier.

mod bodies;
mod deck;

use deck::Deck;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{AFTERMATH_FRAMES, Approach, Attempt, FRAMES_A_SECOND, Impact, Outcome, Point};

const MOST_SECONDS: f32 = 4.0;
/// After this long, spin is damped hard. Rapier has no rolling friction, so a pin might roll for ever.
const LIVELY_SECONDS: f32 = 1.2;
/// A smaller change of velocity within a frame, in m/s, is not heard.
const FAINTEST_BLOW: f32 = 0.7;

/// The same attempt always has the same outcome, in any browser and natively.
pub fn bowl(Attempt { shot, standing, oil, has_bumpers, seed }: Attempt) -> Outcome {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let approach = Approach::of(shot.released(&mut rng), oil, has_bumpers);
    let path = approach.path.iter().map(|ball| Point::at(ball.position)).collect();
    let mut outcome = Outcome { left: standing, approach: path, tumble: Vec::new(), impacts: Vec::new() };
    if approach.end().is_in_gutter() {
        return outcome;
    }

    // The solver favours one side, so every other throw is worked out in a mirror.
    let mut deck = Deck::new(approach.end(), standing, has_bumpers, seed % 2 == 1, &mut rng);
    let mut length = (MOST_SECONDS * FRAMES_A_SECOND) as usize;
    while outcome.tumble.len() < length {
        let frame = outcome.tumble.len();
        if frame == (LIVELY_SECONDS * FRAMES_A_SECOND) as usize {
            deck.damp_spin();
        }
        let blow = deck.advance();
        outcome.tumble.push(deck.frame());
        outcome
            .impacts
            .extend((blow > FAINTEST_BLOW).then_some(Impact { frame, strength: (blow * 100.0) as u16 }));
        if deck.is_settled() {
            length = length.min(frame + AFTERMATH_FRAMES);
        }
    }
    Outcome { left: deck.standing(), ..outcome }
}
