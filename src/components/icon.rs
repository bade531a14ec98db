use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct IconProps {
    /// The id of a symbol in one of the sprites in assets/.
    pub name: AttrValue,
}

/// A decorative drawing.
#[component]
pub fn Icon(IconProps { name }: &IconProps) -> Html {
    html!(<svg class="icon" aria-hidden="true"><use href={format!("#{name}")} /></svg>)
}
