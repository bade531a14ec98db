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
    code: "en",
    name: "English",
    locale: "en-US",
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
