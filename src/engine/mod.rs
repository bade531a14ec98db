pub mod bowling;
pub mod chance;
pub mod input;
pub mod roulette;
pub mod snakes;
