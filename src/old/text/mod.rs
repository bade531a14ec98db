//! Every sentence that the page shows, with its languages side by side. A phrase that lacks one doesn't
//! compile. Sums and percentages arrive already formatted.

/// Declares phrases as `name = "English" | "Spanish";` or `name(argument: Type) = … | …;`.
macro_rules! phrases {
    ($($name:ident $(($($argument:ident: $kind:ty),+))? = $en:literal | $es:literal;)*) => {
        $(phrase! { $name $(($($argument: $kind),+))? = $en | $es })*
    };
}

macro_rules! phrase {
    ($name:ident = $en:literal | $es:literal) => {
        pub fn $name(self) -> &'static str {
            pick!(self, $en, $es)
        }
    };
    ($name:ident($($argument:ident: $kind:ty),+) = $en:literal | $es:literal) => {
        pub fn $name(self, $($argument: $kind),+) -> String {
            say!(self, $en | $es)
        }
    };
}

/// Formats one of two sentences, which may name any variable in scope.
macro_rules! say {
    ($text:ident, $en:literal | $es:literal) => {
        pick!($text, format!($en), format!($es))
    };
}

macro_rules! pick {
    ($text:ident, $en:expr, $es:expr) => {
        match $text.0 {
            crate::old::lang::Lang::English => $en,
            crate::old::lang::Lang::Spanish => $es,
        }
    };
}

mod bowling;
mod bowling_errors;
mod links;
mod odds;
mod roulette;
mod settings;
mod shell;
mod snakes;
mod snakes_errors;

pub use bowling::BowlingText;
pub use odds::OddsText;
pub use roulette::RouletteText;
pub use settings::SettingsText;
pub use shell::ShellText;
pub use snakes::SnakesText;

/// Writes a whole number as the reader's language does, for phrases that choose their own figures.
pub type Whole<'a> = &'a dyn Fn(u64) -> String;

fn plural(count: usize, [one, many]: [&'static str; 2]) -> &'static str {
    if count == 1 { one } else { many }
}
