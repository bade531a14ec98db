//! The engines, through their public items, against the values in `tests/fixtures/`.

#![allow(clippy::unwrap_used)]

mod bowling;
mod bowling_formats;
mod bowling_properties;
mod casino;
mod class;
mod input;
mod league;
mod roulette;
mod snakes;
mod support;
mod systems;
