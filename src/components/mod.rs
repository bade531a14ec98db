//! Components and hooks that any page may use. None of them knows a game.

mod backup_advice;
mod class_link;
mod confetti;
mod dialogs;
mod disclosure;
mod figures;
mod fold;
mod forms;
mod game;
pub mod hooks;
mod icon;
mod message;
mod page;
mod panel;
mod sentence;
mod tabs;

pub use backup_advice::BackupAdvice;
pub use class_link::ClassLink;
pub use confetti::Confetti;
pub use dialogs::{
    Dialog, DialogButtons, DialogProvider, ShareButton, ShareDialog, SharedPicture, use_confirm,
    use_is_dialog_open,
};
pub use disclosure::Disclosure;
pub use figures::{
    Chart, ChartKind, CsvButton, DataTable, EstimateFigure, EstimateKind, Figure, Headline, InlineFigure,
    LabelledFigure, OddsReport, Pager, Rows, SimulationPanel, TableData, Value, use_pages, use_pages_of,
    use_printed_pages,
};
pub use fold::Fold;
pub use forms::{
    Button, Choice, DropZone, FileButton, RadioGroup, SeedField, Select, Slider, TextField, Toggle,
};
pub use game::{BackupPart, Game, GameSummary, MergedPart, SavedModel, Screen, Start, Starts};
pub use icon::Icon;
pub use message::{Alert, Notice, RefusalAlert};
pub use page::{Page, PageFrame};
pub use panel::{Panel, Paragraphs};
pub use sentence::Sentence;
pub use tabs::{Tab, Tabs};
