mod csv;
mod leaves;
mod night;
mod page;
mod pairs;
mod person_record;
mod rename;
mod statistics;
mod use_opening;

pub use page::HistoryPage;
pub use person_record::{PersonRecord, pins};
pub use rename::RenameButton;
pub use use_opening::use_opening;
