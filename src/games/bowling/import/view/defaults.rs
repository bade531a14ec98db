//! The name and the date that games take which the text gives none.

use std::rc::Rc;

use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{RefusalAlert, TextField};
use crate::games::bowling::import::{Answer, Preview};
use crate::state::value::ValueError;

#[derive(Properties, PartialEq)]
pub struct DefaultFieldsProps {
    pub preview: Rc<Preview>,
    pub on_answer: Callback<Answer>,
}

#[component]
pub fn DefaultFields(DefaultFieldsProps { preview, on_answer }: &DefaultFieldsProps) -> Html {
    let (text, answers) = (&use_text().language.import, &preview.answers);
    html! {
        <>
            <div class="controls">
                if preview.has_nameless_games() {
                    <TextField name="bowler" label={text.bowler_for_nameless} value={answers.bowler.clone()} on_input={on_answer.reform(Answer::Bowler)} />
                }
                if preview.listing.has_undated_games() {
                    <TextField name="date" label={text.date_for_undated} value={answers.day.clone()} is_date=true on_input={on_answer.reform(Answer::Day)} />
                }
            </div>
            <RefusalAlert<ValueError> refusal={preview.field_error()} />
        </>
    }
}
