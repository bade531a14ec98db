//! The lane's page, and its scene.

mod alley;
mod ball;
mod call;
mod camera;
mod controls;
mod ending;
mod flick_area;
mod guide;
mod hint;
mod lineup_dialog;
mod load_notice;
mod page;
mod pin;
mod pin_map;
mod scene;
mod scores;
mod stage;
mod still;
mod timeline;
mod use_physics;
mod use_sounds;
mod use_throws;

pub use page::LanePage;

/// The colour of the ball of the bowler in this place, for all that is within an element.
fn ball_style(index: usize) -> String {
    format!("--ball:var(--ball-{index})")
}
