use std::rc::Rc;

use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{DataTable, Fold, Panel, TableData, Value};
use crate::games::snakes::model::ExactOdds;
use crate::games::snakes::view::board::{Garden, Heads, Numbers};

#[derive(Properties, PartialEq)]
pub struct HeatMapProps {
    pub exact: Rc<ExactOdds>,
}

/// The board, coloured by how often a move ends on each square.
#[component]
pub fn HeatMap(HeatMapProps { exact }: &HeatMapProps) -> Html {
    let text = use_text();
    let (snakes, board) = (&text.snakes, *exact.rules.board());
    let rows = exact
        .visits()
        .iter()
        .zip(1..)
        .map(|(&visits, square)| vec![Value::count(square), Value::Real(visits)]);
    let data = TableData::new(snakes.heat_map, &[snakes.square, snakes.visits], rows.collect());
    html! {
        <Panel title={snakes.heat_map}>
            <p class="about">{ snakes.heat_about }</p>
            <div class="heat board-area">
                <Garden {board} heat={exact.heat()}><Heads {board} /><Numbers {board} /></Garden>
            </div>
            <Fold title={text.common.as_table}><DataTable {data} /></Fold>
        </Panel>
    }
}
