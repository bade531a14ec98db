use yew::prelude::*;

use crate::browser::{document, renders};
use crate::components::Button;
use crate::components::hooks::{use_value, use_window_event};

#[derive(Properties, PartialEq)]
pub struct PrintButtonProps {
    pub action: &'static str,
    pub label: &'static str,
}

/// Prints the step that it is in, and no other. The stylesheet finds that by the button's class.
#[component]
pub fn PrintButton(&PrintButtonProps { action, label }: &PrintButtonProps) -> Html {
    let (is_printing, set_printing) = use_value(|| false);
    use_window_event("afterprint", {
        let set_printing = set_printing.clone();
        move |_: Event| set_printing.emit(false)
    });
    let on_press = move |()| {
        set_printing.emit(true);
        renders::finish();
        document::print();
    };
    html!(<Button {action} icon="print" {label} class={classes!(is_printing.then_some("is-printing"))} {on_press} />)
}
