//! Long work that must not hold up the page.

pub mod file_worker;
pub mod slices;
pub mod worker;
