//! The hall in perspective, with its ball and its pins.

mod alley;
mod arrangement;
mod ball;
mod bodies;
mod camera;
mod guide;
mod hint;
mod pin;
mod scene;
mod side_view;
mod timeline;
mod use_sounds;

pub use ball::BallIcon;
pub use guide::{Guide, Track};
pub use hint::Hint;
pub use scene::{Cast, LaneDrawing};
pub use side_view::SideView;
