//! The text fields of the bowlers' dialog.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::components::TextField;
use crate::components::hooks::use_value;
use crate::games::bowling::scorekeeper::Setup;

/// A context with what has been typed in the fields and not yet accepted. On an iPhone, a tap on a button
/// doesn't leave a field, so the button that closes the dialog has to send these itself.
#[derive(Clone, Default)]
pub struct Unsent(Rc<RefCell<Vec<Setup>>>);

impl Unsent {
    pub fn edits(&self) -> Vec<Setup> {
        self.0.borrow().clone()
    }
}

impl PartialEq for Unsent {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Properties, PartialEq)]
pub struct SetupFieldProps {
    pub name: &'static str,
    pub label: AttrValue,
    pub value: AttrValue,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub is_numeric: bool,
    /// The change that a text in this field asks for.
    pub to_setup: Callback<String, Setup>,
    pub on_setup: Callback<Setup>,
    #[prop_or_default]
    pub on_enter: Option<Callback<()>>,
}

/// A field whose text counts once it is left, or Enter is pressed. Text that is refused stays, to be mended.
#[component]
pub fn SetupField(props: &SetupFieldProps) -> Html {
    let Unsent(unsent) = use_context().expect("the dialog provides it");
    let (draft, set_draft) = use_value(|| props.value.to_string());
    use_effect_with((props.value.clone(), set_draft.clone()), |(value, set_draft)| {
        set_draft.emit(value.to_string())
    });
    let to_setup = props.to_setup.clone();
    use_effect_with((props.value != draft).then(|| to_setup.emit(draft.clone())), move |edit| {
        let edit = edit.clone();
        unsent.borrow_mut().extend(edit.clone());
        move || unsent.borrow_mut().retain(|other| Some(other) != edit.as_ref())
    });
    html! {
        <TextField
            name={props.name}
            label={&props.label}
            value={draft}
            placeholder={props.placeholder.clone()}
            is_numeric={props.is_numeric}
            on_input={set_draft}
            on_change={props.on_setup.reform(move |text| to_setup.emit(text))}
            on_enter={props.on_enter.clone()}
        />
    }
}
