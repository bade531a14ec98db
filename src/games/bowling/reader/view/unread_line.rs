use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::games::bowling::reader::UnreadLine;

#[derive(Properties, PartialEq)]
pub struct UnreadLineMessageProps {
    pub line: UnreadLine,
}

/// Why a line was not read, and the line with the place marked.
#[component]
pub fn UnreadLineMessage(UnreadLineMessageProps { line }: &UnreadLineMessageProps) -> Html {
    let text = use_text();
    html! {
        <p>
            { text.explain(line) }
            <samp aria-hidden="true">
                { &line.before }
                if !line.found.is_empty() {
                    <mark>{ &line.found }</mark>
                }
                { &line.after }
            </samp>
        </p>
    }
}
