use yew::prelude::*;

use super::icon;

#[derive(Default)]
#[must_use]
pub struct Button {
    action: &'static str,
    label: AttrValue,
    spoken: Option<AttrValue>,
    icon: Option<&'static str>,
    class: &'static str,
    value: Option<String>,
    pressed: Option<bool>,
    is_disabled: bool,
}

/// `action` is its `data-action`.
pub fn button(action: &'static str, label: impl Into<AttrValue>) -> Button {
    Button { action, label: label.into(), ..Button::default() }
}

/// A callback that sends the same action every time.
pub fn sends<A: Clone + 'static>(send: &Callback<A>, action: A) -> Callback<()> {
    let send = send.clone();
    Callback::from(move |()| send.emit(action.clone()))
}

impl Button {
    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn primary(self) -> Self {
        self.class("primary")
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Shows `icon` alone. The label is still spoken.
    pub fn only_icon(mut self, icon: &'static str) -> Self {
        self.spoken = Some(std::mem::take(&mut self.label));
        self.icon(icon)
    }

    /// What a screen reader says in place of the label.
    pub fn spoken(self, spoken: impl Into<AttrValue>) -> Self {
        Self { spoken: Some(spoken.into()), ..self }
    }

    pub fn value(self, value: u64) -> Self {
        Self { value: Some(value.to_string()), ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { is_disabled: !enabled, ..self }
    }

    /// It is `aria-disabled` rather than `disabled`, which would drop the keyboard's focus.
    pub fn on(self, onclick: Callback<()>) -> Html {
        html! {
            <button
                type="button"
                class={self.class}
                data-action={self.action}
                data-value={self.value}
                aria-label={self.spoken}
                aria-pressed={self.pressed.map(|pressed| if pressed { "true" } else { "false" })}
                aria-disabled={self.is_disabled.then_some("true")}
                onclick={(!self.is_disabled).then(|| onclick.reform(|_| ()))}
            >
                { self.icon.map(icon) }
                if !self.label.is_empty() { <span>{ self.label }</span> }
            </button>
        }
    }
}
