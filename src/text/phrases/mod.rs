//! The phrases that each language must have, and the code that chooses among them.

/// Declares a struct of phrases. `name` is a fixed text. `name(argument: Type)` is a function that each
/// language supplies, and a method that calls it; it returns a `String` unless it says otherwise.
macro_rules! phrases {
    (
        $(#[$struct_doc:meta])*
        pub struct $text:ident {
            $($(#[$doc:meta])* $name:ident $(($($argument:ident: $kind:ty),+) $(-> $output:ty)?)?,)*
        }
    ) => {
        $(#[$struct_doc])*
        pub struct $text {
            $($(#[$doc])* pub $name: phrases!(@field $(($($kind),+) $($output)?)?),)*
        }

        impl $text {
            $($(pub fn $name(&self, $($argument: $kind),+) -> phrases!(@output $($output)?) {
                (self.$name)($($argument),+)
            })?)*
        }
    };
    (@field) => { &'static str };
    (@field ($($kind:ty),+) $($output:ty)?) => { fn($($kind),+) -> phrases!(@output $($output)?) };
    (@output) => { String };
    (@output $output:ty) => { $output };
}

mod bowling;
mod class;
mod common;
mod import;
mod lane;
mod odds;
mod roulette;
mod settings;
mod snakes;
mod standings;
mod systems;

pub use bowling::BowlingText;
pub use class::ClassText;
pub use common::CommonText;
pub use import::ImportText;
pub use lane::LaneText;
pub use odds::OddsText;
pub use roulette::RouletteText;
pub use settings::SettingsText;
pub use snakes::SnakesText;
pub use standings::StandingsText;
pub use systems::SystemsText;
