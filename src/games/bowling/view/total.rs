use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{LabelledFigure, Value};

#[derive(Properties, PartialEq)]
pub struct TotalProps {
    pub pins: u16,
}

/// A bowler's score so far.
#[component]
pub fn Total(&TotalProps { pins }: &TotalProps) -> Html {
    let label = use_text().bowling.total;
    html!(<LabelledFigure class="total" name="total" {label} hides_label=true value={Value::whole(pins)} />)
}
