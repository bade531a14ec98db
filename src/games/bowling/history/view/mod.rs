mod csv;
mod night;
mod page;
mod pairs;
mod person_record;
mod rename;
mod statistics;

pub use page::HistoryPage;
