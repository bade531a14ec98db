use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{sets, span};

#[derive(Clone, Default, PartialEq)]
#[must_use]
pub struct Field {
    name: &'static str,
    label: AttrValue,
    value: AttrValue,
    placeholder: Option<AttrValue>,
    is_numeric: bool,
    is_readonly: bool,
    on_enter: Option<Callback<()>>,
    on_commit: Option<Callback<()>>,
}

/// A labelled text field. `name` is its `data-field`.
pub fn field(name: &'static str, label: impl Into<AttrValue>, value: &str) -> Field {
    Field { name, label: label.into(), value: value.to_owned().into(), ..Field::default() }
}

impl Field {
    pub fn numeric(self) -> Self {
        Self { is_numeric: true, ..self }
    }

    pub fn placeholder(self, placeholder: String) -> Self {
        Self { placeholder: Some(placeholder.into()), ..self }
    }

    pub fn on_enter(self, on_enter: &Callback<()>) -> Self {
        Self { on_enter: Some(on_enter.clone()), ..self }
    }

    pub fn readonly(self) -> Html {
        Self { is_readonly: true, ..self }.on_input(Callback::noop())
    }

    /// Its text counts once it is left, or Enter is pressed. Text that is refused stays, to be mended.
    pub fn on_commit(self, oncommit: Callback<String>) -> Html {
        html!(<CommitField field={self} {oncommit} />)
    }

    pub fn on_input(self, on_input: Callback<String>) -> Html {
        let onkeydown = self.on_enter.map(|enter| {
            Callback::from(move |event: KeyboardEvent| {
                if event.key() == "Enter" {
                    // Or the key would go on to press a button of any dialog that this opens.
                    event.prevent_default();
                    enter.emit(());
                }
            })
        });
        html! {
            <label class="field">
                { span("", self.label) }
                <input
                    type="text"
                    data-field={self.name}
                    value={self.value}
                    placeholder={self.placeholder}
                    inputmode={self.is_numeric.then_some("numeric")}
                    readonly={self.is_readonly}
                    autocomplete="off"
                    spellcheck="false"
                    oninput={on_input.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value())}
                    onchange={self.on_commit.map(|commit| commit.reform(|_| ()))}
                    {onkeydown}
                />
            </label>
        }
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    field: Field,
    oncommit: Callback<String>,
}

#[component]
fn CommitField(Props { field, oncommit }: &Props) -> Html {
    let draft = use_state(|| field.value.to_string());
    let reset = sets(&draft);
    use_effect_with(field.value.clone(), move |value| reset.emit(value.to_string()));
    let on_commit = Some(super::sends(oncommit, (*draft).clone()));
    Field { value: (*draft).clone().into(), on_commit, ..field.clone() }.on_input(sets(&draft))
}
