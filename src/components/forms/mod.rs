//! Buttons and fields.

mod button;
mod choice;
mod field;
mod file_button;
mod slider;

pub use button::Button;
pub use choice::{Choice, RadioGroup, Select, Toggle};
pub use field::TextField;
pub use file_button::FileButton;
pub use slider::Slider;
