//! Yew components. They draw state and send actions; the rules are elsewhere.

mod app;
mod bowling;
mod catch_up;
mod home;
mod notices;
mod page;
mod reveal;
mod root;
mod roulette;
mod settings;
mod snakes;
mod store;
mod widgets;

pub use catch_up::catch_up_before_input;
pub use root::Root;
