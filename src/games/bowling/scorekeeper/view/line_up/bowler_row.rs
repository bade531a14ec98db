use recreo::bowling::{Attendance, Bowler, CardLine};
use yew::prelude::*;

use super::setup_field::SetupField;
use crate::browser::{document, focus};
use crate::components::hooks::use_text;
use crate::components::{Button, use_confirm};
use crate::games::bowling::scorekeeper::{Direction, Setup};

#[derive(Properties, PartialEq)]
pub struct BowlerRowProps {
    pub bowler: Bowler,
    /// `None` if they were added for the next game.
    pub line: Option<CardLine>,
    /// The bowler's place, from 0, among `count`.
    pub index: usize,
    pub count: usize,
    /// A result that stands keeps its bowlers, and their order.
    pub is_decided: bool,
    pub on_setup: Callback<Setup>,
}

/// A bowler's name, with buttons to move them and to take them out.
#[component]
pub fn BowlerRow(props: &BowlerRowProps) -> Html {
    let (text, confirm) = (&use_text().language.bowling, use_confirm());
    let &BowlerRowProps { ref bowler, ref line, index, count, is_decided, ref on_setup } = props;
    let (id, name) = (bowler.id, text.name(&bowler.name, index));
    let has_left = line.as_ref().is_some_and(|line| line.attendance == Attendance::Left);
    let has_record = line.as_ref().is_some_and(|line| is_decided || !line.entry.is_blank());
    let sends = |setup: Setup| on_setup.reform(move |()| setup.clone());
    // Someone with a record leaves, and keeps their score. Only then can their line be erased.
    let (take_out, spoken) = match (has_record, has_left) {
        (true, false) => (sends(Setup::Leave(id)), text.remove(&name)),
        (true, true) => (
            confirm.guard(text.erase(&name), Some(text.erase_warning), sends(Setup::Remove(id))),
            text.erase(&name),
        ),
        (false, _) => (sends(Setup::Remove(id)), text.remove(&name)),
    };
    let status = has_left.then_some(text.has_left).or(line.is_none().then_some(text.joins_next));
    let number = text.bowler_number(index + 1);
    html! {
        <div class={classes!("row", "bowler-row", has_left.then_some("gone"))}>
            <SetupField
                name="name"
                label={status.map_or(number.clone(), |status| format!("{number} · {status}"))}
                value={bowler.name.as_str().to_owned()}
                to_setup={move |name| Setup::Rename(id, name)}
                {on_setup}
                on_enter={Callback::from(|()| focus_next_name())}
            />
            if has_left {
                <Button
                    action="rejoin"
                    label={text.rejoin}
                    spoken={format!("{}: {name}", text.rejoin)}
                    on_press={sends(Setup::Rejoin(id))}
                />
            } else if line.is_none() {
                <Button action="join" label={text.join_now} spoken={format!("{}: {name}", text.join_now)} on_press={sends(Setup::Join(id))} />
            } else if !is_decided {
                <Button
                    action="move-up"
                    icon="up"
                    spoken={text.move_up(&name)}
                    is_enabled={index > 0}
                    on_press={sends(Setup::Move(id, Direction::Up))}
                />
                <Button
                    action="move-down"
                    icon="down"
                    spoken={text.move_down(&name)}
                    is_enabled={index + 1 < count}
                    on_press={sends(Setup::Move(id, Direction::Down))}
                />
            }
            <Button
                action="remove"
                icon={if has_left { "bin" } else { "close" }}
                {spoken}
                is_enabled={count > 1 || line.is_none()}
                is_single=true
                on_press={take_out}
            />
        </div>
    }
}

/// After the last name comes the field for a newcomer.
fn focus_next_name() {
    focus::move_to(&[".bowler-row:focus-within + * input", "[data-field=new-bowler]"]);
    document::scroll_to("dialog :focus");
}
