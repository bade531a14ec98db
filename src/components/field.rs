use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct TextFieldProps {
    /// Its `data-field`.
    pub name: &'static str,
    pub label: AttrValue,
    pub value: AttrValue,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub is_numeric: bool,
    /// The browser then offers its calendar, and the text is `2026-03-14` or empty.
    #[prop_or_default]
    pub is_date: bool,
    /// Without it, the field is read-only.
    #[prop_or_default]
    pub on_input: Option<Callback<String>>,
    /// The user has changed the text, and then left the field or pressed Enter.
    #[prop_or_default]
    pub on_change: Option<Callback<String>>,
    #[prop_or_default]
    pub on_enter: Option<Callback<()>>,
}

#[component]
pub fn TextField(props: &TextFieldProps) -> Html {
    let onkeydown = props.on_enter.clone().map(|on_enter| {
        Callback::from(move |event: KeyboardEvent| {
            if event.key() == "Enter" {
                // Otherwise the key would go on to press a button of any dialog that it opens.
                event.prevent_default();
                on_enter.emit(());
            }
        })
    });
    html! {
        <label class="field">
            <span>{ &props.label }</span>
            <input
                type={if props.is_date { "date" } else { "text" }}
                data-field={props.name}
                data-value={props.on_input.is_none().then(|| props.value.clone())}
                value={&props.value}
                placeholder={props.placeholder.clone()}
                inputmode={props.is_numeric.then_some("numeric")}
                readonly={props.on_input.is_none()}
                autocomplete="off"
                spellcheck="false"
                oninput={props.on_input.as_ref().map(|on_input| on_input.reform(text_of::<InputEvent>))}
                onchange={props.on_change.as_ref().map(|on_change| on_change.reform(text_of::<Event>))}
                {onkeydown}
            />
        </label>
    }
}

fn text_of<E: AsRef<Event>>(event: E) -> String {
    event.as_ref().target_unchecked_into::<HtmlInputElement>().value()
}
