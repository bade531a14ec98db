//! The text to import: typed, pasted, opened from a file, or handed over by the card.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use recreo::input::is_too_long;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::browser::files::FileError;
use crate::components::hooks::{use_stable_callback, use_text};
use crate::components::{Alert, FileButton, Fold, Paragraphs};
use crate::games::bowling::model::Refusal;
use crate::games::bowling::model::import::{MAX_IMPORT_TEXT, check_import_length};

pub const FILE_TYPES: &str = ".txt,.csv,.tsv,.md,.json,text/plain,text/csv";
/// No character takes more than four bytes.
pub const MAX_FILE_BYTES: u64 = MAX_IMPORT_TEXT as u64 * 4;
/// How long typing in a long text must pause before it is read again.
const PAUSE_MS: u32 = 300;

thread_local! {
    /// It outlasts a look at another page. It is not saved, since it could crowd out the history.
    static LAST_TEXT: RefCell<AttrValue> = RefCell::default();
}

/// Sets the text that the page opens with.
pub fn hand_over(text: AttrValue) {
    LAST_TEXT.set(text);
}

pub fn last_text() -> AttrValue {
    LAST_TEXT.with_borrow(AttrValue::clone)
}

#[derive(Properties, PartialEq)]
pub struct SourceProps {
    /// Why the text as a whole is refused.
    pub refusal: Option<Refusal>,
    pub on_text: Callback<AttrValue>,
    /// The text has changed, and `on_text` is yet to be told.
    pub on_pending: Callback<()>,
}

#[component]
pub fn Source(SourceProps { refusal, on_text, on_pending }: &SourceProps) -> Html {
    let text = use_text();
    let (value, file_error, pause) = (use_state(last_text), use_state(|| None), use_mut_ref(|| None));
    let take = use_stable_callback({
        let (value, file_error) = (value.setter(), file_error.setter());
        let (on_text, on_pending) = (on_text.clone(), on_pending.clone());
        move |(given, is_typed): (Result<String, FileError>, bool)| {
            let fits = |text: String| check_import_length(&text).map(|()| text).or(Err(FileError::TooLarge));
            let given = given.and_then(fits).map(AttrValue::from);
            file_error.set(given.as_ref().err().copied());
            let Ok(given) = given else { return };
            hand_over(given.clone());
            value.set(given.clone());
            if is_typed && is_too_long(&given) {
                let on_text = on_text.clone();
                pause.replace(Some(Timeout::new(PAUSE_MS, move || on_text.emit(given))));
                on_pending.emit(());
            } else {
                pause.take();
                on_text.emit(given);
            }
        }
    });
    let oninput = take.reform(|event: InputEvent| {
        let is_one_key =
            event.input_type().starts_with("delete") || event.data().is_some_and(|it| it.len() <= 4);
        (Ok(event.target_unchecked_into::<HtmlTextAreaElement>().value()), is_one_key)
    });
    let message = match *file_error {
        Some(FileError::TooLarge) => Some(text.explain(&Refusal::ImportTooLong)),
        Some(FileError::Unreadable) => Some(text.common.file_unreadable.into()),
        None => refusal.as_ref().map(|refusal| text.explain(refusal)),
    };
    html! {
        <section class="panel source">
            <p>{ text.import.intro }</p>
            <label class="field">
                <span>{ text.import.text }</span>
                <textarea
                    data-field="text"
                    value={(*value).clone()}
                    placeholder={text.import.placeholder}
                    wrap="off"
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    aria-invalid={refusal.is_some().then_some("true")}
                    {oninput}
                />
            </label>
            <Alert {message} />
            <div class="row">
                <FileButton
                    label={text.bowling.open_file}
                    accept={FILE_TYPES}
                    max_bytes={MAX_FILE_BYTES}
                    on_read={take.reform(|file| (file, false))}
                />
            </div>
            <Fold title={text.import.shapes_title}><Paragraphs text={text.import.shapes} /></Fold>
        </section>
    }
}
