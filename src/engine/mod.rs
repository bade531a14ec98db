pub mod bowling;
pub mod chance;
pub mod class;
pub mod input;
#[cfg(any(feature = "app", feature = "physics"))]
#[doc(hidden)]
pub mod lane;
pub mod roulette;
pub mod snakes;
