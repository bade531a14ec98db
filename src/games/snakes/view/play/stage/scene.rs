use yew::prelude::*;

/// Symbols of assets/scene.svg, from the back to the front. The stylesheet places them.
const GARDEN: [&str; 10] = [
    "cloud",
    "cloud",
    "hills",
    "sun",
    "meadow",
    "apple-tree",
    "blossom-tree",
    "pond",
    "cottage",
    "flower-bed",
];
/// What shines through the night.
const LIGHTS: [&str; 3] = ["stars", "moon", "fireflies"];

/// The garden behind the game, by day or by night.
#[component]
pub fn Scene() -> Html {
    let part = |name| {
        let id = format!("scene-{name}");
        html!(<svg class={&id}><use href={format!("#{id}")} /></svg>)
    };
    html! {
        <div class="scenery" aria-hidden="true">
            { for GARDEN.map(part) }
            <div class="nightfall" />
            { for LIGHTS.map(part) }
        </div>
    }
}
