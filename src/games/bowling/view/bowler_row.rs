use recreo::bowling::Bowler;
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Button, CommitField, use_confirm};
use crate::games::bowling::model::{Action, BowlerId, Direction};

#[derive(Properties, PartialEq)]
pub struct BowlerRowProps {
    pub id: BowlerId,
    /// The bowler's place, from 0, among `count`.
    pub index: usize,
    pub count: usize,
    pub bowler: Bowler,
    pub on_action: Callback<Action>,
}

/// A bowler's name, with buttons to move and remove them.
#[component]
pub fn BowlerRow(&BowlerRowProps { id, index, count, ref bowler, ref on_action }: &BowlerRowProps) -> Html {
    let (text, confirm) = (&use_text().language.bowling, use_confirm());
    let name = text.name(&bowler.name, index);
    let has_bowled = !(bowler.game.throws().is_empty() && bowler.earlier.is_empty());
    let remove = on_action.reform(move |()| Action::Remove(id));
    let remove = confirm.guard(text.remove(&name), has_bowled.then_some(text.remove_warning), remove);
    let move_to = |direction| on_action.reform(move |()| Action::Move(id, direction));
    html! {
        <div class="row bowler-row">
            <CommitField
                name="name"
                label={text.bowler_number(index + 1)}
                value={bowler.name.as_str().to_owned()}
                on_commit={on_action.reform(move |name| Action::Rename(id, name))}
            />
            <Button
                action="move-up"
                icon="up"
                spoken={text.move_up(&name)}
                is_enabled={index > 0}
                on_press={move_to(Direction::Up)}
            />
            <Button
                action="move-down"
                icon="down"
                spoken={text.move_down(&name)}
                is_enabled={index + 1 < count}
                on_press={move_to(Direction::Down)}
            />
            <Button
                action="remove"
                icon="close"
                spoken={text.remove(&name)}
                is_enabled={count > 1}
                on_press={remove}
            />
        </div>
    }
}
