use yew::prelude::*;

use super::{Button, TextField};
use crate::browser::entropy;
use crate::components::hooks::use_text;

#[derive(Properties, PartialEq)]
pub struct SeedFieldProps {
    pub value: AttrValue,
    pub on_input: Callback<String>,
    #[prop_or_default]
    pub on_enter: Option<Callback<()>>,
}

/// A seed's field, and a button that fills it with a new one.
#[component]
pub fn SeedField(SeedFieldProps { value, on_input, on_enter }: &SeedFieldProps) -> Html {
    let text = &use_text().language.odds;
    html! {
        <>
            <TextField
                name="seed"
                label={text.seed}
                {value}
                is_numeric=true
                {on_input}
                on_enter={on_enter.clone()}
            />
            <Button
                action="new-seed"
                icon="redo"
                spoken={text.new_seed}
                on_press={on_input.reform(|()| entropy::six_digits().to_string())}
            />
        </>
    }
}
