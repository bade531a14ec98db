use yew::prelude::*;

use crate::components::Icon;
use crate::games::snakes::model::Token;

/// The id of its symbol in assets/animals.svg, and the class that has its colour.
pub fn animal(token: Token) -> &'static str {
    match token {
        Token::Fox => "fox",
        Token::Elephant => "elephant",
        Token::Frog => "frog",
        Token::Chick => "chick",
        Token::Rabbit => "rabbit",
        Token::Owl => "owl",
    }
}

#[derive(Properties, PartialEq)]
pub struct TokenIconProps {
    pub token: Token,
    #[prop_or_default]
    pub is_crowned: bool,
}

#[component]
pub fn TokenIcon(&TokenIconProps { token, is_crowned }: &TokenIconProps) -> Html {
    html! {
        <span class="animal">
            <Icon name={animal(token)} />
            if is_crowned {
                <Icon name="crown" />
            }
        </span>
    }
}
