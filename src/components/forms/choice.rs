//! Choosing among options: radio buttons, a drop-down list, and a switch.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Choice<T> {
    pub value: T,
    pub label: Html,
    /// A line that explains it.
    pub about: Option<AttrValue>,
    /// Its value for programs, in a drop-down list. An empty one only says that nothing is chosen yet.
    pub code: Option<&'static str>,
}

impl<T> Choice<T> {
    pub fn new(value: T, label: impl Into<AttrValue>) -> Self {
        Self { value, label: label.into().into(), about: None, code: None }
    }

    pub fn code(self, code: &'static str) -> Self {
        Self { code: Some(code), ..self }
    }

    pub fn about(self, about: impl Into<AttrValue>) -> Self {
        Self { about: Some(about.into()), ..self }
    }
}

#[derive(Properties, PartialEq)]
pub struct ChoiceProps<T: PartialEq> {
    pub name: AttrValue,
    pub label: AttrValue,
    pub choices: Vec<Choice<T>>,
    pub chosen: T,
    pub on_choose: Callback<T>,
    /// Whether a drop-down list's label is for screen readers only.
    #[prop_or_default]
    pub hides_label: bool,
    /// A drop-down list's `data-field`.
    #[prop_or_default]
    pub field: Option<&'static str>,
}

/// Passes on the choice at an index. It then redraws, so that a choice which is refused springs back.
#[hook]
fn use_chooser<T>(props: &ChoiceProps<T>) -> Callback<usize>
where
    T: Clone + PartialEq + 'static,
{
    let redraw = use_force_update();
    let values: Vec<T> = props.choices.iter().map(|choice| choice.value.clone()).collect();
    let on_choose = props.on_choose.clone();
    Callback::from(move |index: usize| {
        values.get(index).into_iter().for_each(|value| on_choose.emit(value.clone()));
        redraw.force_update();
    })
}

/// Choices with an explanation are stacked, and the rest sit in a row. A tap on the one that is already
/// marked counts too, as a link may have marked it.
#[component]
pub fn RadioGroup<T: Clone + PartialEq + 'static>(props: &ChoiceProps<T>) -> Html {
    let choose = use_chooser(props);
    let is_stacked = props.choices.iter().any(|choice| choice.about.is_some());
    html! {
        <fieldset class={classes!("choice", is_stacked.then_some("stacked"))}>
            <legend>{ &props.label }</legend>
            for (index, choice) in props.choices.iter().enumerate() {
                <label>
                    <input
                        type="radio"
                        name={&props.name}
                        checked={choice.value == props.chosen}
                        onclick={choose.reform(move |_| index)}
                    />
                    { choice.label.clone() }
                    if let Some(about) = &choice.about {
                        <span class="about">{ about }</span>
                    }
                </label>
            }
        </fieldset>
    }
}

#[component]
pub fn Select<T: Clone + PartialEq + 'static>(props: &ChoiceProps<T>) -> Html {
    let (node, choose) = (use_node_ref(), use_chooser(props));
    let chosen = props.choices.iter().position(|choice| choice.value == props.chosen).unwrap_or(0);
    // The `selected` attribute stops counting once the user has touched the list.
    use_effect({
        let node = node.clone();
        move || {
            node.cast::<HtmlSelectElement>()
                .into_iter()
                .for_each(|list| list.set_selected_index(chosen as i32))
        }
    });
    let index_of =
        |event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize;
    html! {
        <label class="field">
            <span class={props.hides_label.then_some("unseen")}>{ &props.label }</span>
            <select ref={node} name={&props.name} data-field={props.field} data-value={props.choices.get(chosen).and_then(|choice| choice.code)} onchange={choose.reform(index_of)}>
                for (index, choice) in props.choices.iter().enumerate() {
                    <option value={choice.code} selected={index == chosen} disabled={choice.code == Some("")}>
                        { choice.label.clone() }
                    </option>
                }
            </select>
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct ToggleProps {
    pub name: &'static str,
    pub label: AttrValue,
    pub is_on: bool,
    pub on_change: Callback<bool>,
}

#[component]
pub fn Toggle(&ToggleProps { name, ref label, is_on, ref on_change }: &ToggleProps) -> Html {
    html! {
        <label class="toggle">
            <input type="checkbox" {name} checked={is_on} onchange={on_change.reform(move |_| !is_on)} />
            { label }
        </label>
    }
}
