use yew::prelude::*;

use crate::components::hooks::{use_stable_callback, use_text, use_value};
use crate::components::{Alert, TextField};
use crate::games::bowling::standings::{LeagueTerms, TermsField, TermsForm};

#[derive(Properties, PartialEq)]
pub struct TermsFieldsProps {
    pub terms: LeagueTerms,
    pub on_terms: Callback<LeagueTerms>,
    /// Whether what is typed is refused, so that the tables no longer match it.
    pub on_refused: Callback<bool>,
}

/// The tables follow these fields as they are typed.
#[component]
pub fn TermsFields(&TermsFieldsProps { terms, ref on_terms, ref on_refused }: &TermsFieldsProps) -> Html {
    let text = use_text();
    // What was typed stands only for the terms that it left, since a button or another tab may change them.
    let ((typed_for, typed), set_typed) = use_value(|| (terms, TermsForm::from(terms)));
    let form = if typed_for == terms { typed } else { terms.into() };
    let on_input = use_stable_callback({
        let (form, on_terms) = (form.clone(), on_terms.clone());
        move |(field, typed)| {
            let form = form.clone().with_text(field, typed);
            let terms = form.terms().inspect(|&terms| on_terms.emit(terms)).unwrap_or(terms);
            set_typed.emit((terms, form));
        }
    });
    let error = form.terms().err();
    use_effect_with((error.is_some(), on_refused.clone()), |(is_refused, on_refused)| {
        on_refused.emit(*is_refused);
        let on_refused = on_refused.clone();
        move || on_refused.emit(false)
    });
    html! {
        <>
            <div class="controls">
                for field in TermsField::ALL {
                    <TextField
                        name={field.name()}
                        label={text.standings.label(field)}
                        value={form.text(field).to_owned()}
                        is_date={field.is_date()}
                        is_decimal={!field.is_date()}
                        on_input={on_input.reform(move |typed| (field, typed))}
                    />
                }
            </div>
            <Alert message={error.map(|(field, why)| text.explain_field(text.standings.label(field), &why))} />
            <p class="about">{ text.standings.method }</p>
        </>
    }
}
