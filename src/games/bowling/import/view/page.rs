use yew::prelude::*;

use super::adding::{Adding, DateQuestion};
use super::game_list::GameList;
use super::reports::{Counts, UnreadLines, WrongTotals};
use super::source::{Source, last_text};
use crate::browser::clock;
use crate::components::hooks::{use_model, use_setter, use_stable_callback, use_text};
use crate::components::{Page, RefusalAlert, TextField};
use crate::games::bowling::import::{ImportText, LeftOut, find_copies};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::records::History;
use crate::state::link::Route;
use crate::state::value::{ValueError, read_name};

#[component]
pub fn ImportPage() -> Html {
    let text = use_text();
    let (source, is_pending) = (use_state(last_text), use_state_eq(|| false));
    let (chosen_order, bowler) = (use_state(|| None), use_state(String::new));
    let left_out = use_state(LeftOut::default);
    let (choose_order, set_bowler) = (use_setter(&chosen_order), use_setter(&bowler));
    let on_leave_out = use_setter(&left_out);
    let on_pending = use_callback(is_pending.setter(), |(), is_pending| is_pending.set(true));
    let on_text = use_stable_callback({
        let (source, is_pending) = (source.setter(), is_pending.setter());
        let (choose_order, left_out) = (choose_order.clone(), left_out.setter());
        move |(given, is_typed): (_, bool)| {
            source.set(given);
            is_pending.set(false);
            // Choices hold while a text is mended, but not for another.
            if !is_typed {
                choose_order.emit(None);
                left_out.set(LeftOut::default());
            }
        }
    });

    let read = use_memo((*source).clone(), |source| ImportText::read(source));
    let nothing = ImportText::default();
    let found = read.as_ref().as_ref().unwrap_or(&nothing);
    let (file_order, name) = (found.date_order(), read_name(&bowler));
    let order = file_order.ok().or(*chosen_order);
    let listing = use_memo(((*source).clone(), order, name.clone()), |(_, order, name)| {
        found.listing(*order, &name.clone().unwrap_or_default())
    });
    let history = use_model::<History>();
    let copies = use_memo((listing.clone(), (*left_out).clone(), history), |(listing, left_out, history)| {
        find_copies(&listing.games, left_out, history, clock::today())
    });
    let links = vec![
        (BowlingRoute::History.link(), text.bowling.history),
        (BowlingRoute::Scorekeeper(None).link(), text.bowling.keep_score),
    ];
    html! {
        <Page title={text.import.title} {links} is_busy={*is_pending}>
            <div class="import">
                <Source refusal={read.as_ref().as_ref().err().cloned()} {on_text} {on_pending} />
                <div class="report">
                    <section class="panel">
                        <Counts listing={&listing} />
                        if let Err(date) = file_order {
                            <DateQuestion date={date.clone()} chosen={*chosen_order} on_choose={choose_order} />
                        }
                        if found.has_nameless_games() {
                            <TextField
                                name="bowler"
                                label={text.import.bowler_for_nameless}
                                value={(*bowler).clone()}
                                on_input={set_bowler}
                            />
                            <RefusalAlert<ValueError> refusal={name.clone().err()} />
                        }
                        <Adding
                            listing={&listing}
                            copies={&copies}
                            left_out={&*left_out}
                            is_ready={order.is_some() && name.is_ok() && !*is_pending}
                        />
                    </section>
                    <WrongTotals listing={&listing} />
                    <UnreadLines listing={&listing} />
                    <GameList listing={&listing} {copies} left_out={&*left_out} {on_leave_out} />
                </div>
            </div>
        </Page>
    }
}
