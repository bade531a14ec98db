//! Rolls that are typed instead of drawn: from a real die, or from a student's program.

use std::rc::Rc;

use recreo::input::is_too_long;
use recreo::snakes::Roll;
use yew::prelude::*;

use crate::old::play::snakes::{Action, Match};
use crate::old::text::SnakesText;
use crate::old::ui::store::Store;
use crate::old::ui::widgets::{button, field, fold, row, select, sends, sets};

const PLACE: &str = "rolls";

#[hook]
pub fn use_typed_rolls(store: &Rc<Store<Match>>, is_animating: bool) -> Html {
    let (t, contest) = (SnakesText(store.app.lang), &store.state);
    let typed = use_state(String::new);
    let picked = use_state(|| 0);
    let seats = contest.setup().players.len();
    let starter = *picked % seats;

    let (player, text, clear) = (store.clone(), typed.clone(), sends(&sets(&typed), String::new()));
    let play = Callback::from(move |()| {
        let refuse = |message| player.refusals.set(PLACE, Some(message));
        if is_too_long(&text) {
            return refuse(player.app.text().text_too_long(&player.app.whole()));
        }
        match Roll::read_all(&text) {
            Err(bad) => refuse(t.bad_roll(bad)),
            Ok(rolls) if rolls.is_empty() => refuse(t.no_rolls().into()),
            Ok(rolls) => super::does(&player, PLACE, Action::Roll { starter, rolls }, clear.clone()).emit(()),
        }
    });
    let names: Vec<String> = (0..seats).map(|seat| t.name(contest.setup(), seat)).collect();
    fold(
        t.type_rolls(),
        [
            if contest.first().is_none() {
                select(t.who_starts(), names, starter, sets(&picked))
            } else {
                html!()
            },
            field("rolls", t.rolls(), &typed).numeric().on_enter(&play).on_input(sets(&typed)),
            store.refusals.at(PLACE),
            row([button("play-rolls", t.play_rolls())
                .enabled(is_animating || contest.game().outcome().is_none())
                .on(play)]),
        ],
    )
}
