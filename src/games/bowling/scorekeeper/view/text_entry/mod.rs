//! The card as text: typed, pasted or opened from a file.

mod notices;

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
pub use notices::Arrived;
use notices::{ArrivalNotices, DraftQuestion, ImportOffer, UnreadLines};
use recreo::bowling::Card;
use recreo::input::is_too_long;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::browser::tab;
use crate::components::hooks::{
    Submission, use_node_event, use_send, use_shared_store, use_stable_callback, use_text,
};
use crate::components::{Button, FileButton, Notice, RefusalAlert};
use crate::games::bowling::card::view::action_context;
use crate::games::bowling::card::{Refusal, SeriesCard, WithContext};
use crate::games::bowling::reader::view::{FILE_TYPES, FileStatus, use_file, vocabulary};
use crate::games::bowling::records::Place;
use crate::games::bowling::scorekeeper::{Action, Answer, Arrival, ForImport, Review, Scorekeeper};
use crate::state::Store;

/// How long typing must pause before errors are shown.
const PAUSE_MS: u32 = 700;
/// The tab has had the text box in use.
const TYPED_HERE: &str = "recreo:typed";

#[derive(Properties, PartialEq)]
pub struct TextEntryProps {
    pub value: AttrValue,
    pub card: SeriesCard,
    /// Whether the text is a draft that leaving the box applies.
    pub has_own_draft: bool,
    pub review: Rc<Review>,
    pub arrived: Option<Rc<Arrived>>,
    /// The card that a text or an example took the place of.
    pub way_back: Option<Place>,
    /// Why the last action from here was refused.
    pub refusal: Option<Refusal>,
    /// Another action has been refused, perhaps for want of an answer.
    pub is_waited_for: bool,
    pub on_arrive: Callback<Arrived>,
    /// Whether a file is being read.
    pub on_busy: Callback<bool>,
    pub on_submit: Callback<Submission<Action>>,
}

