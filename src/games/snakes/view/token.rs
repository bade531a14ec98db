use yew::prelude::*;

use super::geometry::Point;
use crate::components::Icon;
use crate::games::snakes::model::Token;

/// The id of its symbol in the sprite, and the class that has its colour.
pub fn shape_name(token: Token) -> &'static str {
    match token {
        Token::Circle => "circle",
        Token::Square => "square",
        Token::Triangle => "triangle",
        Token::Star => "star",
        Token::Heart => "heart",
        Token::Diamond => "diamond",
    }
}

#[derive(Properties, PartialEq)]
pub struct TokenIconProps {
    pub token: Token,
}

#[component]
pub fn TokenIcon(props: &TokenIconProps) -> Html {
    html!(<Icon name={shape_name(props.token)} />)
}

#[derive(Properties, PartialEq)]
pub struct BoardTokenProps {
    pub token: Token,
    pub centre: Point,
    pub size: i32,
}

/// A token on the board. CSS moves it from one place to the next.
#[component]
pub fn BoardToken(&BoardTokenProps { token, centre: (x, y), size }: &BoardTokenProps) -> Html {
    html! {
        <g class="piece" style={format!("transform:translate({x}px,{y}px) scale(calc({size}/100))")}>
            <use href={format!("#{}", shape_name(token))} x="-50" y="-50" width="100" height="100" />
        </g>
    }
}
