mod bowling;
mod class;
mod common;
mod import;
mod lane;
mod odds;
mod reader;
mod roulette;
mod settings;
mod snakes;
mod standings;
mod systems;

use super::Language;

pub const LANGUAGE: Language = Language {
    code: "es",
    name: "Español",
    // Plain `es` leaves 1000 ungrouped, and `es-419` writes 100,000.
    locale: "es-CL",
    common: common::TEXT,
    settings: settings::TEXT,
    odds: odds::TEXT,
    bowling: bowling::TEXT,
    standings: standings::TEXT,
    import: import::TEXT,
    reader: reader::WORDS,
    lane: lane::TEXT,
    snakes: snakes::TEXT,
    roulette: roulette::TEXT,
    systems: systems::TEXT,
    class: class::TEXT,
};
