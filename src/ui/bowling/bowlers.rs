//! Who is on the card, and in what order.

use recreo::input::Name;
use yew::prelude::*;

use super::desk::{Desk, act};
use super::handicap;
use crate::browser::focus;
use crate::play::bowling::Action;
use crate::ui::widgets::{button, dialog, field, group, row, sends, sets};

const PLACE: &str = "bowlers";

/// What opens the dialog, and the dialog while it is open.
#[hook]
pub fn use_bowlers(desk: &Desk) -> (Callback<()>, Html) {
    let t = desk.text();
    let is_open = use_state(|| false);
    let newcomer = use_state(String::new);
    let close = sends(&sets(&is_open), false);
    let offer = is_open.then(|| {
        let (store, clear) = (desk.store.clone(), sends(&sets(&newcomer), String::new()));
        let add = Callback::from(move |name| act(&store, PLACE, Action::Add(name), clear.clone()));
        let add = sends(&as_name(desk, add), (*newcomer).clone());
        dialog(
            t.bowlers(),
            close.clone(),
            [
                group(
                    "stack",
                    (0..desk.scorer().card().bowlers().len())
                        .map(|index| line(desk, index))
                        .collect::<Vec<_>>(),
                ),
                row([
                    field("new-bowler", t.new_bowler(), &newcomer).on_enter(&add).on_input(sets(&newcomer)),
                    button("add-bowler", t.add()).icon("plus").on(add),
                ]),
                handicap::view(desk, PLACE),
                group(
                    "dialog-buttons",
                    [desk.store.refusals.at(PLACE), button("close", t.done()).primary().on(close)],
                ),
            ],
        )
    });
    (sends(&sets(&is_open), true), offer.unwrap_or_default())
}

/// Passes text on as a name, or refuses it.
fn as_name(desk: &Desk, accept: Callback<Name>) -> Callback<String> {
    let store = desk.store.clone();
    Callback::from(move |text: String| match Name::new(&text) {
        Ok(name) => accept.emit(name),
        Err(_) => store.refusals.set(PLACE, Some(store.app.text().name_too_long())),
    })
}

fn line(desk: &Desk, index: usize) -> Html {
    let (app, t, send) = (desk.app(), desk.text(), desk.sender(PLACE));
    let bowlers = desk.scorer().card().bowlers();
    let (bowler, name) = (&bowlers[index], desk.name(index));
    let name_field = field("name", t.name(&Name::default(), index), bowler.name.as_str());
    let rename = as_name(desk, send.reform(move |name| Action::Rename(index, name)));
    let has_balls = !(bowler.game.throws().is_empty() && bowler.earlier.is_empty());
    let remove = app.guarded(
        t.remove(&name).into(),
        has_balls.then(|| t.remove_warning()),
        sends(&send, Action::Remove(index)),
    );
    // The rows stay where they are, so the focus has to follow the bowler.
    let move_to = |to: usize, action: &'static str| {
        send.reform(move |()| {
            focus::move_to(&[&format!(".bowler-row:nth-child({}) [data-action={action}]", to + 1)]);
            Action::MoveDown(index.min(to))
        })
    };
    group(
        "row bowler-row",
        [
            name_field.on_commit(rename),
            button("move-up", t.move_up(&name))
                .only_icon("up")
                .enabled(index > 0)
                .on(move_to(index.saturating_sub(1), "move-up")),
            button("move-down", t.move_down(&name))
                .only_icon("down")
                .enabled(index + 1 < bowlers.len())
                .on(move_to(index + 1, "move-down")),
            button("remove", t.remove(&name)).only_icon("close").enabled(desk.is_group()).on(remove),
        ],
    )
}
