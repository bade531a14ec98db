use yew::prelude::*;

use crate::browser::install;

/// Asks the browser not to evict the storage, whenever a game ends in the history.
#[hook]
pub fn use_lasting_storage(has_ended: bool) {
    let had_ended = use_mut_ref(|| has_ended);
    use_effect_with(has_ended, move |&has_ended| {
        if !had_ended.replace(has_ended) && has_ended {
            install::ask_for_lasting_storage();
        }
    });
}
