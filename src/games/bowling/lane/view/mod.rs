//! The lane's two pages. `hall` is the stage that they share, and `drawing` its picture.

mod bowlers_dialog;
mod challenge_button;
mod daily_board;
mod daily_page;
mod drawing;
mod ending;
mod game_hall;
mod hall;
mod monitor;
mod page;
mod rivals;
mod use_lane;
pub mod wording;

pub use daily_page::DailyPage;
pub use page::LanePage;
use recreo::lane::Rival;

/// The colours of a bowler's ball, for all that is within an element: a rival's, or the house's for this place.
fn ball_style(ball: Option<Rival>, place: usize) -> String {
    match ball.map(Rival::code) {
        Some(code) => format!("--ball:var(--{code}-ball);--ball-mark:var(--{code}-ball-mark)"),
        None => format!("--ball:var(--ball-{place})"),
    }
}
