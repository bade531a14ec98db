//! Thin edges to the browser. Nothing here knows a game or a sentence.

pub mod address;
pub mod animation;
pub mod channel;
pub mod clock;
pub mod document;
pub mod double_tap;
pub mod entropy;
pub mod file_worker;
pub mod files;
pub mod focus;
pub mod install;
pub mod intl;
mod optional;
pub mod picture;
pub mod renders;
pub mod slices;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod tab;
pub mod wake;
pub mod worker;
