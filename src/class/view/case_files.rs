use std::rc::Rc;

use recreo::class::CaseSet;
use yew::prelude::*;

use crate::browser::files;
use crate::class::Assignment;
use crate::components::hooks::{use_clipboard, use_text, use_value};
use crate::components::{Button, ShareDialog};
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct CaseFilesProps {
    pub assignment: Assignment,
    pub set: Rc<CaseSet>,
    pub is_enabled: bool,
}

/// Downloading and copying the inputs and the answers, and the link for students.
#[component]
pub fn CaseFiles(&CaseFilesProps { assignment, ref set, is_enabled }: &CaseFilesProps) -> Html {
    let (text, (news, on_copy)) = (&use_text().language.class, use_clipboard());
    let (is_sharing, set_sharing) = use_value(|| false);
    html! {
        <div class="stack case-files">
            <div class="row">
                <FileButtons file={CaseFile::Inputs} content={set.inputs()} {is_enabled} on_copy={&on_copy} />
                if !assignment.hides_answers {
                    <FileButtons
                        file={CaseFile::Answers}
                        content={set.output_with(None)}
                        {is_enabled}
                        {on_copy}
                    />
                    <Button
                        action="share"
                        icon="share"
                        label={text.students_link}
                        {is_enabled}
                        on_press={set_sharing.reform(|()| true)}
                    />
                }
                <p class="about" role="status">{ news }</p>
            </div>
            <p class="about">{ text.run_with }{ " " }<code>{ text.command }</code></p>
            if is_sharing {
                <ShareDialog
                    link={assignment.for_students().link()}
                    message={text.students_message}
                    on_close={set_sharing.reform(|()| false)}
                />
            }
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum CaseFile {
    Inputs,
    Answers,
}

#[derive(Properties, PartialEq)]
struct FileButtonsProps {
    file: CaseFile,
    content: AttrValue,
    is_enabled: bool,
    on_copy: Callback<AttrValue>,
}

#[component]
fn FileButtons(&FileButtonsProps { file, ref content, is_enabled, ref on_copy }: &FileButtonsProps) -> Html {
    let text = use_text().language;
    let (download, copy, label, name) = match file {
        CaseFile::Inputs => ("download-cases", "copy-cases", text.class.inputs, text.class.inputs_file),
        CaseFile::Answers => {
            ("download-answers", "copy-answers", text.class.answers, text.class.answers_file)
        }
    };
    let (downloaded, copied) = (content.clone(), content.clone());
    html! {
        <div class="file-buttons">
            <Button
                action={download}
                class={classes!((file == CaseFile::Inputs).then_some("primary"))}
                icon="download"
                {label}
                spoken={format!("{}: {label}", text.common.download)}
                {is_enabled}
                is_single=true
                on_press={move |()| files::download(name, "text/plain", &downloaded)}
            />
            <Button
                action={copy}
                icon="copy"
                spoken={format!("{}: {label}", text.class.copy)}
                {is_enabled}
                on_press={on_copy.reform(move |()| copied.clone())}
            />
        </div>
    }
}
