//! Bowling, a folder to a feature. Each builds only on those before it: `card`, `records`, `reader`,
//! `scorekeeper`, `import`, `lane`, `history`, `standings` and `upgrade`.

pub mod card;
pub mod history;
pub mod import;
pub mod lane;
mod last_stage;
pub mod link;
pub mod reader;
pub mod records;
pub mod scorekeeper;
pub mod standings;
mod upgrade;
pub mod view;

#[cfg(test)]
mod tests;
