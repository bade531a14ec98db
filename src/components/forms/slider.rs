use std::ops::RangeInclusive;

use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SliderProps {
    /// Its `data-field`.
    pub name: &'static str,
    pub label: &'static str,
    pub range: RangeInclusive<i16>,
    pub value: i16,
    /// The value as it is shown beside the label.
    pub shown: AttrValue,
    /// What a screen reader says in its place.
    #[prop_or_default]
    pub spoken: Option<AttrValue>,
    pub on_input: Callback<i16>,
}

/// A labelled slider over whole numbers.
#[component]
pub fn Slider(props: &SliderProps) -> Html {
    let value_of =
        |event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value_as_number() as i16;
    let node = use_node_ref();
    // Yew would set the value before the range, and the browser would clamp it to the default one.
    use_effect_with((node.clone(), props.value), |(node, value)| {
        node.cast::<HtmlInputElement>().iter().for_each(|input| input.set_value_as_number((*value).into()));
    });
    html! {
        <label class="slider">
            <span>{ props.label }</span>
            <b aria-hidden="true">{ &props.shown }</b>
            <input
                ref={node}
                type="range"
                data-field={props.name}
                data-value={props.value.to_string()}
                min={props.range.start().to_string()}
                max={props.range.end().to_string()}
                aria-valuetext={props.spoken.as_ref().unwrap_or(&props.shown)}
                oninput={props.on_input.reform(value_of)}
            />
        </label>
    }
}
