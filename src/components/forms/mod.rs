//! Buttons and fields.

mod button;
mod choice;
mod drop_zone;
mod field;
mod file_button;
mod seed_field;
mod slider;

pub use button::Button;
pub use choice::{Choice, RadioGroup, Select, Toggle};
pub use drop_zone::DropZone;
pub use field::TextField;
pub use file_button::FileButton;
pub use seed_field::SeedField;
pub use slider::Slider;
