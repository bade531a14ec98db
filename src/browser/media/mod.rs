//! What moves, sounds or is drawn.

mod aim;
pub mod animation;
pub mod audio;
pub mod picture;
pub mod speech;

pub use aim::aim;
