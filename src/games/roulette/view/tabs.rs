use crate::components::Tab;
use crate::state::link::Link;
use crate::text::Language;

/// The three pages of roulette. Each link carries the chips of the page that is open.
pub fn tabs(text: &Language, table: Link, odds: Link, systems: Link) -> Vec<Tab> {
    vec![
        Tab::new(table, "play", text.common.play),
        Tab::new(odds, "chart", text.common.odds),
        Tab::new(systems, "steps", text.systems.title),
    ]
}
