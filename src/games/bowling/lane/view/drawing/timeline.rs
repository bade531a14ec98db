//! How a throw is paced on the screen. The long roll is hurried, and the crash is slowed.

use recreo::lane::{AFTERMATH_FRAMES, FRAMES_A_SECOND, Outcome};

use super::camera::mix;

/// How long the rolling step lasts at the normal speed.
pub fn seconds(outcome: &Outcome) -> f32 {
    stretches(outcome).iter().map(|stretch| stretch.seconds).sum()
}

/// The frame to show at `progress` through the rolling step, counted from the release. It may lie between two.
pub fn frame_at(outcome: &Outcome, progress: f32) -> f32 {
    let mut elapsed = progress * seconds(outcome);
    // The ball is already on its way in the first picture.
    let mut frame = 1.0;
    for Stretch { frames, seconds } in stretches(outcome) {
        frame += mix(0.0, frames, (elapsed / seconds).clamp(0.0, 1.0));
        elapsed -= seconds;
    }
    frame
}

/// The same through a replay, which starts just before the pins and shows the crash at a sixth of its speed.
pub fn replay_frame_at(outcome: &Outcome, progress: f32) -> f32 {
    const BEFORE: f32 = 10.0;
    const LENGTH: f32 = 100.0;
    outcome.approach.len() as f32 - BEFORE + LENGTH * mix(progress, progress.powi(4), 0.5)
}

struct Stretch {
    frames: f32,
    seconds: f32,
}

fn stretches(outcome: &Outcome) -> [Stretch; 3] {
    const CRASH_FRAMES: usize = 28;
    const LONGEST_SETTLING: f32 = 0.7;
    let stretch = |frames: usize, pace: &dyn Fn(f32) -> f32| Stretch {
        frames: frames as f32,
        seconds: pace(frames as f32 / FRAMES_A_SECOND),
    };
    let crash_speed = match outcome.impacts.len() {
        0 => 1.7,
        1..=4 => 0.9,
        _ => 0.6,
    };
    let settling = outcome.tumble.len().saturating_sub(CRASH_FRAMES + AFTERMATH_FRAMES).max(1);
    [
        stretch(outcome.approach.len(), &|real| 0.55 + real / 3.0),
        stretch(CRASH_FRAMES, &|real| real / crash_speed),
        stretch(settling, &|real| (real / 1.8).min(LONGEST_SETTLING)),
    ]
}
