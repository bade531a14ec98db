//! Storage, files, and the other tabs that share them.

pub mod channel;
pub mod files;
pub mod storage;
pub mod tab;
