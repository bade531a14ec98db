//! The list of the games, and of all that is saved.

use crate::components::{Game, SavedModel};
use crate::games::{bowling, roulette, snakes};
use crate::state::settings::Settings;
use crate::state::{LocalDate, Storage, Store};

pub const GAMES: &[Game] = &[bowling::view::GAME, snakes::view::GAME, roulette::view::GAME];

const SETTINGS: SavedModel = SavedModel::of::<Settings>(|language| language.common.settings);

pub fn saved_models() -> impl Iterator<Item = &'static SavedModel> {
    [&SETTINGS].into_iter().chain(GAMES.iter().flat_map(|game| game.models))
}

pub fn open_store(storage: impl Storage + 'static, local_date: LocalDate) -> Store {
    let mut store = Store::new(storage, local_date);
    saved_models().for_each(|model| (model.register)(&mut store));
    GAMES.iter().filter_map(|game| game.upgrade).for_each(|upgrade| store.register_upgrade(upgrade));
    store.refresh();
    store.split_old_settings();
    store.upgrade_old_saves();
    store
}
