use recreo::roulette::Number;
use yew::prelude::*;

use super::croupier::Croupier;
use super::geometry::{angle, colour};
use crate::old::play::roulette::Ledger;
use crate::old::ui::widgets::{Value, labelled, shown};

/// The wheel comes to rest with the paid pocket at the top, and so does the ball.
pub fn view(croupier: &Croupier) -> Html {
    let pocket_of = |ledger: &Ledger| ledger.spins().last().map(|spin| spin.pocket);
    let (paid, known) = (pocket_of(&croupier.store.state), pocket_of(&croupier.ledger));
    let is_turning = croupier.skip.is_some();
    let result = known.filter(|_| !is_turning);
    let pocket = |number: Number| {
        html! {
            <g class={colour(number)} data-pocket={number.get().to_string()} transform={format!("rotate({})", angle(number))}>
                <use href="#pocket" /><text y="-66">{ number.get() }</text>
            </g>
        }
    };
    let angles = format!("--from:-{}deg;--to:-{}deg", known.map_or(0, angle), paid.map_or(0, angle));
    html! {
        <div class={classes!("wheel", is_turning.then_some("turning"))}>
            { layer("", "-100 -100 200 200", None, html!(<use href="#bowl" />)) }
            { layer("rotor", "-85 -85 170 170", Some(angles), html!(<>{ for Number::all().map(pocket) }<use href="#turret" /></>)) }
            if paid.is_some() { <div class="orbit"><div class="ball" /></div> }
            if let Some(number) = result {
                <p class={classes!("pocket", colour(number))}>
                    { labelled("tacit", croupier.text().number(), shown(croupier.app(), "pocket", &Value::whole(number.get()))) }
                </p>
            }
        </div>
    }
}

/// What turns is a drawing of its own, so that the browser can turn it without drawing it again.
fn layer(class: &'static str, view_box: &'static str, style: Option<String>, content: Html) -> Html {
    html!(<div {class} {style}><svg viewBox={view_box} aria-hidden="true">{ content }</svg></div>)
}
