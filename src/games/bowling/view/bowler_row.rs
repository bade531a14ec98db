use yew::prelude::*;

use super::setup_field::SetupField;
use crate::components::hooks::use_text;
use crate::components::{Button, use_confirm};
use crate::games::bowling::model::{Direction, Line, Setup};

#[derive(Properties, PartialEq)]
pub struct BowlerRowProps {
    pub line: Line,
    /// The bowler's place, from 0, among `count`.
    pub index: usize,
    pub count: usize,
    /// They were added for the next game.
    pub is_joining: bool,
    /// The card has to keep their line if they go.
    pub has_record: bool,
    /// The order of a game that is over can't change.
    pub can_move: bool,
    pub on_setup: Callback<Setup>,
}

/// A bowler's name, with buttons to move them and to take them out.
#[component]
pub fn BowlerRow(props: &BowlerRowProps) -> Html {
    let (text, confirm) = (&use_text().language.bowling, use_confirm());
    let &BowlerRowProps { ref line, index, count, ref on_setup, .. } = props;
    let (id, name) = (line.id, text.name(line.name(), index));
    let sends = |setup: Setup| on_setup.reform(move |()| setup.clone());
    // Someone with a record leaves, and keeps their score. Only then can their line be erased.
    let (take_out, spoken) = match (props.has_record, line.has_left) {
        (true, false) => (sends(Setup::Leave(id)), text.remove(&name)),
        (true, true) => (
            confirm.guard(text.erase(&name), Some(text.erase_warning), sends(Setup::Remove(id))),
            text.erase(&name),
        ),
        (false, _) => (sends(Setup::Remove(id)), text.remove(&name)),
    };
    let status = line.has_left.then_some(text.has_left).or(props.is_joining.then_some(text.joins_next));
    let number = text.bowler_number(index + 1);
    html! {
        <div class={classes!("row", "bowler-row", line.has_left.then_some("gone"))}>
            <SetupField
                name="name"
                label={status.map_or(number.clone(), |status| format!("{number} · {status}"))}
                value={line.name().as_str().to_owned()}
                to_setup={move |name| Setup::Rename(id, name)}
                {on_setup}
            />
            if line.has_left {
                <Button
                    action="rejoin"
                    label={text.rejoin}
                    spoken={format!("{}: {name}", text.rejoin)}
                    on_press={sends(Setup::Rejoin(id))}
                />
            } else if props.can_move {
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
                icon={if line.has_left { "bin" } else { "close" }}
                {spoken}
                is_enabled={count > 1 || props.is_joining}
                is_single=true
                on_press={take_out}
            />
        </div>
    }
}
