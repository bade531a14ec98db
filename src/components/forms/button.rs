use yew::prelude::*;

use crate::browser::double_tap;
use crate::components::Icon;

#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    /// Its `data-action`.
    pub action: &'static str,
    pub on_press: Callback<()>,
    #[prop_or_default]
    pub label: Option<AttrValue>,
    /// What a screen reader says in place of the label. A button that shows only an icon needs it.
    #[prop_or_default]
    pub spoken: Option<AttrValue>,
    #[prop_or_default]
    pub icon: Option<&'static str>,
    #[prop_or_default]
    pub class: Classes,
    /// Its `data-value`.
    #[prop_or_default]
    pub value: Option<u64>,
    #[prop_or_default]
    pub is_pressed: Option<bool>,
    #[prop_or(true)]
    pub is_enabled: bool,
    /// Whether it ignores the second tap of a double tap.
    #[prop_or_default]
    pub is_single: bool,
    /// What it shows besides its icon and its label.
    #[prop_or_default]
    pub children: Html,
}

/// When it can't be used it is `aria-disabled`, since `disabled` would drop the keyboard's focus.
#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let (on_press, is_single) = (props.on_press.clone(), props.is_single);
    let onclick = move |_| {
        if !(is_single && double_tap::is_repeat()) {
            on_press.emit(());
        }
    };
    html! {
        <button
            type="button"
            class={props.class.clone()}
            data-action={props.action}
            data-value={props.value.map(|value| value.to_string())}
            aria-label={props.spoken.clone()}
            aria-pressed={props.is_pressed.map(|is_pressed| is_pressed.to_string())}
            aria-disabled={(!props.is_enabled).then_some("true")}
            onclick={props.is_enabled.then(|| Callback::from(onclick))}
        >
            if let Some(name) = props.icon {
                <Icon {name} />
            }
            if let Some(label) = &props.label {
                <span>{ label }</span>
            }
            { props.children.clone() }
        </button>
    }
}
