use yew::prelude::*;

use crate::components::Icon;
use crate::games::snakes::model::Token;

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
            <Icon name={token.code()} />
            if is_crowned {
                <Icon name="crown" />
            }
        </span>
    }
}

#[derive(Properties, PartialEq)]
pub struct DieFaceProps {
    pub face: u8,
}

#[component]
pub fn DieFace(DieFaceProps { face }: &DieFaceProps) -> Html {
    html!(<span class="die-face"><Icon name={format!("die-{face}")} /></span>)
}
