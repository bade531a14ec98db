//! Opening a file, on the import page or on the card.

use std::rc::Rc;

use gloo::file::File;
use recreo::workers::files::{FileRefusal, MAX_BYTES, Opened, Sheet};
use yew::prelude::*;

use super::question::{AnswerButton, QuestionBox};
use crate::browser::document;
use crate::browser::file_worker::Opening;
use crate::components::RefusalAlert;
use crate::components::hooks::{use_stable_callback, use_text};

pub const FILE_TYPES: &str = ".xlsx,.ods,.csv,.tsv,.txt,.md,.json,text/plain,text/csv";

#[derive(Clone, Default, PartialEq)]
struct FileState {
    is_busy: bool,
    refusal: Option<FileRefusal>,
    /// Those of the last workbook, if it has several.
    sheets: Rc<[Sheet]>,
    chosen: Option<usize>,
}

#[derive(Clone, PartialEq)]
pub struct FileHandle {
    state: FileState,
    /// Opens the first of them.
    pub open: Callback<Vec<File>>,
    choose_sheet: Callback<usize>,
    /// Drops the last file's sheets and refusal, and any file that is being read.
    pub forget: Callback<()>,
}

impl FileHandle {
    pub fn is_busy(&self) -> bool {
        self.state.is_busy
    }

    pub fn is_refused(&self) -> bool {
        self.state.refusal.is_some()
    }

    pub fn asks_for_sheet(&self) -> bool {
        !self.state.sheets.is_empty() && self.state.chosen.is_none()
    }
}

/// `on_text` gets the text of each file, or of the sheet that the user chooses.
#[hook]
pub fn use_file(on_text: Callback<String>) -> FileHandle {
    let (state, opening) = (use_state_eq(FileState::default), use_mut_ref(|| None));
    let take = use_stable_callback({
        let state = state.clone();
        move |(sheets, chosen): (Rc<[Sheet]>, usize)| match sheets[chosen].text.clone() {
            Ok(text) => {
                on_text.emit(text);
                let sheets = if sheets.len() > 1 { sheets } else { Rc::default() };
                state.set(FileState { sheets, chosen: Some(chosen), ..FileState::default() });
            }
            Err(refusal) => {
                state.set(FileState { is_busy: false, refusal: Some(refusal), ..(*state).clone() })
            }
        }
    });
    let on_opened = use_stable_callback({
        let (state, take) = (state.clone(), take.clone());
        move |opened: Opened| match opened {
            Ok(sheets) if sheets.len() == 1 => take.emit((sheets.into(), 0)),
            Ok(sheets) => state.set(FileState { sheets: sheets.into(), ..FileState::default() }),
            Err(refusal) => {
                state.set(FileState { is_busy: false, refusal: Some(refusal), ..(*state).clone() })
            }
        }
    });
    let open = use_stable_callback({
        let (state, opening) = (state.clone(), opening.clone());
        move |files: Vec<File>| {
            state.set(FileState { is_busy: true, refusal: None, ..(*state).clone() });
            opening.replace(Some(Opening::start(&files[..1], MAX_BYTES, on_opened.clone())));
        }
    });
    let choose_sheet =
        use_callback(state.sheets.clone(), move |index, sheets| take.emit((sheets.clone(), index)));
    let forget = use_callback((), {
        let (state, opening) = (state.setter(), opening.clone());
        move |(), ()| {
            opening.take();
            state.set(FileState::default());
        }
    });
    use_effect_with((), move |()| move || drop(opening.take()));
    FileHandle { state: (*state).clone(), open, choose_sheet, forget }
}

#[derive(Properties, PartialEq)]
pub struct FileStatusProps {
    pub file: FileHandle,
}

/// That a file is being read, why it was refused, or which of its sheets to read.
#[component]
pub fn FileStatus(FileStatusProps { file }: &FileStatusProps) -> Html {
    let (text, FileState { is_busy, refusal, sheets, chosen }) = (&use_text().language.import, &file.state);
    // A file may be dropped on any part of a long page.
    use_effect_with((refusal.clone(), file.asks_for_sheet()), |(refusal, asks)| {
        if refusal.is_some() || *asks {
            document::scroll_to(".file-status");
        }
    });
    html! {
        <div class="stack file-status">
            if *is_busy {
                <p class="about" role="status">{ text.reading_file }</p>
            }
            <RefusalAlert<FileRefusal> refusal={refusal.clone()} />
            if !sheets.is_empty() {
                <QuestionBox title={text.which_sheet} is_open={chosen.is_none()}>
                    for (index, sheet) in sheets.iter().enumerate() {
                        <AnswerButton
                            label={sheet.name.clone()}
                            is_chosen={*chosen == Some(index)}
                            on_press={file.choose_sheet.reform(move |()| index)}
                        />
                    }
                </QuestionBox>
            }
        </div>
    }
}
