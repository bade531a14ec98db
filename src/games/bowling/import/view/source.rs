//! The text to import: typed, pasted, opened from a file, or handed over by the card.

use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use recreo::input::is_too_long;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::browser::files::FileError;
use crate::components::hooks::{use_stable_callback, use_text};
use crate::components::{Alert, Button, FileButton, Fold, Notice, Paragraphs};
use crate::games::bowling::card::Refusal;
use crate::games::bowling::import::{MAX_IMPORT_TEXT, check_import_length};

pub const FILE_TYPES: &str = ".txt,.csv,.tsv,.md,.json,text/plain,text/csv";
/// No character takes more than four bytes.
pub const MAX_FILE_BYTES: u64 = MAX_IMPORT_TEXT as u64 * 4;
/// How long typing in a long text must pause before it is read again.
const PAUSE_MS: u32 = 300;
/// A browser takes seconds to lay out a field with much more than this.
const MOST_BYTES_SHOWN: usize = 100_000;
const MOST_LINES_SHOWN: usize = 2_000;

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
    /// The text, and whether a key made it of the last one.
    pub on_text: Callback<(AttrValue, bool)>,
    /// The text has changed, and `on_text` is yet to be told.
    pub on_pending: Callback<()>,
}

#[component]
pub fn Source(SourceProps { refusal, on_text, on_pending }: &SourceProps) -> Html {
    let text = use_text();
    let (value, file_error, pause) = (use_state(last_text), use_state(|| None), use_mut_ref(|| None));
    let is_folded = use_state_eq(|| is_bulky(&value));
    let take = use_stable_callback({
        let (value, file_error, is_folded) = (value.setter(), file_error.setter(), is_folded.setter());
        let (on_text, on_pending) = (on_text.clone(), on_pending.clone());
        move |(given, is_typed): (Result<String, FileError>, bool)| {
            let fits = |text: String| check_import_length(&text).map(|()| text).or(Err(FileError::TooLarge));
            let given = given.and_then(fits).map(AttrValue::from);
            file_error.set(given.as_ref().err().copied());
            let Ok(given) = given else { return };
            hand_over(given.clone());
            value.set(given.clone());
            is_folded.set(!is_typed && is_bulky(&given));
            if is_typed && is_too_long(&given) {
                let on_text = on_text.clone();
                pause.replace(Some(Timeout::new(PAUSE_MS, move || on_text.emit((given, true)))));
                on_pending.emit(());
            } else {
                pause.take();
                on_text.emit((given, is_typed));
            }
        }
    });
    let oninput = take.reform(|event: InputEvent| {
        let is_one_key =
            event.input_type().starts_with("delete") || event.data().is_some_and(|it| it.len() <= 4);
        (Ok(event.target_unchecked_into::<HtmlTextAreaElement>().value()), is_one_key)
    });
    let area = use_bulky_paste(take.reform(|text| (Ok(text), false)));
    let unfold = use_callback(is_folded.setter(), |(), is_folded| is_folded.set(false));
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
                    ref={area}
                    data-field="text"
                    value={if *is_folded { AttrValue::default() } else { (*value).clone() }}
                    placeholder={if *is_folded { text.import.paste_another } else { text.import.placeholder }}
                    wrap="off"
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    aria-invalid={refusal.is_some().then_some("true")}
                    {oninput}
                />
            </label>
            <Alert {message} />
            if *is_folded {
                <Notice message={text.import.folded}>
                    <Button action="show-text" label={text.import.show_text} on_press={unfold} />
                </Notice>
            }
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

fn is_bulky(text: &str) -> bool {
    text.len() > MOST_BYTES_SHOWN || text.lines().nth(MOST_LINES_SHOWN).is_some()
}

/// Keeps a bulky paste out of a text area, and passes on the text that it would have made.
#[hook]
fn use_bulky_paste(on_paste: Callback<String>) -> NodeRef {
    let (area, on_paste) = (use_node_ref(), use_stable_callback(move |text| on_paste.emit(text)));
    use_effect_with(area.clone(), move |area| {
        let listener = area.cast::<HtmlTextAreaElement>().map(|area| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&area.clone(), "beforeinput", options, move |event| {
                if let Some(pasted) = event.unchecked_ref::<InputEvent>().data().filter(|it| is_bulky(it)) {
                    event.prevent_default();
                    on_paste.emit(with_selection_replaced(&area, &pasted));
                }
            })
        });
        move || drop(listener)
    });
    area
}

fn with_selection_replaced(area: &HtmlTextAreaElement, pasted: &str) -> String {
    let text = js_sys::JsString::from(area.value());
    let [start, end] =
        [area.selection_start(), area.selection_end()].map(|at| at.ok().flatten().unwrap_or(0));
    format!("{}{pasted}{}", text.slice(0, start), text.slice(end, text.length()))
}
