//! The text to import: typed, pasted, opened from a file, or handed over by the card.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::use_preview::Origin;
use crate::components::hooks::{is_bulky, use_bulky_paste, use_text};
use crate::components::{Button, DropZone, FileButton, Fold, Notice, Paragraphs, RefusalAlert};
use crate::games::bowling::card::Refusal;
use crate::games::bowling::reader::view::{FILE_TYPES, FileHandle, FileStatus};

#[derive(Properties, PartialEq)]
pub struct SourcePanelProps {
    pub value: AttrValue,
    pub origin: Origin,
    /// Why the last text was refused.
    pub refusal: Option<Refusal>,
    pub file: FileHandle,
    pub on_text: Callback<(String, Origin)>,
}

#[component]
pub fn SourcePanel(SourcePanelProps { value, origin, refusal, file, on_text }: &SourcePanelProps) -> Html {
    let text = use_text();
    let unfolded = use_state(|| None);
    let is_folded = *origin != Origin::Key && is_bulky(value) && unfolded.as_ref() != Some(value);
    let on_edit =
        use_callback((on_text.clone(), file.forget.clone()), |(given, origin), (on_text, forget_file)| {
            if origin != Origin::Key {
                forget_file.emit(());
            }
            on_text.emit((given, origin));
        });
    let oninput = on_edit.reform(|event: InputEvent| {
        let is_one_key = event.input_type().starts_with("delete")
            || event.input_type() == "insertLineBreak"
            || event.data().is_some_and(|it| it.len() <= 4);
        (
            event.target_unchecked_into::<HtmlTextAreaElement>().value(),
            if is_one_key { Origin::Key } else { Origin::Paste },
        )
    });
    let area = use_bulky_paste(on_edit.reform(|text| (text, Origin::Paste)));
    let unfold = use_callback((unfolded.setter(), value.clone()), |(), (unfolded, value)| {
        unfolded.set(Some(value.clone()))
    });
    html! {
        <section class="panel source">
            <DropZone on_drop={&file.open} hint={text.import.drop_here} about={text.import.file_kinds}>
                <FileButton label={text.import.choose_file} accept={FILE_TYPES} on_choose={&file.open} />
            </DropZone>
            <FileStatus file={file.clone()} />
            <RefusalAlert<Refusal> refusal={refusal.clone().filter(|_| !file.is_refused())} />
            <label class="field">
                <span>{ text.import.text }</span>
                <textarea
                    ref={area}
                    data-field="text"
                    value={if is_folded { AttrValue::default() } else { value.clone() }}
                    placeholder={if is_folded { text.import.paste_another } else { text.import.placeholder }}
                    wrap="off"
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    {oninput}
                />
            </label>
            if is_folded {
                <Notice message={text.import.folded}>
                    <Button action="show-text" label={text.import.show_text} on_press={unfold} />
                </Notice>
            }
            <Fold title={text.import.shapes_title}><Paragraphs text={text.import.shapes} /></Fold>
        </section>
    }
}
