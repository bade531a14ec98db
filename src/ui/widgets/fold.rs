use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: &'static str,
    pub children: Html,
}

/// A disclosure whose content is drawn only while it is open, so that a long ledger costs play nothing.
#[component]
pub fn Fold(props: &Props) -> Html {
    let is_open = use_state(|| false);
    let read_state = |event: Event| event.target_unchecked_into::<web_sys::Element>().has_attribute("open");
    html! {
        <details ontoggle={super::sets(&is_open).reform(read_state)}>
            <summary>{ props.title }</summary>
            if *is_open { <div class="stack">{ props.children.clone() }</div> }
        </details>
    }
}
