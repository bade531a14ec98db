//! The lane's page.

mod bowlers_dialog;
mod call;
mod controls;
mod drawing;
mod ending;
mod flick_area;
mod load_notice;
mod page;
mod pin_map;
mod scores;
mod stage;
mod use_physics;
mod use_throws;

pub use page::LanePage;

/// The colour of the ball of the bowler in this place, for all that is within an element.
fn ball_style(index: usize) -> String {
    format!("--ball:var(--ball-{index})")
}
