//! The pages that are not rebuilt yet.
#![allow(dead_code, unused_imports)]

mod browser;
mod lang;
mod play;
mod route;
mod text;
mod ui;

pub use ui::Root;
