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
    /// A phone then offers digits and a decimal sign.
    #[prop_or_default]
    pub is_decimal: bool,
    /// The browser then offers its calendar, and the text is `2026-03-14` or empty.
    #[prop_or_default]
    pub is_date: bool,
    /// A pasted text keeps its line breaks, which a field of one line turns into spaces. Enter still ends it.
    #[prop_or_default]
    pub keeps_lines: bool,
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
    let onkeydown = {
        let (on_enter, on_change) =
            (props.on_enter.clone(), props.on_change.clone().filter(|_| props.keeps_lines));
        let takes_enter = on_enter.is_some() || props.keeps_lines;
        move |event: KeyboardEvent| {
            if takes_enter && event.key() == "Enter" {
                // Otherwise the key would break the line, or go on to press a button of any dialog that it opens.
                event.prevent_default();
                on_change.iter().for_each(|on_change| on_change.emit(text_of(&event)));
                on_enter.iter().for_each(|on_enter| on_enter.emit(()));
            }
        }
    };
    html! {
        <label class="field">
            <span>{ &props.label }</span>
            <@{if props.keeps_lines { "textarea" } else { "input" }}
                type={(!props.keeps_lines).then_some(if props.is_date { "date" } else { "text" })}
                rows={props.keeps_lines.then(|| props.value.lines().count().clamp(2, 6).to_string())}
                data-field={props.name}
                data-value={props.on_input.is_none().then(|| props.value.clone())}
                value={&props.value}
                placeholder={props.placeholder.clone()}
                inputmode={props.is_numeric.then_some("numeric").or(props.is_decimal.then_some("decimal"))}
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
