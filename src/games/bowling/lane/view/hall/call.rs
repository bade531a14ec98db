use yew::prelude::*;

use crate::browser::focus;
use crate::components::Sentence;
use crate::components::hooks::Text;
use crate::games::bowling::lane::Throw;

/// What is said between two balls.
#[derive(Clone, PartialEq)]
pub struct Words {
    /// What the last ball did, and why.
    pub outcome: Option<String>,
    pub reason: Option<String>,
    /// Which ball is next.
    pub next: Option<String>,
    /// What is seen elsewhere on the stage, for a screen reader.
    pub unseen: Vec<String>,
}

impl Words {
    /// A rival's ball needs none.
    pub fn reason(text: &Text, throw: &Throw) -> Option<String> {
        throw.hit().filter(|_| throw.ball.computer.is_none()).map(|hit| text.lane.hit(hit))
    }
}

#[derive(Properties, PartialEq)]
pub struct CallProps {
    pub shown: Words,
    /// The same, once the ball on the screen has ended. At the keyboard, a screen reader need not wait for it.
    pub latest: Words,
    /// The names that they may mention.
    pub names: Vec<String>,
}

#[component]
pub fn Call(CallProps { shown, latest, names }: &CallProps) -> Html {
    let Words { outcome, reason, next, unseen } =
        if focus::is_by_keyboard() { latest } else { shown }.clone();
    let spoken: Vec<_> = outcome.into_iter().chain(reason).chain(unseen).chain(next).collect();
    let line = |class: &'static str, words: &Option<String>| {
        words.clone().map(|text| html!(<p {class}><Sentence {text} names={names.clone()} /></p>))
    };
    html! {
        <>
            <div class="call" aria-hidden="true">
                { line("outcome", &shown.outcome) }
                { line("reason", &shown.reason) }
                { line("next", &shown.next) }
            </div>
            // The page is busy while the ball rolls, which must not hold this back.
            <p class="unseen spoken" role="status" aria-busy="false">{ spoken.join(" ") }</p>
        </>
    }
}
