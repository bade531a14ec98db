//! Who is on the card, in what order, and with what handicap.

use recreo::bowling::{Handicap, PERFECT};
use recreo::input::Name;
use yew::prelude::*;

use super::desk::{Desk, act};
use crate::play::bowling::Action;
use crate::route::{read_score, read_within};
use crate::ui::widgets::{button, dialog, field, group, paragraph, row, sends, sets, toggle};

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
                handicap(desk),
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
    let move_down = |upper: usize| sends(&send, Action::MoveDown(upper));
    group(
        "row bowler-row",
        [
            name_field.on_commit(rename),
            if app.settings.uses_handicap { average(desk, index) } else { html!() },
            button("move-up", t.move_up(&name))
                .only_icon("up")
                .enabled(index > 0)
                .on(move_down(index.saturating_sub(1))),
            button("move-down", t.move_down(&name))
                .only_icon("down")
                .enabled(index + 1 < bowlers.len())
                .on(move_down(index)),
            button("remove", t.remove(&name)).only_icon("close").enabled(desk.is_group()).on(remove),
        ],
    )
}

fn average(desk: &Desk, index: usize) -> Html {
    let (t, send, store) = (desk.text(), desk.sender(PLACE), desk.store.clone());
    let bowler = &desk.scorer().card().bowlers()[index];
    let written = |average: Option<u16>| average.map(|average| format!("{average}")).unwrap_or_default();
    let from_history = written(desk.app().saves.history.get().average_of(&bowler.name));
    let field = field("average", t.average(), &written(bowler.average)).numeric().placeholder(from_history);
    let oncommit = Callback::from(move |text: String| match read_score(&text) {
        Err(why) if !text.trim().is_empty() => {
            store.refusals.set(PLACE, Some(store.app.field_error(t.average(), &why)))
        }
        typed => send.emit(Action::SetAverage(index, typed.ok())),
    });
    field.on_commit(oncommit)
}

fn handicap(desk: &Desk) -> Html {
    let (app, t) = (desk.app(), desk.text());
    let rule = app.settings.handicap;
    let part =
        |name, label: &'static str, value: u16, max: u16, with: fn(Handicap, u16) -> Option<Handicap>| {
            let store = desk.store.clone();
            let oncommit = Callback::from(move |text: String| {
                let number = read_within(text.trim_end_matches(['%', ' ']), 0..=max.into());
                store.refusals.set(PLACE, number.as_ref().err().map(|why| store.app.field_error(label, why)));
                if let Ok(number) = number {
                    store.app.change_settings(&|settings| {
                        settings.handicap = with(settings.handicap, number as u16).unwrap_or(rule)
                    });
                }
            });
            field(name, label, &format!("{value}")).numeric().on_commit(oncommit)
        };
    let mut parts = vec![toggle(
        "handicap",
        t.handicap(),
        app.settings.uses_handicap,
        app.switch(|s| &mut s.uses_handicap),
    )];
    if app.settings.uses_handicap {
        parts.push(row([
            part("basis", t.basis(), rule.basis(), PERFECT, |rule, basis| {
                Handicap::new(basis, rule.percent())
            }),
            part("percent", t.percent(), rule.percent(), 100, |rule, percent| {
                Handicap::new(rule.basis(), percent)
            }),
        ]));
        parts.push(paragraph("about", t.handicap_about()));
    }
    group("stack", parts)
}
