use yew::prelude::*;

/// A disclosure whose content is drawn only while it is open, so that a long ledger costs play nothing.
pub fn fold(title: &'static str, content: impl Into<Vec<Html>>) -> Html {
    fn build(title: &'static str, content: Html) -> Html {
        html!(<Fold {title}>{ content }</Fold>)
    }
    build(title, super::group("stack", content))
}

#[derive(Properties, PartialEq)]
struct Props {
    title: &'static str,
    children: Html,
}

#[component]
fn Fold(props: &Props) -> Html {
    let is_open = use_state(|| false);
    let read_state = |event: Event| event.target_unchecked_into::<web_sys::Element>().has_attribute("open");
    html! {
        <details ontoggle={super::sets(&is_open).reform(read_state)}>
            <summary>{ props.title }</summary>
            if *is_open { { props.children.clone() } }
        </details>
    }
}
