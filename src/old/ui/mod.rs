//! Yew components. They draw state and send actions; the rules are elsewhere.

mod app;
mod notices;
mod page;
mod reveal;
mod root;
mod snakes;
mod store;
mod widgets;

pub use root::Root;
