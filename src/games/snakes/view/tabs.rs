use recreo::snakes::Rules;

use crate::components::Tab;
use crate::games::snakes::link::{GameLink, RulesParams, SnakesRoute};
use crate::state::link::Route;
use crate::state::simulation::SimulationParams;
use crate::text::Language;

/// The three pages of snakes and ladders. Rules that can't be played have no odds, and so no tab for them.
pub fn tabs(text: &Language, game: Option<GameLink>, editor: RulesParams, odds: Option<Rules>) -> Vec<Tab> {
    let odds = odds.map(|rules| SnakesRoute::Odds(rules, SimulationParams::default()));
    let mut tabs = vec![
        Tab::new(SnakesRoute::Game(game).link(), "play", text.common.play),
        Tab::new(SnakesRoute::Editor(editor).link(), "pencil", text.snakes.editor),
    ];
    tabs.extend(odds.map(|odds| Tab::new(odds.link(), "chart", text.common.odds)));
    tabs
}
