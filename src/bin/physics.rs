//! The lane's web worker. It is sent each `Attempt` as JSON, and answers with its `Outcome`.

use recreo::lane::sizes::full_rack;
use recreo::lane::{Attempt, Oil, Shot, bowl};

fn main() {
    // The first throws take several times as long, as the browser compiles the code that they meet.
    let shot = Shot { aim: 0, ..Shot::default() };
    for seed in 0..3 {
        bowl(Attempt { shot, standing: full_rack(), oil: Oil::House, has_bumpers: false, seed });
    }
    recreo::workers::serve(|message| {
        bowl(serde_json::from_str(&message.as_string().unwrap_or_default()).expect("the page sends attempts"))
    });
}
