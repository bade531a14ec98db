use yew::prelude::*;

use crate::components::Icon;
use crate::games::snakes::model::{MoveStep, Token};
use crate::games::snakes::view::token::TokenIcon;

#[derive(Properties, PartialEq)]
pub struct CoinProps {
    pub starter: Token,
    pub step: Option<MoveStep>,
}

/// The toss at the start of a game.
#[component]
pub fn Coin(&CoinProps { starter, step }: &CoinProps) -> Html {
    match step {
        Some(MoveStep::Tossing) => html!(<div class="coin tossing"><Icon name="logo" /></div>),
        Some(MoveStep::Tossed) => html!(<div class="coin"><TokenIcon token={starter} /></div>),
        _ => Html::default(),
    }
}
