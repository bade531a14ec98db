//! The lane's web worker. It answers each `Attempt` with its `Outcome`, both as JSON, and says `null` once
//! it is ready.

use recreo::lane::sizes::full_rack;
use recreo::lane::{Attempt, Outcome, Shot, bowl};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    // The first throws take several times as long, as the browser compiles the code that they meet.
    for seed in 0..3 {
        bowl(Attempt { shot: Shot::default(), standing: full_rack(), has_bumpers: false, seed });
    }

    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|message: MessageEvent| {
        let json = message.data().as_string().unwrap_or_default();
        answer(Some(bowl(serde_json::from_str(&json).expect("the page sends attempts"))));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    answer(None);
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn answer(outcome: Option<Outcome>) {
    let json = serde_json::to_string(&outcome).expect("an outcome is plain data");
    scope().post_message(&json.into()).expect("a string can be sent");
}
