use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::step::Step;
use super::use_outputs::{OutputsAction, OutputsHandle};
use crate::browser::document;
use crate::class::{Assignment, MAX_BYTES, MAX_FILES};
use crate::components::hooks::{is_bulky, use_bulky_paste, use_text};
use crate::components::{Alert, Button, DropZone, FileButton};

#[derive(Properties, PartialEq)]
pub struct OutputsStepProps {
    pub assignment: Assignment,
    pub outputs: OutputsHandle,
    /// The marks.
    pub children: Html,
}

/// Choosing, dropping or pasting outputs. A student's next file takes the place of their last.
#[component]
pub fn OutputsStep(OutputsStepProps { assignment, outputs, children }: &OutputsStepProps) -> Html {
    let (text, is_student) = (&use_text().language.class, assignment.hides_answers);
    let OutputsHandle { brought, reading, too_many, send } = outputs;
    let area = use_bulky_paste(send.reform(OutputsAction::Paste));
    let oninput = send.reform(|event: InputEvent| {
        OutputsAction::Paste(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let (has_files, is_folded) = (!brought.files.is_empty(), is_bulky(&brought.pasted));
    let has_outputs = has_files || brought.is_example || reading.is_some() || !brought.pasted.is_empty();
    let (title, choose, about) = if is_student {
        (text.bring_yours, text.choose_your_file, text.your_file_about.into())
    } else {
        let choose = if has_files { text.choose_others } else { text.choose_files };
        (text.bring_outputs, choose, text.files_about(MAX_FILES, MAX_BYTES / 1_000_000))
    };
    // Files may be dropped on any part of the page.
    use_effect_with(*too_many, |too_many| {
        if too_many.is_some() {
            document::scroll_to(".outputs [role=alert]");
        }
    });
    let on_drop = send.reform(if is_student { OutputsAction::Choose } else { OutputsAction::Add });
    html! {
        <Step number=3 {title} class="outputs">
            <Alert message={too_many.map(|count| text.too_many_files(count, MAX_FILES))} />
            <div class="sources">
                <DropZone {on_drop} hint={text.drop_here} {about}>
                    <FileButton
                        label={choose}
                        takes_many=true
                        on_choose={send.reform(OutputsAction::Choose)}
                    />
                    if has_files && !is_student {
                        <FileButton
                            name="more-files"
                            icon="plus"
                            label={text.add_files}
                            takes_many=true
                            on_choose={send.reform(OutputsAction::Add)}
                        />
                    }
                </DropZone>
                <label class="field">
                    <span>{ text.paste }</span>
                    <textarea
                        ref={area}
                        data-field="output"
                        rows="4"
                        value={if is_folded { AttrValue::default() } else { brought.pasted.clone() }}
                        placeholder={is_folded.then_some(text.long_paste)}
                        wrap="off"
                        spellcheck="false"
                        autocapitalize="off"
                        autocomplete="off"
                        {oninput}
                    />
                </label>
            </div>
            <div class="row">
                if has_outputs {
                    <Button
                        action="clear"
                        icon="close"
                        is_single=true
                        label={text.clear}
                        on_press={send.reform(|()| OutputsAction::Clear)}
                    />
                } else if !is_student {
                    <Button
                        action="example"
                        icon="people"
                        label={text.try_example}
                        on_press={send.reform(|()| OutputsAction::ShowExample)}
                    />
                }
                <p class="about">{ text.privacy }</p>
            </div>
            if let Some((done, count)) = reading {
                <progress aria-label={text.reading} value={done.to_string()} max={count.to_string()} />
            }
            { children.clone() }
        </Step>
    }
}
