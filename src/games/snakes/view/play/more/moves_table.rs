use std::rc::Rc;

use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{DataTable, Panel, Rows, TableData, Value};
use crate::games::snakes::model::Match;

#[derive(Properties, PartialEq)]
pub struct MovesTableProps {
    pub game: Rc<Match>,
}

/// The moves as a student would trace them: round, player, dice and everyone's position.
#[component]
pub fn MovesTable(MovesTableProps { game }: &MovesTableProps) -> Html {
    let text = &use_text().language.snakes;
    let rows = Rows::on_demand(game.moves().len(), {
        let game = game.clone();
        move |index| {
            let step = game.moves()[index];
            let name = Value::Text(text.name(game.setup(), step.seat));
            let mut row = vec![Value::whole(step.round), name];
            row.extend(game.throws()[index].digits().map(|die| Value::whole(die.face())));
            row.extend(game.positions_after(index).iter().copied().map(Value::whole));
            row
        }
    });
    let mut data = TableData::new(text.moves, &[text.round, text.who, text.die], rows);
    data.columns.extend(game.setup().rules.has_choice_of_die().then(|| text.other_die.into()));
    data.columns.extend((0..game.setup().players.len()).map(|seat| text.name(game.setup(), seat).into()));
    html! {
        <Panel title={text.moves}>
            if game.moves().is_empty() {
                <p class="about">{ text.no_moves }</p>
            } else {
                <DataTable {data} follows_end=true />
            }
        </Panel>
    }
}