#[component]
pub fn TextEntry(props: &TextEntryProps) -> Html {
    let &TextEntryProps { ref value, ref card, has_own_draft, ref review, ref on_submit, .. } = props;
    let (text, store) = (use_text(), use_shared_store());
    let (is_typing, has_focus, pause) = (use_state(|| false), use_state_eq(|| false), use_mut_ref(|| None));
    use_effect_with((), move |()| move || apply_own_draft(&store));
    let area = use_node_ref();
    let edit = use_edit(&area);
    let send = use_send(on_submit);

    // Outside the box there is no leaving it to wait for, so the draft is applied at once.
    let paste = use_callback(
        (on_submit.clone(), send.clone()),
        |(arrival, is_in_box): (Rc<Arrival>, bool), (submit, send)| {
            let send = send.clone();
            submit.emit(Submission::new(Action::Paste(arrival), move || {
                if !is_in_box {
                    send.emit(Action::ApplyDraft(None));
                }
            }));
        },
    );
    let receive = use_stable_callback({
        let (paste, on_arrive, format) = (paste.clone(), props.on_arrive.clone(), card.format_for_text());
        move |(given, is_in_box): (String, bool)| {
            let arrived = Arrived::new(
                &given,
                Arrival::of_text(&given, format, &vocabulary(), &mut action_context().ids),
            );
            if let Some(arrival) = arrived.card() {
                paste.emit((arrival.clone(), is_in_box));
            }
            on_arrive.emit(arrived);
        }
    });
    let file = use_file(receive.reform(|text| (text, false)));
    use_effect_with((file.is_busy(), props.on_busy.clone()), |(is_busy, on_busy)| on_busy.emit(*is_busy));
    let oninput = {
        let forget_file = file.forget.clone();
        let (is_typing, send, receive, value) =
            (is_typing.setter(), send.clone(), receive.clone(), value.clone());
        move |event: InputEvent| {
            let given = event.target_unchecked_into::<HtmlTextAreaElement>().value();
            let Edit { replaces_all, made } =
                edit.replace(Edit { replaces_all: false, made: Some(given.clone()) });
            if made.is_some_and(|made| made == given || value == given) {
                return;
            }
            tab::set_mark(TYPED_HERE);
            forget_file.emit(());
            match given.chars().nth(1) {
                Some(_) if replaces_all || is_too_long(&given) => receive.emit((given, true)),
                _ if replaces_all && !value.is_empty() => send.emit(Action::TypeOver(given)),
                _ => send.emit(Action::Type(given)),
            }
            is_typing.set(true);
            let is_typing = is_typing.clone();
            pause.replace(Some(Timeout::new(PAUSE_MS, move || is_typing.set(false))));
        }
    };
    let onfocus = {
        let has_focus = has_focus.setter();
        move |_| has_focus.set(true)
    };
    let onblur = {
        let (is_typing, has_focus, send) = (is_typing.setter(), has_focus.setter(), send.clone());
        move |_| {
            is_typing.set(false);
            has_focus.set(false);
            if has_own_draft {
                send.emit(Action::ApplyDraft(None));
            }
        }
    };
    let on_reread = {
        // The other reading takes the place of the first, which is the last thing to have happened.
        let (send, is_linked) = (send.clone(), card.id.is_none() && !has_own_draft);
        move |arrival| {
            if !is_linked {
                send.emit(Action::Undo);
            }
            paste.emit((arrival, false));
        }
    };
    let shows_errors = !*is_typing && review.has_errors();
    html! {
        <div class={classes!("stack", "text-entry", is_typing.then_some("typing"))}>
            <label class="field">
                <span>{ text.bowling.line }</span>
                <textarea
                    ref={area}
                    data-field="line"
                    rows={value.split('\n').count().clamp(2, Card::MAX_BOWLERS).to_string()}
                    {value}
                    placeholder="X|7/|9-"
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    aria-invalid={shows_errors.then_some("true")}
                    {oninput}
                    {onfocus}
                    {onblur}
                />
            </label>
            <RefusalAlert<Refusal> refusal={props.refusal.clone()} />
            if let Some(arrived) = &props.arrived {
                <ArrivalNotices {arrived} {on_reread} />
            }
            if shows_errors {
                <UnreadLines lines={review.unread.clone()} format={card.series().format} />
                if review.has_too_many_bowlers {
                    <ImportOffer given={value} reason={ForImport::TooManyBowlers} />
                }
            }
            if let Some(question) = review.question.clone().filter(|_| !*has_focus || props.is_waited_for) {
                <DraftQuestion {question} is_waited_for={props.is_waited_for} on_answer={send.reform(|answer: Answer| Action::ApplyDraft(Some(answer)))} />
            }
            <div class="row">
                <FileButton label={text.bowling.open_file} accept={FILE_TYPES} on_choose={&file.open} />
            </div>
            <FileStatus {file} />
            if let Some(place) = props.way_back {
                <Notice message={text.bowling.displaced}>
                    <Button action="go-back" label={text.bowling.go_back} on_press={send.reform(move |()| Action::Open(place))} />
                </Notice>
            }
        </div>
    }
}

/// Applies the draft on another page that the tab has loaded afresh. It draws nothing.
#[component]
pub fn DraftApplier() -> Html {
    let store = use_shared_store();
    use_effect_with((), move |()| apply_own_draft(&store));
    html!()
}

/// A draft that another tab is still typing is left alone.
fn apply_own_draft(store: &Store) {
    if store.get::<Scorekeeper>().draft.is_some() && tab::has_mark(TYPED_HERE) {
        _ = store.dispatch::<Scorekeeper>(WithContext {
            action: Action::ApplyDraft(None),
            context: action_context(),
        });
    }
}

/// The edit of the box that is under way.
#[derive(Default)]
struct Edit {
    /// All of the text was selected when it began.
    replaces_all: bool,
    /// The text that it has made. Chromium reports an insertion of several lines once for each of them.
    made: Option<String>,
}

/// Yew has no `onbeforeinput`.
#[hook]
fn use_edit(area: &NodeRef) -> Rc<RefCell<Edit>> {
    let edit = use_mut_ref(Edit::default);
    use_node_event(area, "beforeinput", {
        let edit = edit.clone();
        move |event: Event| {
            let area: HtmlTextAreaElement = event.target_unchecked_into();
            let selection = (area.selection_start(), area.selection_end());
            let replaces_all = selection == (Ok(Some(0)), Ok(Some(area.text_length())));
            edit.replace(Edit { replaces_all, made: None });
        }
    });
    edit
}
