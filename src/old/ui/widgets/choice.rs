//! Choosing among options: radio buttons, a drop-down list, and a switch.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::span;

pub struct Choice {
    pub label: Html,
    pub about: Option<AttrValue>,
}

impl Choice {
    pub fn named(label: impl Into<AttrValue>) -> Self {
        Self { label: span("", label), about: None }
    }

    pub fn about(self, about: impl Into<AttrValue>) -> Self {
        Self { about: Some(about.into()), ..self }
    }
}

/// Options with something to say are stacked; the rest sit in a row.
pub fn choice(
    name: &str,
    legend: &'static str,
    options: Vec<Choice>,
    chosen: usize,
    onpick: Callback<usize>,
) -> Html {
    let class = if options.iter().any(|option| option.about.is_some()) { "choice stacked" } else { "choice" };
    html! {
        <fieldset {class}>
            <legend>{ legend }</legend>
            for (index, option) in options.into_iter().enumerate() {
                <label>
                    <input type="radio" name={name.to_owned()} checked={index == chosen} onchange={onpick.reform(move |_| index)} />
                    { option.label }
                    { option.about.map(|about| span("about", about)) }
                </label>
            }
        </fieldset>
    }
}

pub fn toggle(name: &'static str, label: &'static str, is_on: bool, onchange: Callback<bool>) -> Html {
    html! {
        <label class="toggle">
            <input type="checkbox" {name} checked={is_on} onchange={onchange.reform(move |_| !is_on)} />
            { label }
        </label>
    }
}

pub fn select(label: &'static str, options: Vec<String>, chosen: usize, onpick: Callback<usize>) -> Html {
    html!(<Select {label} {options} {chosen} {onpick} />)
}

#[derive(Properties, PartialEq)]
struct Props {
    label: &'static str,
    options: Vec<String>,
    chosen: usize,
    onpick: Callback<usize>,
}

#[component]
fn Select(props: &Props) -> Html {
    let node = use_node_ref();
    let (list, chosen) = (node.clone(), props.chosen);
    // The `selected` attribute stops counting once the user has touched the list.
    use_effect(move || {
        list.cast::<HtmlSelectElement>().into_iter().for_each(|list| list.set_selected_index(chosen as i32))
    });
    let picked = |event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize;
    html! {
        <label class="field">
            { span("", props.label) }
            <select ref={node} onchange={props.onpick.reform(picked)}>
                for option in &props.options { <option>{ option.clone() }</option> }
            </select>
        </label>
    }
}
