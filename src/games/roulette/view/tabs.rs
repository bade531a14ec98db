use crate::components::Tab;
use crate::games::roulette::link::RouletteRoute;
use crate::text::Language;

/// The three pages of roulette. Each route carries the chips of the page that is open.
pub fn tabs(text: &Language, table: RouletteRoute, odds: RouletteRoute, systems: RouletteRoute) -> Vec<Tab> {
    vec![
        Tab::new(table, "play", text.common.play),
        Tab::new(odds, "chart", text.common.odds),
        Tab::new(systems, "steps", text.systems.title),
    ]
}
