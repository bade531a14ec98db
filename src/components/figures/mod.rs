//! Figures, and the tables and charts made of them.

mod chart;
mod csv;
mod data_table;
mod figure;
mod odds_report;
mod pager;
mod simulation_form;
mod simulation_panel;
mod value;

pub use chart::{Chart, ChartKind};
pub use csv::CsvButton;
pub use data_table::{DataTable, Rows, TableData};
pub use figure::{Figure, InlineFigure, LabelledFigure};
pub use odds_report::{Headline, OddsReport};
pub use pager::{Pager, use_pages, use_pages_of, use_printed_pages};
pub use simulation_panel::{EstimateFigure, EstimateKind, SimulationPanel};
pub use value::Value;
