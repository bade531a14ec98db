use yew::prelude::*;

const PIECES: usize = 60;

/// Falls once, over its positioned ancestor. Multiples of primes scatter the pieces evenly.
#[component]
pub fn Confetti() -> Html {
    html! {
        <div class="confetti" aria-hidden="true">
            for index in 0..PIECES {
                <i style={format!("--x:{};--late:{};--drift:{}", index * 37 % 100, index * 7 % 13, index * 5 % 11)} />
            }
        </div>
    }
}
