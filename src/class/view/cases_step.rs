use std::rc::Rc;

use recreo::class::CaseSet;
use yew::prelude::*;

use super::case_list::{CaseList, ListedCase};
use super::step::Step;
use crate::browser::{entropy, files};
use crate::class::{Assignment, read_size};
use crate::components::hooks::{use_clipboard, use_stable_callback, use_text, use_value};
use crate::components::{Alert, Button, ShareDialog, TextField};
use crate::state::link::Route;
use crate::state::simulation::read_seed;

#[derive(Properties, PartialEq)]
pub struct CasesStepProps {
    pub assignment: Assignment,
    pub set: Rc<CaseSet>,
    pub on_change: Callback<Assignment>,
}

/// The size and the seed, the cases, and the ways to take them. While a field is refused, the last cases are dimmed.
#[component]
pub fn CasesStep(&CasesStepProps { assignment, ref set, ref on_change }: &CasesStepProps) -> Html {
    let text = use_text();
    let (class, hides_answers) = (&text.class, assignment.hides_answers);
    let (size, set_size) = use_value(|| assignment.size.to_string());
    let (seed, set_seed) = use_value(|| assignment.seed.to_string());
    let on_type = use_stable_callback({
        let on_change = on_change.clone();
        move |(size, seed): (String, String)| {
            if let (Ok(size), Ok(seed)) = (read_size(&size), read_seed(&seed)) {
                on_change.emit(Assignment { size, seed, ..assignment });
            }
            set_size.emit(size);
            set_seed.emit(seed);
        }
    });
    let (other_seed, other_size) = (seed.clone(), size.clone());
    let type_size = on_type.reform(move |size| (size, other_seed.clone()));
    let type_seed = on_type.reform(move |seed| (other_size.clone(), seed));
    let size_error = read_size(&size).err().map(|error| text.explain_field(class.cases, &error));
    let message =
        size_error.or_else(|| read_seed(&seed).err().map(|error| text.explain_field(text.odds.seed, &error)));
    let is_enabled = message.is_none();
    let cases: Vec<_> = (0..assignment.size).map(ListedCase::new).collect();
    html! {
        <Step number=2 title={class.take_cases} class="cases-step">
            if !hides_answers {
                <div class="row">
                    <TextField name="cases" label={class.cases} value={size} is_numeric=true on_input={type_size} />
                    <TextField name="seed" label={text.odds.seed} value={seed} is_numeric=true on_input={&type_seed} />
                    <Button
                        action="new-seed"
                        icon="redo"
                        spoken={text.odds.new_seed}
                        on_press={type_seed.reform(|()| entropy::six_digits().to_string())}
                    />
                </div>
                <Alert {message} />
            }
            <h3 class="on-paper">{ text.describe_set(assignment) }</h3>
            <CaseFiles {assignment} {set} {is_enabled} />
            <div
                class={classes!("all-cases", (!is_enabled).then_some("stale"))}
                tabindex="0"
                role="group"
                aria-label={class.cases}
            >
                <p class="column-names" aria-hidden="true">
                    <span>{ class.input }</span>
                    if !hides_answers {
                        <span>{ class.answer }</span>
                    }
                </p>
                <CaseList {set} {cases} {hides_answers} has_fields=true />
            </div>
        </Step>
    }
}

#[derive(Properties, PartialEq)]
struct CaseFilesProps {
    assignment: Assignment,
    set: Rc<CaseSet>,
    is_enabled: bool,
}

/// Copying and downloading the inputs and the answers, and the link for students.
#[component]
fn CaseFiles(&CaseFilesProps { assignment, ref set, is_enabled }: &CaseFilesProps) -> Html {
    let text = use_text();
    let (class, (news, on_copy)) = (&text.class, use_clipboard());
    let (is_sharing, set_sharing) = use_value(|| false);
    let buttons =
        |[download, copy]: [&'static str; 2], label, name: &'static str, content: String, is_main: bool| {
            let (content, copied) = (AttrValue::from(content.clone()), AttrValue::from(content));
            html! {
                <div class="file-buttons">
                    <Button
                        action={download}
                        class={classes!(is_main.then_some("primary"))}
                        icon="download"
                        {label}
                        spoken={format!("{}: {label}", text.common.download)}
                        {is_enabled}
                        is_single=true
                        on_press={move |()| files::download(name, "text/plain", &content)}
                    />
                    <Button
                        action={copy}
                        icon="copy"
                        spoken={format!("{}: {label}", class.copy)}
                        {is_enabled}
                        on_press={on_copy.reform(move |()| copied.clone())}
                    />
                </div>
            }
        };
    html! {
        <div class="stack case-files">
            <div class="row">
                { buttons(["download-cases", "copy-cases"], class.inputs, class.inputs_file, set.inputs(), true) }
                if !assignment.hides_answers {
                    { buttons(["download-answers", "copy-answers"], class.answers, class.answers_file, set.output_with(None), false) }
                    <Button action="share" icon="share" label={class.students_link} {is_enabled} on_press={set_sharing.reform(|()| true)} />
                }
                <p class="about" role="status">{ news }</p>
            </div>
            <p class="about">{ class.run_with }{ " " }<code>{ class.command }</code></p>
            if is_sharing {
                <ShareDialog
                    link={assignment.for_students().link()}
                    message={class.students_message}
                    on_close={set_sharing.reform(|()| false)}
                />
            }
        </div>
    }
}
