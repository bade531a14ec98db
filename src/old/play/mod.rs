//! What a player has open: one state and one reducer a game, and its saved form.
//!
//! A reducer that refuses may leave its state half changed. It is only ever run on a copy, which is
//! then thrown away.

pub mod backup;
pub mod bowling;
pub mod roulette;
pub mod save;
pub mod settings;
pub mod snakes;

/// How many steps can be undone.
const UNDO_DEPTH: usize = 300;

fn remember<T>(undo: &mut Vec<T>, step: T) {
    if undo.len() >= UNDO_DEPTH {
        undo.remove(0);
    }
    undo.push(step);
}
